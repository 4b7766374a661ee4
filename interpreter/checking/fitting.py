"""Makes a checked formula fit the type that its place wants, or says why it can't."""

from dataclasses import replace

from ..base.language import _
from ..base.problems import suggest
from ..model import expressions as x
from ..model.expressions import Expr, Where
from ..model.types import (
    DICE,
    NONE,
    NUMBER,
    ROLL,
    UNKNOWN,
    DieType,
    TallyType,
    Type,
    fits,
    join,
    list_of,
    settled,
)
from .as_printed.names import owner_of
from .context import Context

_ITEM_SLOT = -1  # no file can name this variable, so one slot serves every use


class Implied(x.Builtin):
    """The `roll` of dice that were written out, which stay unrolled where dice are wanted."""


def fit(context: Context, expr: Expr, want: Type) -> Expr:
    fitted = converted(expr, want)
    if fitted and want == DICE and has_dice(fitted):
        message = _("dice that are kept unrolled can only be added or subtracted")
        return context.wrong(expr.at, "bad-dice", message, _("Write them like 2d6 + 3."))
    if fitted and want == DICE and (thrown := _already_rolled(context, fitted)):
        text = thrown.at.text
        message = _("{formula} is already rolled, but unrolled dice are needed here", formula=text)
        hint = _("Keep the dice in a setting, or in a field or a column of type dice.")
        return context.wrong(thrown.at, "wrong-type", message, hint)
    return fitted or _mismatch(context, expr, want)


def _already_rolled(context: Context, dice: Expr) -> Expr | None:
    """A part that would be rolled once and then pass for dice. An earlier step may be added."""
    whole = x.unbracketed(dice)
    for node in dice.walk():
        if isinstance(node, x.Builtin) and node.name == "as_dice":
            number = node.parts[0]
            # What is a roll only for the sake of its faces passes as the number that it was.
            is_roll = not any(map(context.flows.keeps, map(context.place_of, number.walk())))
            if context.effects(number).rolls or (node is whole and _is_total(number) and is_roll):
                return node
    return None


def _is_total(expr: Expr) -> bool:
    return isinstance(expr, x.Member) and expr.parts[0].type == ROLL and expr.index == 0


def converted(expr: Expr, want: Type) -> Expr | None:
    have = expr.type
    if want == DICE and have in (NUMBER, ROLL):
        return unrolled(expr)
    if fits(have, want):
        return expr
    if have == ROLL and want == NUMBER:
        return x.Member(NUMBER, expr.at, (expr,), 0)
    if have == NUMBER and want == ROLL:
        return x.Builtin(ROLL, expr.at, (expr,), "as_roll")
    if isinstance(have, TallyType) and have.merged(want) == want:
        return _with_more_tallies(expr, want)
    if have.kind == want.kind == "list":
        if isinstance(expr, x.Items):
            items = [converted(item, want.of) for item in expr.parts]
            return x.Items(want, expr.at, tuple(filter(None, items))) if all(items) else None
        item = each_item(expr)
        if fitted := converted(item, want.of):
            return x.Each(want, expr.at, (fitted, expr), item.variable)
    return None


def _with_more_tallies(expr: Expr, want: Type) -> Expr | None:
    """A roll that is written out, so that it can stand beside one of another die."""
    if isinstance(expr, x.Tally):
        return replace(expr, type=want)
    is_choice = isinstance(expr, x.Operation) and expr.operator == "if"
    if not (is_choice or isinstance(expr, x.Bracket)):
        return None
    ways = [converted(way, want) for way in expr.parts[is_choice:]]
    parts = (*expr.parts[:is_choice], *filter(None, ways))
    return replace(expr, type=want, parts=parts) if all(ways) else None


def item_of(want: Type | None) -> Type | None:
    return want.of if want and want.kind == "list" else None


def each_item(items: Expr) -> x.Local:
    return x.Local(items.type.of, items.at, (), x.Variable("", _ITEM_SLOT, items.type.of))


def plain(expr: Expr) -> Expr:
    """The formula without the faces of its rolls."""
    return converted(expr, settled(expr.type)) or expr


def has_dice(expr: Expr) -> bool:
    """Whether a dice term is rolled in it, other than to count some dice or their sides."""
    if isinstance(expr, x.Roll):
        return expr.type != DICE
    if isinstance(expr, Implied):
        return True
    return not isinstance(expr, x.Call) and any(map(has_dice, expr.parts))


def unrolled(expr: Expr) -> Expr:
    """A sum of dice terms and numbers, as plain data."""
    if expr.type in (DICE, UNKNOWN):
        return expr
    if isinstance(expr, x.Roll):
        return replace(expr, type=DICE)
    if isinstance(expr, Implied):
        return expr.parts[0]
    if has_dice(expr):
        if _is_total(expr) or (isinstance(expr, x.Builtin) and expr.name == "as_roll"):
            return unrolled(expr.parts[0])
        adds = isinstance(expr, x.Arithmetic) and expr.operators[0] in "+-"
        operator = expr.operator if isinstance(expr, x.Operation) else ""
        if adds or isinstance(expr, x.Bracket) or operator in ("negate", "keep"):
            return replace(expr, type=DICE, parts=tuple(map(unrolled, expr.parts)))
        if operator == "if":
            return replace(expr, type=DICE, parts=(expr.parts[0], *map(unrolled, expr.parts[1:])))
    return x.Builtin(DICE, expr.at, (plain(expr),), "as_dice")


