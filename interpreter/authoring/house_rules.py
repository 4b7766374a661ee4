"""Edits to the text of a house rule. `at` is where a value that it wrote starts in that text."""

from dataclasses import dataclass

from ..base.language import _
from ..syntax.keys import key_of
from ..syntax.tree import Map, Node, entries_of, is_empty, items_of, text_of
from ..syntax.yaml.writer import Value
from .splicing import WRITER, CannotEdit, Document, typed_value

_VERBS = ("remove", "add", "insert", "change")


@dataclass(frozen=True)
class Line:
    """Something that a house rule says, and that can be taken back."""

    verb: str
    path: str
    at: int
    steps: list[str]  # those that it inserts


def new_text(extends: str) -> str:
    return "\n".join(WRITER.block({"house_rule": _("My house rule"), "extends": extends})) + "\n"


def change(
    file: Document, path: str, value: str, at: int | None = None, is_new: bool = False
) -> str:
    """`is_new` if the rules have nothing at that path yet."""
    if at is None:
        return _with(file, path, typed_value(value), "add" if is_new else "change")
    if isinstance(node := file.at(at), Map):  # a row of its own, which lacks this cell
        return file.put(node, path.rpartition(".")[2], typed_value(value))
    return file.replace(node, typed_value(value))


def take_back(file: Document, at: int) -> str:
    """A verb goes with the last line under it."""
    verbs = {node: key for key in _VERBS for _path, node in _lines_under(key, file.top.get(key))}
    line = file.at(at, verbs)
    file = Document(file.remove(line))
    if (section := file.top.get(verbs[line])) is None or not is_empty(section):
        return file.text
    shorter = file.remove(section)
    return shorter.rstrip("\n") + "\n" if file.text.startswith(shorter) else shorter


def retitle(file: Document, title: str) -> str:
    return file.put(file.top, "house_rule", title.strip())


def rebase(file: Document, extends: str) -> str:
    return file.put(file.top, "extends", extends)


def summary(text: str) -> tuple[str, list[Line]] | None:
    """The title and the lines, if the text can be read."""
    try:
        top = Document(text).top
    except CannotEdit:
        return None
    lines = [
        Line(verb, key_of(path), node.span.start, _inserted(node) if verb == "insert" else [])
        for verb in top.entries
        if verb in _VERBS
        for path, node in _lines_under(verb, top.get(verb))
    ]
    return text_of(top.get("house_rule")), lines


def _inserted(insertion: Node) -> list[str]:
    steps = insertion.get("steps") if isinstance(insertion, Map) else None
    return [name for step in items_of(steps) for name in entries_of(step)]


def _lines_under(verb: str, section: Node | None) -> list[tuple[str, Node]]:
    if verb in ("add", "change"):
        return [(path, entry.value) for path, entry in entries_of(section).items()]
    if verb == "remove":
        return [(text_of(item), item) for item in items_of(section)]
    insertions = [item for item in items_of(section) if isinstance(item, Map)]
    return [(text_of(item.get("after") or item.get("before")), item) for item in insertions]


def _with(file: Document, path: str, value: Value, verb: str = "change") -> str:
    if isinstance(section := file.top.get(verb), Map):
        return file.put(section, path, value)
    return file.extend(file.top, verb, {path: value})
