"""Switches a step or a modifier's row off and on. It stays in its place, with `when: no`."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..syntax.formula.nodes import BadFormula, Syntax
from ..syntax.formula.parser import parse
from ..syntax.keys import key_of
from ..syntax.tree import Node, entries_of, text_of
from .house_rules import change, take_back
from .splicing import Document

_NO = ("no", "non", "false")


@dataclass(frozen=True)
class Flip:
    path: str
    otherwise: str = ""  # what a step gives while it is off, if that has to be written
    condition: str = ""  # its own, if the rules under this house rule have it off


def is_off(test: str) -> bool:
    """Whether it is written `no`, or `no and …`."""
    return test.lstrip("( ").lower().startswith(_NO) and held_back(test) is not None


def held_back(test: str) -> str | None:
    """The condition that `no and (…)` keeps for later: "" for a plain `no`, None if not off."""
    try:
        whole = _inside(parse(test))
    except BadFormula:
        return None
    if whole.kind == "name":
        return "" if whole.value in _NO else None
    first, *rest = whole.parts if whole.kind == "logic" and whole.value == "and" else (whole,)
    if not rest or held_back(test[first.start : first.end]) is None:
        return None
    if len(rest) == 1 and rest[0].kind == "group":
        return test[rest[0].start + 1 : rest[0].end - 1]
    return test[rest[0].start : rest[-1].end]


def _inside(syntax: Syntax) -> Syntax:
    return _inside(syntax.parts[0]) if syntax.kind == "group" else syntax


def switch(
    file: Document,
    path: str,
    on: bool,
    otherwise: str = "",
    condition: str = "",
    others: Sequence[Flip] = (),
) -> str:
    """`others` go the same way."""
    for flip in (Flip(path, otherwise, condition), *others):
        file = Document(_on(file, flip) if on else _off(file, flip))
    return file.text


def _off(file: Document, flip: Flip) -> str:
    when = _own(file, f"{flip.path}.when")
    own = text_of(when)
    if when and own == flip.condition:  # it was off before this house rule switched it on
        file = Document(take_back(file, when.span.start))
    elif not is_off(own):
        file = Document(change(file, f"{flip.path}.when", f"no and ({own})" if own else "no"))
    return change(file, f"{flip.path}.otherwise", flip.otherwise) if flip.otherwise else file.text


def _on(file: Document, flip: Flip) -> str:
    when = _own(file, f"{flip.path}.when")
    condition = held_back(text_of(when)) or flip.condition
    if condition or when is None:
        return change(file, f"{flip.path}.when", condition or "yes")
    file = Document(take_back(file, when.span.start))
    stand_in = _own(file, f"{flip.path}.otherwise")
    return take_back(file, stand_in.span.start) if stand_in else file.text


def _own(file: Document, path: str) -> Node | None:
    entry = entries_of(file.top.get("change")).get(key_of(path))
    return entry.value if entry else None
