"""What each event says, and its value in JSON."""

from collections.abc import Callable
from functools import partial
from typing import Any, assert_never

from ...base.language import _, language
from ...model.dice import FATE, Throw, dice_text, manner, shown_on, sides_of
from ...model.expressions import Read
from ...model.numbers import number_text, time_text
from ...model.rules import ComputedField, Figure, Modifier, Ruleset, Stored
from ...model.types import FLAG, NUMBER
from ...model.values import Term
from ..working import events
from ..working.events import Called, Cells, Value, Verdict, Worked
from ..working.notes import Note
from .labelling import labelled

Say = Callable[[str], str]  # what people are shown of a name, or of a stretch of formula


def sentence(note: Note) -> str:
    event, rules = note.event, note.rules
    say: Say = str if language() == "en" else partial(labelled, rules=rules, path=note.path)
    match event:
        case Called():
            return _called(event, say)
        case events.Stepped(step, call, _value, worked):
            name = rules.labels.get(step.path) or say(step.name)
            if step.is_off and worked:
                value = _equation(worked, say)
                return _("{name}: switched off, counts as {value}", name=name, value=value)
            if step.is_off:
                return _("{name}: switched off", name=name)
            if call:
                return f"{name}: " * (step.path != "result") + _subject(call, say)
            return f"{name} = {_equation(worked, say)}" if worked else name
        case events.Tested(keyword, worked, holds):
            # A yes goes without saying, unless a no inside would then read as the verdict.
            doubt = any(isinstance(p, Verdict) and p.value.held is False for p in worked.parts)
            return f"{say(keyword)} {(filled if holds and not doubt else _equation)(worked, say)}"
        case events.Looped(name, item):
            return f"{say(name)} = {item.shown}" if name else _("pass {number}", number=item.shown)
        case events.Prepared(name, worked):
            return f"{say(name)} = " * bool(name) + _equation(worked, say)
        case events.Applied(modifier, worked, amount):
            text = f"{rules.label(note.path)}: {_signed(amount, modifier)}"
            return text if _is_plain(worked) else f"{text} ({filled(worked, say)})"
        case events.Rolled():
            return _rolled(event)
        case events.Tallied(die, faces, sums):
            dice, rolled = f"{len(faces)} × {rules.label(die)}", ", ".join(map(str, faces))
            text = _("{dice} rolls {faces}", dice=dice, faces=rolled or _("nothing"))
            return f"{text}: {_listed(sums, say)}" if sums else text
        case events.Drawn(items, names, among):
            words = {"count": str(len(names)), "size": str(among), "items": items.shown}
            return _("a draw of {count} from {size} gives {items}", **words)
        case events.Changed():
            return _changed(event, say)
        case events.RoundBegun(number):
            return _("Round {number}", number=number)
        case events.Acted():
            return _acted(event, rules)
        case events.Paid(cost, amount, left):
            words = {"amount": amount.shown, "left": left.shown}
            field = rules.label(f"sheets.character.{cost.name}")
            return _("pays {amount} {field}, leaving {left}", field=field, **words)
        case events.Gained(who, time, timer):
            text = _("{name} is now: {condition}", name=who, condition=rules.label(note.path))
            unit = rules.label(f"timers.{timer}")
            return text if time is None else f"{text} ({time_text(time, unit)})"
        case events.Lost(who):
            return _("{name} is no longer: {condition}", name=who, condition=rules.label(note.path))
        case events.Fell(who):
            return _("{name} is out of the fight.", name=who)
        case events.Answered(asked, question, answer):
            return f"{asked}: " * (asked is not None) + f"{question} {answer.shown}"
        case events.Said(text) | events.Corrected(text) | events.Recalled(text=text):
            return text
        case events.CutShort():
            return _("(The rest of the working is too long to keep.)")
        case _:
            assert_never(event)


def json_value(note: Note) -> Any:
    """None for an event that has no value."""
    match note.event:
        case events.RoundBegun(number=data) | events.Tested(holds=data) | events.Drawn(names=data):
            return data
        case events.Tallied(faces=faces):
            return faces
        case events.Rolled(dice, throws):
            pairs = zip(map(sides_of, dice.terms), throws, strict=True)
            return [shown_on(face, sides) for sides, throw in pairs for face in throw.faces]
        case (
            Called(value=Value() as value)
            | events.Stepped(value=Value() as value)
            | events.Applied(amount=value)
            | events.Paid(amount=value)
            | events.Changed(new=value)
            | events.Answered(answer=value)
        ):
            return value.shown if value.held is None else value.type.as_json(value.held, note.rules)
    return None


def filled(worked: Worked, say: Say = str) -> str:
    """The formula, with its numbers filled in."""
    text = ""
    for part in worked.parts:
        if isinstance(part, Verdict):
            text += f"{say(part.source)} ({part.value.shown})"
        elif isinstance(part, Value):
            two_signs = part.shown[:1] == "-" and text.rstrip().endswith(("+", "-", "*", "/"))
            text += f"({part.shown})" if two_signs else part.shown
        else:
            text += say(part)
    return text


