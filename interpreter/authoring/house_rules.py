"""Edits to the text of a house rule. `at` is where a value that it wrote starts in that text."""

import re
from dataclasses import dataclass

from ..base.language import _
from ..syntax.keys import key_of
from ..syntax.tree import Map, Node, Scalar, Seq, entries_of, is_empty, items_of, text_of
from ..syntax.yaml.writer import Value
from .splicing import WRITER, CannotEdit, Document, typed_value

_VERBS = ("remove", "add", "insert", "change")
_SWITCHED_OFF = re.compile(r"no and \((.*)\)", re.DOTALL)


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


def switch(file: Document, path: str, on: bool, blank: str) -> str:
    """A step or a row that is off stays, so that later steps can still read it: as `blank`."""
    if on:
        return _switched_on(file, path)
    own = text_of(_change_at(file, f"{path}.when"))
    text = _with(file, f"{path}.when", f"no and ({own})" if own else "no")
    return _with(Document(text), f"{path}.otherwise", typed_value(blank)) if blank.strip() else text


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


def _change_at(file: Document, path: str) -> Node | None:
    entry = entries_of(file.top.get("change")).get(key_of(path))
    return entry.value if entry else None


def _switched_on(file: Document, path: str) -> str:
    when = _change_at(file, f"{path}.when")
    kept = _SWITCHED_OFF.fullmatch(text_of(when))
    if kept or when is None:
        return _with(file, f"{path}.when", kept[1] if kept else "yes")
    file = Document(take_back(file, when.span.start))
    blank = _change_at(file, f"{path}.otherwise")
    if isinstance(blank, Scalar | Seq) and text_of(blank) in ("0", "no", "none", '""', ""):
        return take_back(file, blank.span.start)
    return file.text
