"""Keeps a roll's faces on their way to whatever reads them, and nowhere else.

A first check notes where faces could flow and where they are read. If any would be lost between the
two, the rules are checked again, and the numbers in those places are then typed as rolls.
"""

from collections.abc import Iterator
from dataclasses import replace

from ..base.edition import is_format_1
from ..model import expressions as x
from ..model.effects import is_throw
from ..model.expressions import Expr, Variable, unbracketed, variables_in
from ..model.functions import ON_ROLLS
from ..model.rolls import DICE_ROLLED, Place
from ..model.types import NUMBER, ROLL, Type, list_of, settled
from .context import Context
from .fitting import converted


def with_faces(type: Type) -> Type:
    """The type with its numbers as rolls."""
    if type.kind == "list":
        return list_of(with_faces(type.of))
    return ROLL if type == NUMBER else type


def is_numeric(type: Type) -> bool:
    return is_numeric(type.of) if type.kind == "list" else type in (NUMBER, ROLL)


def type_at(context: Context, place: Place, declared: Type) -> Type:
    return with_faces(declared) if context.flows.keeps(place) else declared


def input_place(path: str) -> Place:
    return path, "input"


def step_place(path: str) -> Place:
    """Steps of one name under `steps` and `otherwise` are one place."""
    return ".".join(path.split(".")[:-2]), path.rpartition(".")[2]


def flowing(context: Context, expr: Expr, place: Place | None) -> Expr:
    """The formula whose value goes to that place."""
    if place is None or not is_numeric(expr.type):
        return expr
    is_lossy = expr.type != ROLL or not is_throw(unbracketed(expr))
    context.flows.lead_to(place, _sources(context, expr), is_lossy)
    return _lifted(context, expr) if context.flows.keeps(place) else expr


def declare_input(context: Context, variable: Variable, place: Place) -> None:
    """Anybody may give it a roll, so its faces can be read though no rule does."""
    if is_numeric(variable.type):
        context.places[variable] = place
        context.flows.lead_to(place, frozenset({DICE_ROLLED}), True)


def items_to(context: Context, items: Expr, name: x.Where) -> tuple[Expr, Place]:
    """The list that a `for` goes through, and the place that its item is."""
    span = name.span
    place = f"{span.source.id}:{span.start}", name.text
    return flowing(context, items, place), place


def read_for_faces(context: Context, expr: Expr) -> Expr | None:
    """The number as a roll, or the numbers as rolls. None if no die can be behind it."""
    if is_format_1():
        return expr if settled(expr.type) != expr.type else None
    sources = _sources(context, expr)
    context.flows.read_at(sources)
    if not _has_faces(expr) and settled(expr.type) == expr.type:
        if context.knows_faces or not sources:
            return None
        context.wait_for_faces()
    return _lifted(context, expr)


def _carriers(expr: Expr) -> range:
    """The parts whose faces go into the value."""
    match expr:
        case x.Operation(operator="if"):
            return range(1, 3)
        case x.Bracket() | x.Arithmetic() | x.Items() | x.Operation(operator="negate" | "keep"):
            return range(len(expr.parts))
        case x.Builtin() if expr.name in ON_ROLLS or expr.name in ON_ROLLS.values():
            return range(len(expr.parts))
        case x.Builtin(name="first") | x.Index() if expr.parts[0].type.kind == "list":
            return range(1)
        case x.Each():
            return range(1)
    return range(0)


def _unconverted(expr: Expr) -> Expr:
    """Without what only turned rolls into numbers, or numbers into rolls."""
    match expr:
        case x.Member(index=0) if expr.parts[0].type == ROLL:
            return _unconverted(expr.parts[0])
        case x.Builtin(name="as_roll"):
            return _unconverted(expr.parts[0])
        case x.Each() if not expr.variable.name:
            item = _unconverted(expr.parts[0])
            return _unconverted(expr.parts[1]) if isinstance(item, x.Local) else expr
    return expr


def _origins(expr: Expr) -> Iterator[Expr]:
    """The parts that the value is made from, as far as faces go."""
    expr = _unconverted(expr)
    if carriers := _carriers(expr):
        for index in carriers:
            yield from _origins(expr.parts[index])
    elif is_numeric(expr.type):
        yield expr


def _is_score(expr: Expr) -> bool:
    return isinstance(expr, x.Member) and expr.parts[0].type.kind == "tally" and expr.index > 0


def _sources(context: Context, expr: Expr) -> frozenset[Place]:
    found = (
        DICE_ROLLED if is_throw(origin) or _is_score(origin) else context.place_of(origin)
        for origin in _origins(expr)
        if not isinstance(origin, x.Call) or variables_in(origin) or context.effects(origin).rolls
    )
    return frozenset(filter(None, found))


def _has_faces(expr: Expr) -> bool:
    return any(settled(one.type) != one.type or _is_score(one) for one in _origins(expr))


def _lifted(context: Context, expr: Expr) -> Expr:
    """The same value, with all the faces that are behind it."""
    expr = _unconverted(expr)
    type, carriers = with_faces(expr.type), _carriers(expr)
    if _is_score(expr):
        return scored(context, expr)
    if not (carriers and _has_faces(expr)):
        return converted(expr, type) or expr
    parts = list(expr.parts)
    repeated = _repeated(expr) if isinstance(expr, x.Arithmetic) and type == ROLL else ()
    for index in carriers:
        part = parts[index]
        parts[index] = _faceless(part) if index in repeated else _lifted(context, part)
    if isinstance(expr, x.Builtin):
        expr = replace(expr, name=ON_ROLLS.get(expr.name, expr.name))
    return replace(expr, type=type, parts=tuple(parts))


def _faceless(expr: Expr) -> Expr:
    return x.Builtin(ROLL, expr.at, (converted(expr, NUMBER) or expr,), "as_roll")


def _repeated(chain: Expr) -> set[int]:
    """The terms that only use another's roll again: `r + floor(r / 2)` shows its faces once."""
    found: set[int] = set()
    for index, term in enumerate(chain.parts):
        if index not in found and (name := _name(unbracketed(_unconverted(term)))):
            for other, part in enumerate(chain.parts):
                rolls = {_name(one) for one in _origins(part) if one.type == ROLL}
                found |= {other} if other != index and rolls == {name} else set()
    return found


def _name(expr: Expr) -> tuple[object, ...]:
    """The same wherever one input or step is read, and empty for anything else."""
    if isinstance(expr, x.Member) and (owner := _name(expr.parts[0])):
        return *owner, expr.index
    return (expr.variable,) if isinstance(expr, x.Local) else ()


def scored(context: Context, score: Expr) -> Expr:
    """One tally of a custom die's roll, as a roll."""
    assert isinstance(score, x.Member)
    tally = score.parts[0]
    # A roll of one of several dice counts its own top faces, in its last place.
    shape, die = context.rules.shapes[tally.type.name], tally.type.name.removeprefix("dice.")
    top = (0, len(shape) - 1) if "" in shape else (context.rules.dice[die].sides, 0)
    details = (x.Const(NUMBER, score.at, (), number) for number in (score.index, *top))
    return x.Builtin(ROLL, score.at, (tally, *details), "scored")
