"""What happens while traced rules run, as data. `narration` puts it into words.

An event's `kind` is its name in the JSON of a trace. `who` is a character's label at the time.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...model.dice import Throw
from ...model.rules import Action, Input, Modifier, Procedure, Requirement, Rule, Table
from ...model.steps import Change, Step
from ...model.types import Type
from ...model.values import Dice, Number


@dataclass(slots=True)
class Value:
    """A value as it was. Records change and lists may be vast, so those are not `held`."""

    shown: str
    type: Type = field(compare=False)
    held: Any = field(compare=False)


class Verdict(NamedTuple):
    """A yes, no or none inside a formula, which alone would not say what is so."""

    source: str
    value: Value


Part = str | Value | Verdict  # a str is a stretch of the formula as written
Cells = tuple[tuple[str, Value], ...]


@dataclass(slots=True)
class Worked:
    """A formula that was worked out. It has no `parts` if they would only repeat its result."""

    parts: tuple[Part, ...]
    result: Value
    cells: Cells | None = None  # of a row or a tally that is told by its members
    house_rule: str | None = field(default=None, compare=False)


@dataclass(slots=True)
class RoundBegun:
    kind = "round"
    number: int


@dataclass(slots=True)
class Acted:
    kind = "action"
    action: Action
    who: str
    inputs: list[tuple[Input, Value]]


@dataclass(slots=True)
class Paid:
    kind = "cost"
    cost: Requirement
    amount: Value
    left: Value


@dataclass(slots=True)
class Called:
    """A rule, or a field of the one argument. It has no `value` until it is over."""

    rule: Rule
    arguments: list[Value]
    column: str = ""
    value: Value | None = None
    worked: Worked | None = None  # a modifier that merely sums its rows has none

    @property
    def kind(self) -> str:
        match self.rule:
            case Procedure():
                return "procedure"
            case Table():
                return "table"
            case Modifier():
                return "modifier"
        return "formula"


@dataclass(slots=True)
class Stepped:
    kind = "step"
    step: Step
    call: Called | None = None
    value: Value | None = None
    worked: Worked | None = None
    needs: tuple[Callable[[], Number] | None, ...] = ()  # only good while the step is under way


@dataclass(slots=True)
class Looped:
    """One pass: over the item of that name, or else by its number."""

    kind = "pass"
    name: str
    item: Value


@dataclass(slots=True)
class Tested:
    kind = "when"
    keyword: str
    worked: Worked
    holds: bool


@dataclass(slots=True)
class Prepared:
    """The argument for the input of that name, or else the amount of a change."""

    kind = "formula"
    name: str
    worked: Worked


@dataclass(slots=True)
class Applied:
    """A row of a modifier."""

    kind = "row"
    modifier: Modifier
    worked: Worked
    amount: Value


@dataclass(slots=True)
class Rolled:
    kind = "dice"
    dice: Dice
    throws: list[Throw]
    total: Number


@dataclass(slots=True)
class Tallied:
    kind = "dice"
    die: str  # its path
    faces: list[int]
    sums: Cells


@dataclass(slots=True)
class Drawn:
    kind = "draw"
    items: Value
    names: list[str]
    among: int


@dataclass(slots=True)
class Changed:
    kind = "change"
    change: Change
    who: str | None  # whose field it is, unless it is a step's value
    keys: tuple[Any, ...]
    amount: Worked
    old: Value | None  # of a sum
    new: Value
    fields: Cells | None  # of a nameless record that was added to a list


@dataclass(slots=True)
class Gained:
    kind = "gain"
    who: str
    left: Number | None
    timer: str


@dataclass(slots=True)
class Lost:
    kind = "loss"
    who: str


@dataclass(slots=True)
class Fell:
    kind = "out"
    who: str


@dataclass(slots=True)
class Answered:
    kind = "ask"
    who: str | None
    question: str
    answer: Value


@dataclass(slots=True)
class Said:
    kind = "say"
    text: str


@dataclass(slots=True)
class Corrected:
    """By the game master, at the table."""

    kind = "correction"
    text: str
    subject: str = ""  # what any dice are for


@dataclass(slots=True)
class Recalled:
    """Any other event, as a save keeps it: in the words in which it was told."""

    kind: str
    text: str
    is_heading: bool


class CutShort:
    kind = "say"


Story = RoundBegun | Acted | Gained | Lost | Fell | Said | Corrected | CutShort
Working = Paid | Called | Stepped | Looped | Tested | Prepared | Applied | Rolled | Tallied
Event = Story | Working | Drawn | Changed | Answered | Recalled