def how(call: Called, say: Say = str) -> str:
    """How a call came to its result, if that says more than its name does."""
    text = filled(call.worked, say) if call.worked else ""
    return "" if text == _subject(call, say) else text


def merely_names(note: Note, part: Note) -> bool:
    """Whether a formula that was asked for is written just as its part's line begins."""
    call = note.event
    if not (isinstance(call, Called) and isinstance(call.rule, Figure) and call.value) or how(call):
        return False
    if isinstance(part.event, events.Rolled):
        return dice_text(part.event.dice) == _subject(call)
    return isinstance(part.event, Called) and _subject(part.event) == _subject(call)


def _result(worked: Worked, say: Say) -> str:
    if worked.cells is None:
        return worked.result.shown
    are_sums = worked.result.type.kind == "tally" and len(worked.result.held) > 1
    return _listed(worked.cells, say) if are_sums else f"[{_listed(worked.cells, say)}]"


def _equation(worked: Worked, say: Say) -> str:
    return f"{filled(worked, say)} = " * bool(worked.parts) + _result(worked, say)


def _listed(cells: Cells, say: Say) -> str:
    return ", ".join(f"{say(name)} {value.shown}" for name, value in cells)


def _signed(amount: Value, modifier: Modifier) -> str:
    return f"{'+' * (amount.held >= 0)}{amount.shown}{'D' * modifier.in_dice}"


def _is_plain(worked: Worked) -> bool:
    """Whether a row's formula is no more than its amount, a name, or so many dice (+2D)."""
    match worked.parts:
        case [str(name)] if name.isidentifier():
            return True
        case [*_before, str(written)]:
            return written.endswith(("d", "D"))
    return not worked.parts


def _subject(call: Called, say: Say = str) -> str:
    rule, given = call.rule, ", ".join(value.shown for value in call.arguments)
    if isinstance(rule, Figure):
        return rule.value.at.text.replace(" = ", " == ")  # in the working, = gives a result
    if isinstance(rule, ComputedField | Stored):
        return f"{given}.{_field(rule.sheet, rule.name, say)}"
    name = say(f"{rule.name}(")[:-1] + f"({given})" if call.arguments else say(rule.name)
    return name + f".{say(call.column)}" * bool(call.column)


def _field(sheet: str, field: str, say: Say) -> str:
    return say(f"{sheet}.{field}").partition(".")[2]


def _called(call: Called, say: Say) -> str:
    subject = _subject(call, say)
    if call.worked:
        return " = ".join([subject, *filter(None, [how(call, say)]), _result(call.worked, say)])
    if call.value and isinstance(call.rule, Modifier):
        return f"{subject} = {_signed(call.value, call.rule)}"
    return subject


def _thrown(term: Term, throw: Throw) -> str:
    sides = sides_of(term)
    values = manner(term.sides, term.suffixes).values if term.suffixes else None

    def natural(face: int) -> str:
        return ("-1", "0", "+1")[face - 1] if sides is FATE else str(face)

    def counted(face: int) -> str:
        is_bounded = values and values[face] != shown_on(face, sides)
        return f"{natural(face)}→{values[face]}" if values and is_bounded else natural(face)

    def faces(group: list[list[int]]) -> str:
        return ", ".join("+".join(map(counted, die)) for die in group)

    parts = [faces(throw.kept)]
    if throw.dropped:
        parts.append(_("(dropped {faces})", faces=faces(throw.dropped)))
    if throw.rerolled:
        parts.append(_("(rerolled {faces})", faces=", ".join(map(natural, throw.rerolled))))
    return " ".join(parts)


def _rolled(roll: events.Rolled) -> str:
    throws = "; ".join(map(_thrown, roll.dice.terms, roll.throws))
    text = _("{dice} rolls {faces}", dice=dice_text(roll.dice), faces=throws)
    return text if throws == number_text(roll.total) else f"{text} = {number_text(roll.total)}"


def _changed(event: events.Changed, say: Say) -> str:
    change, amount, new = event.change, _result(event.amount, say), event.new.shown
    place = say(change.place.at.text)
    if event.who is not None:
        read = next(node for node in change.place.walk() if isinstance(node, Read))
        keys = "".join(f"[{key}]" for key in event.keys)
        place = f"{event.who}.{_field(read.sheet, read.field, say)}{say(keys)}"
    if change.verb == "set":
        return f"{place} = {_equation(event.amount, say)}" + f" → {new}" * (amount != new)
    sign = "+" if change.verb == "add" else "-"
    if event.old:
        return f"{place} = {event.old.shown} {sign} {amount} = {new}"
    fields = "" if event.fields is None else f" ({_listed(event.fields, say)})"
    return f"{place}: {sign} {amount}{fields}"


def _acted(event: events.Acted, rules: Ruleset) -> str:
    given = []
    for input, value in event.inputs:
        label = rules.label(input.path)
        if input.type in (FLAG, NUMBER):
            given.append(label if input.type == FLAG else f"{label} {value.shown}")
        elif value.shown:
            given.append(value.shown)
    text = _("{name}: {action}", name=event.who, action=rules.label(event.action.path))
    return f"{text} ({', '.join(given)})" if given else text
