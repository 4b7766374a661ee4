"""The kinds of step, and steps once they are checked."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import assert_never

from ..base.problems import Span
from .expressions import Call, Expr, Field, Local, Read, Text, Variable, is_never, split_place

CONDITIONS: Field = ("character", "conditions")


class StepKind(Enum):
    """The key that says what a step does, the keys that it needs, and those that it may have."""

    VALUE = "value", "", "otherwise"
    DO = "do", "", "with"
    SET = "set", "to", ""
    ADD = "add", "to", ""
    SUBTRACT = "subtract", "from", ""
    GIVE = "give", "to", "for timer of"
    CLEAR = "clear", "from", ""
    TICK = "tick", "", "of by"
    ASK = "ask", "", "default options between at_least at_most"
    ACT = "act", "", "among at_most"
    FOR_EACH = "for_each", "steps", "secret"
    REPEAT = "repeat", "steps", "secret"
    WHILE = "while", "steps", "secret"
    STOP = "stop", "", ""
    STEPS = "steps", "", "otherwise secret"
    SAY = "say", "", ""

    def __init__(self, key: str, needed: str, optional: str) -> None:
        self.key, self.needed, self.optional = key, needed.split(), optional.split()


STEP_KINDS = {kind.key: kind for kind in StepKind}


@dataclass(frozen=True, eq=False, repr=False)
class Work:
    value: Expr
    otherwise: Expr | None


@dataclass(frozen=True, eq=False, repr=False)
class Do:
    call: Call
    order: tuple[int, ...] = ()  # of the arguments as they are written, and so rolled


@dataclass(frozen=True, eq=False, repr=False)
class Change:
    verb: str  # set, add or subtract
    place: Expr  # a Local or a Read, under any number of Member and Index
    value: Expr
    one_item: bool = False  # the place is a list, and the value is an item rather than a list


@dataclass(frozen=True, eq=False, repr=False)
class Give:
    condition: Expr
    to: Expr
    duration: Expr | None
    timer: str
    of: Expr | None


@dataclass(frozen=True, eq=False, repr=False)
class Clear:
    condition: Expr
    holder: Expr


@dataclass(frozen=True, eq=False, repr=False)
class Tick:
    timer: str
    of: Expr | None
    by: Expr | None


@dataclass(frozen=True, eq=False, repr=False)
class Choice:
    """What may be answered: one of `options`, a whole number `between` two, else yes or no."""

    options: Expr | None = None
    between: tuple[Expr, Expr] | None = None
    default: Expr | None = None

    @property
    def limits(self) -> tuple[Expr, ...]:
        return (self.options,) if self.options else self.between or ()


@dataclass(frozen=True, eq=False, repr=False)
class Ask:
    """With either bound, the answer is a list of so many of the options."""

    text: Text
    choice: Choice
    at_least: Expr | None = None
    at_most: Expr | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Act:
    actor: Expr
    among: str
    at_most: Expr | None


@dataclass(frozen=True, eq=False, repr=False)
class Group:
    steps: "tuple[Step, ...]"
    otherwise: "tuple[Step, ...]"
    secret: bool


@dataclass(frozen=True, eq=False, repr=False)
class Loop:
    kind: str  # for_each, repeat or while
    over: Expr
    item: Variable | None
    steps: "tuple[Step, ...]"
    secret: bool


@dataclass(frozen=True, eq=False, repr=False)
class Stop:
    what: str  # procedure or loop


Body = Work | Do | Change | Give | Clear | Tick | Ask | Act | Group | Loop | Stop

SPEAK_FIRST = (Do, Group, Loop, Act, Tick, Clear)  # their `say` comes before what they set off


def field_changed_by(body: Body) -> Field | None:
    """By the step itself, rather than by what it calls or contains."""
    match body:
        case Change():
            root = split_place(body.place)[0]
            return (root.sheet, root.field) if isinstance(root, Read) else None
        case Give() | Clear() | Tick():
            return CONDITIONS
        case Work() | Do() | Ask() | Act() | Group() | Loop() | Stop():
            return None
        case _:
            assert_never(body)


def variable_changed_by(body: Body) -> Variable | None:
    """The earlier step that it changes."""
    root = split_place(body.place)[0] if isinstance(body, Change) else None
    return root.variable if isinstance(root, Local) else None


@dataclass(frozen=True, eq=False, repr=False)
class Step:
    path: str
    span: Span
    variable: Variable  # its name, and its value for later steps
    body: Body
    when: Expr | None = None
    say: Text | None = None
    says_first: bool = False
    who: Expr | None = None  # who answers, or whose dice these are
    needs: tuple[Expr | None, Expr | None] = (None, None)  # at least, at most: for the dice prompt

    @property
    def name(self) -> str:
        return self.variable.name

    @property
    def is_off(self) -> bool:
        return is_never(self.when)

    @property
    def inner(self) -> "tuple[Step, ...]":
        if isinstance(self.body, Group):
            return self.body.steps + self.body.otherwise
        return self.body.steps if isinstance(self.body, Loop) else ()

    @property
    def formulas(self) -> tuple[Expr, ...]:
        """Those of this step itself that bear on the game: not its texts', nor inner steps'."""
        found = [self.when, self.who]
        for part in vars(self.body).values():
            if isinstance(part, Choice):
                found += [*part.limits, part.default]
            elif isinstance(part, Expr):
                found.append(part)
        return tuple(filter(None, found))

    @property
    def told(self) -> tuple[Expr, ...]:
        """The formulas in its `say`, as it was written."""
        return self.say.written.formulas if self.say else ()

    @property
    def texts(self) -> tuple[Text, ...]:
        asked = self.body.text if isinstance(self.body, Ask) else None
        return tuple(text for text in (self.say, asked) if text)


def all_steps(steps: tuple[Step, ...]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from all_steps(step.inner)
