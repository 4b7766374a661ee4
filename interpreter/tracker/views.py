"""What the game master sees, as plain data: `dataclasses.asdict` makes JSON of any of it.

A `name` is what an entry says, in every language. A `label` or `text` is for people.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Option:
    """Anything that can be chosen by its name or its label."""

    name: str
    label: str


@dataclass(frozen=True)
class Blank(Option):
    """Something to fill in: an action's input, a procedure's, or the answer to a question."""

    kind: str  # of its type: number, flag, word, record, text...
    options: tuple[Option, ...] | None = None  # None: it is typed in
    between: tuple[int, int] | None = None
    default: str | None = None  # the name taken if it is left out
    extra: bool = False  # an optional extra, which is seldom worth asking for
    several: tuple[int, int] | None = None  # so many options, which may be alike, are to be named
    ticked: tuple[int, ...] = ()  # the places of those that are taken if it is left out


@dataclass(frozen=True)
class Group(Option):
    members: tuple[str, ...]


@dataclass(frozen=True)
class Offer(Option):
    note: str = ""
    refusal: str = ""  # why it is not allowed now; empty if it is


@dataclass(frozen=True)
class Prompt:
    """What the fight is waiting for. Corrections are taken at every kind of prompt.

    kind      the entry that answers it        with nothing more, it means
    turn      action (action, inputs), pass    what `suggestion` says
    question  answer (answer)                  the default
    dice      dice (faces)                     the program rolls them
    draw      draw (names), from `answer`      the program draws them
    pause     continue                         the next round; the last one asked nothing
    over      continue, if `can_continue`      fight on, since a correction has made it possible
    """

    kind: Literal["turn", "question", "dice", "draw", "pause", "over"]
    text: str  # a whole line: whose turn, the question, what the roll is for, who won
    who: str = ""  # a character's name; empty for the game master
    who_label: str = ""
    secret: bool = False  # type it unseen
    offers: tuple[Offer, ...] = ()
    suggestion: str = ""  # what automatic would do or answer, for people
    answer: Blank | None = None
    count: int = 0
    sides: int = 0
    can_continue: bool = False
    fate: bool = False  # the dice are Fate dice, whose faces are typed as -1, 0 or 1
    stakes: str = ""  # of dice: whom they concern, and what they must show

    @property
    def allowed(self) -> list[Offer]:
        return [offer for offer in self.offers if not offer.refusal]

    @property
    def options(self) -> tuple[Option, ...]:
        return (self.answer.options or ()) if self.answer else self.offers


@dataclass(frozen=True)
class Figure:
    """One field of a record, as it stands."""

    sheet: str
    name: str
    label: str
    text: str
    kind: str  # of its type
    value: float | None = None  # of a number, with its upper bound if it has one
    most: float | None = None
    settable: bool = False  # stored, not worked out
    options: tuple[Option, ...] | None = None  # what it can be set to, where that is a closed list


@dataclass(frozen=True)
class HeldCondition(Option):
    text: str  # with what is left of it
    left: float | None = None
    timer: str = ""
    quiet: bool = False  # bookkeeping, which the story leaves out
    marker: bool = False  # the game master's own, which no rule knows


@dataclass(frozen=True)
class Card(Option):
    side: str
    side_label: str
    out: bool
    acting: bool  # it is this character's turn
    automatic: bool
    typed: bool  # its dice are typed in
    figures: tuple[Figure, ...]
    conditions: tuple[HeldCondition, ...]
    position: tuple[float, float] | None
    notes: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # the fields that are shown only when set


@dataclass(frozen=True)
class Chances:
    """How one figure may stand after an action."""

    label: str
    now: str
    outcomes: tuple[tuple[str, float], ...]  # each value, for people, with its chance
    mean: float | None
    exact: bool