def common(
    context: Context, exprs: list[Expr], want: Type | None = None
) -> tuple[Type, list[Expr]]:
    """One type for values that stand side by side, and each value as that type."""
    type = exprs[0].type
    for expr in exprs[1:]:
        wider = join(type, expr.type)
        if wider is None and want is None:
            have, other = expr.type.described(), type.described()
            message = _("this is {have}, but the one before it is {other}", have=have, other=other)
            context.error(expr.at, "wrong-type", message, _("Make them the same kind of value."))
        type = wider or want or UNKNOWN
    fitted = [fit(context, expr, type) for expr in exprs]
    return UNKNOWN if any(expr.type == UNKNOWN for expr in fitted) else type, fitted


def items(context: Context, at: Where, exprs: list[Expr], want: Type | None) -> Expr:
    if want and want.kind not in ("unknown", "none"):
        return x.Items(list_of(want), at, tuple(fit(context, expr, want) for expr in exprs))
    if not exprs:
        return x.Items(list_of(NONE), at, ())
    type, fitted = common(context, exprs)
    return x.Items(list_of(settled(type)), at, tuple(map(plain, fitted)))


def not_in_list(context: Context, at: Where, word: str, want: Type) -> Expr:
    if isinstance(want, DieType):
        message = _('"{name}" is not a die that can stand here', name=word)
    elif want.name == "condition":
        message = _('"{word}" is not a condition', word=word)
    elif want.name:
        message = _('"{word}" is not in the list {list}', word=word, list=want.name)
    else:
        message = _('"{word}" is not a word that can stand here', word=word)
    guesses = context.may_guess(len(want.words))
    hint = suggest(word, want.words, labels=context.rules.labels_under()) if guesses else ""
    if guesses and want.name:
        hint = context.add_on_with(word, owner_of(want)) or hint
    return context.wrong(at, "word-not-in-list", message, hint)


def _mismatch(context: Context, expr: Expr, want: Type) -> Expr:
    have = expr.type
    if have.kind == "word" and type(have) is type(want):
        stranger = next(word for word in have.words if word not in want.words)
        return not_in_list(context, expr.at, stranger, want)
    text = expr.at.text
    message = _(
        "{formula} is {have}, but {want} is needed here",
        formula=text if 0 < len(text) <= 40 else _("this"),
        have=have.described(),
        want=want.described(),
    )
    return context.wrong(expr.at, "wrong-type", message, _way_out(context, expr, want))


def text_hint() -> str:
    return _("In a formula, a text goes in double quotes, and all of it in single ones: '\"so\"'.")


def _way_out(context: Context, expr: Expr, want: Type) -> str:
    have, text = settled(expr.type), expr.at.text if len(expr.at.text) <= 40 else "…"
    match have.kind, settled(want).kind:
        case "word", "number" | "dice" if isinstance(have, DieType):
            return _("Write {call}.", call=f"roll(3, {text})")
        case "tally", "tally":
            return _("Choose the die inside one roll: roll(n, if TEST then A else B).")
        case "roll" | "number" | "dice", "word" if isinstance(want, DieType):
            return _("Name a die under dice. For ordinary dice, the type is dice.")
        case "flag", "number":
            return _("To count it, write (if {formula} then 1 else 0).", formula=text)
        case "number", "flag":
            return _("Compare it with something, as in {formula} > 0.", formula=text)
        case "dice", "number":
            return _("Write roll({formula}) or average({formula}).", formula=text)
        case "list", "number" if text:
            return _("Write sum({formula}) or count({formula}).", formula=text)
        case "list", "flag":
            return _("Write any({formula}), or count({formula}) > 0.", formula=text)
        case "list", _ if fits(have.of, want):
            return _("Write first({formula}) to take one.", formula=text)
        case "list", "list" if want.of == NUMBER and have.of.kind == "record":
            return _("For each item, write: x.{name} for x in {list}.", name="…", list=text)
        case _, "list" if fits(have, want.of):
            return _("A list goes in square brackets: [{formula}].", formula=text)
        case "by", _:
            words = context.rules.words[have.name].words
            if not words:
                return ""
            return _("Pick one, as in {formula}[{word}].", formula=text, word=words[0])
        case "tally" | "row" | "steps", _:
            names = ", ".join(f"{text}.{n}" for n in list(context.rules.shapes[have.name])[:8])
            return _("Pick one of its parts: {names}.", names=names)
        case "record", "flag":
            return _("Write {formula} != none.", formula=text)
        case "word", "flag":
            return _("Say who or what it is about, as in target is {formula}.", formula=text)
        case "text", "word" if not x.unbracketed(expr).parts:
            return _("Write a word without quotation marks.")
        case _, "text":
            return text_hint()
    return _("Write {want} here.", want=want.described())
