"""Entries: what the game master says. Their names and fields are those of the save's schema.

None stands for what was left unsaid, which playing the entry fills in.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


class Refused(Exception):
    """A wrong entry. Its text is the whole message."""


@dataclass(frozen=True, kw_only=True)
class Reply:
    """What a prompt asked for."""

    who: str | None = None  # empty for the game master
    secret: bool | None = None


@dataclass(frozen=True)
class Action(Reply):
    action: str | None = None
    inputs: Mapping[str, str] | None = None


class Pass(Reply): ...


@dataclass(frozen=True)
class Answer(Reply):
    answer: str | Sequence[str] | None = None  # a list, where several are picked


@dataclass(frozen=True)
class Dice(Reply):
    faces: Sequence[int] | None = None


@dataclass(frozen=True)
class Draw(Reply):
    names: Sequence[str] | None = None


class Continue(Reply): ...


@dataclass(frozen=True)
class Set:
    place: str
    value: str


@dataclass(frozen=True)
class Move:
    what: str  # a character's name, or a formula for a thing
    to: Sequence[float]  # x and y


@dataclass(frozen=True)
class Give:
    condition: str
    who: str
    for_: int | None = None
    timer: str | None = None
    marker: bool | None = None  # the rules don't know it


@dataclass(frozen=True)
class Clear:
    condition: str
    who: str
    marker: bool | None = None


@dataclass(frozen=True)
class Note:
    text: str | None = None
    who: str | None = None  # else it is on the fight
    erase: int | None = None  # instead: the number of one to take away


@dataclass(frozen=True)
class Add:
    side: str
    characters: str  # as under an encounter's side
    start: bool | None = None  # they get their part of the fight's start


@dataclass(frozen=True)
class Remove:
    who: str


@dataclass(frozen=True)
class Run:
    formula: str


@dataclass(frozen=True)
class Automatic:
    names: Sequence[str]  # characters, sides or "all"
    on: bool


@dataclass(frozen=True)
class Typed:
    names: Sequence[str]
    on: bool


@dataclass(frozen=True)
class Finish: ...


@dataclass(frozen=True)
class Rules:
    house_rules: Sequence[str]  # all of them
    files: Mapping[str, str]  # those that are new or were edited


@dataclass(frozen=True)
class Begin:
    automatic: Sequence[str] = ()
    typed: Sequence[str] = ()


Correction = Set | Move | Give | Clear | Add | Remove | Run  # changes the fight, at any prompt
Switch = Automatic | Typed | Finish | Rules  # changes how it is played, at any prompt
Entry = Begin | Action | Pass | Answer | Dice | Draw | Continue | Correction | Switch | Note


def kind_of(entry: Entry) -> str:
    return type(entry).__name__.lower()
