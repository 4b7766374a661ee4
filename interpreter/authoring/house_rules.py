"""Edits to the text of a house rule. `at` is where a value that it wrote starts in that text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..base.language import _
from ..game.game import Game
from ..loading.file_names import reference_to
from ..loading.paths import keys_of
from ..syntax.keys import key_of
from ..syntax.tree import Map, Node, Seq, entries_of, is_empty, items_of, text_of
from ..syntax.yaml.writer import Styled, Value
from .edits.placing import reaches
from .splicing import WRITER, CannotEdit, Document, is_bracketed, typed_value

_VERBS = ("remove", "add", "insert", "change")


@dataclass(frozen=True)
class Line:
    """Something that a house rule says, and that can be taken back."""

    verb: str
    path: str
    at: int
    steps: list[str]  # those that it inserts
    group: int
    start: int
    text: str

    def holds(self, offset: int) -> bool:
        return 0 <= offset - self.start < len(self.text)


def extending(game: Game, folder: Path) -> str | Styled:
    """The `extends` of a new house rule in `folder`, for all the rules of `game`."""
    is_several = len(game.house_rules) + (game.kind == "house_rule") > 1
    layers = game.layers[1:] if is_several else game.layers[-1:]
    names = [reference_to(layer.source.id, folder) for layer in layers]
    return Styled(names, inline=True) if names[1:] else names[0]


def untitled() -> str:
    return _("My house rule")


def new_text(extends: str) -> str:
    return "\n".join(WRITER.block({"house_rule": untitled(), "extends": extends})) + "\n"


def change(
    file: Document, path: str, value: str, at: int | None = None, is_new: bool = False
) -> str:
    """`is_new` if the rules have nothing at that path yet."""
    if at is None:
        return _with(file, path, typed_value(value), "add" if is_new else "change")
    if isinstance(node := file.at(at), Map):  # a row of its own, which lacks this cell
        return file.put(node, path.rpartition(".")[2], typed_value(value))
    return file.replace(node, typed_value(value))


def take_back(file: Document, at: int, also: Sequence[int] = ()) -> str:
    """A verb goes with the last line under it."""
    at, *others = sorted({at, *also})
    for later in reversed(others):
        file = Document(take_back(file, later))
    verbs = {node: key for key in _VERBS for _path, node in _lines_under(key, file.top.get(key))}
    line = file.at(at, verbs)
    file = Document(file.remove(line))
    if (section := file.top.get(verbs[line])) is None or not is_empty(section):
        return file.text
    shorter = file.remove(section)
    return shorter.rstrip("\n") + "\n" if file.text.startswith(shorter) else shorter


def retitle(file: Document, title: str) -> str:
    return file.put(file.top, "house_rule", title.strip())


def rebase(file: Document, extends: Sequence[str]) -> str:
    old = file.top.get("extends")
    is_dashed = isinstance(old, Seq) and not is_bracketed(old)
    new = file.put(file.top, "extends", extends if is_dashed or extends[1:] else extends[0])
    return file.keeping_comments(new)


@lru_cache(maxsize=8)
def summary(text: str) -> tuple[str, list[Line]] | None:
    """The title and the lines, if the text can be read."""
    try:
        file = Document(text)
    except CannotEdit:
        return None
    top = file.top
    found = [
        (verb, key_of(path), node)
        for verb in top.entries
        for path, node in _lines_under(verb, top.get(verb))
    ]
    groups, lines = _groups([(verb, path) for verb, path, _node in found]), []
    for (verb, path, node), group in zip(found, groups, strict=True):
        steps, (start, end) = _inserted(node) if verb == "insert" else [], file.extent(node)
        lines.append(Line(verb, path, node.span.start, steps, group, start, text[start:end]))
    return text_of(top.get("house_rule")), lines


def _groups(lines: list[tuple[str, str]]) -> list[int]:
    """Lines that make one change share a number, and are taken back together.

    They are a step's `when` and `otherwise`, a table's new ranges, or a new entry and its parts.
    """
    added = {path for verb, path in lines if verb == "add"}
    numbers: dict[object, int] = {}

    def subject(n: int, verb: str, path: str) -> object:
        keys = path.split(".")
        if keys[0] == "tables" and keys[2:3] == ["rows"] and verb in ("add", "remove"):
            return tuple(keys[:3])
        if verb == "change" and keys[-1] in ("when", "otherwise"):
            return tuple(keys[:-1])
        holders = (".".join(keys[:count]) for count in range(2, len(keys) + 1))
        return next((holder for holder in holders if holder in added), n)

    return [numbers.setdefault(subject(n, *line), n) for n, line in enumerate(lines)]


def _inserted(insertion: Node) -> list[str]:
    steps = insertion.get("steps") if isinstance(insertion, Map) else None
    return [name for step in items_of(steps) for name in entries_of(step)]


def _lines_under(verb: str, section: Node | None) -> list[tuple[str, Node]]:
    if verb in ("add", "change"):
        return [(path, entry.value) for path, entry in entries_of(section).items()]
    if verb == "remove":
        return [(text_of(item), item) for item in items_of(section)]
    insertions = [one for one in items_of(section) if verb == "insert" and isinstance(one, Map)]
    return [(text_of(item.get("after") or item.get("before")), item) for item in insertions]


def _with(file: Document, path: str, value: Value, verb: str = "change") -> str:
    if isinstance(section := file.top.get(verb), Map):
        old, paths = section.get(key_of(path)), [*section.entries]
        later = paths[paths.index(key_of(path)) :] if old else []
        if old and any(reaches(keys_of(one), keys_of(path)) for one in later):
            # What is typed has the last word, and not a line with `*`.
            return _with(Document(file.remove(old)), path, value, verb)
        return file.put(section, path, value)
    return file.extend(file.top, verb, {path: value})
