"""One change to a sheet in a fight: how a value is spelt for it, and how it is made."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ...authoring.records import if_unsaid
from ...base.language import _
from ...model.records import Record
from ...model.types import NUMBER, TEXT, Type
from ...runtime.machine import Machine
from ...syntax.yaml.writer import Value, Writer
from ...tracker.entries import Refused, Set
from ...tracker.session import Session

_DEEPEST = 6  # records within records, which may well lead back to the first


@dataclass(frozen=True)
class Change:
    place: str
    value: str = ""  # a formula, or with `typed`, what somebody typed
    do: str = "set"  # or typed, add, remove (the item of that number), or take (an item of a list)
    instead: str = ""  # what is left in the place of one that is taken


def spelt(machine: Machine, value: Any, type: Type) -> str:
    with suppress(ValueError):  # a text that no quotes can hold
        written = _written(machine, value, type, 0)
        return written if isinstance(written, str) else Writer().flow(written)
    return "none"


def _written(machine: Machine, value: Any, type: Type, depth: int) -> Value:
    """As a step sets it. Only what differs is said, since one field may fill another."""
    if type.kind == "by":
        return {word: _written(machine, item, type.of, depth) for word, item in value.items()}
    if type.kind == "list":
        return [_written(machine, item, type.of, depth) for item in value]
    if not isinstance(value, Record) or value.key:
        return type.as_formula(value, machine.rules)
    written: dict[str, Value] = {"like": value.entry, "label": value.origin.label}
    written = {key: text for key, text in written.items() if text}
    for field, held, kind in machine.rules.stored_in(value) if depth < _DEEPEST else ():
        stored = machine.rules.stored(value.sheet, field)
        if stored and (kind.holds_records or held != if_unsaid(machine, value, stored)):
            written[field] = _written(machine, held, kind, depth + 1)
    return written


def correct(session: Session, asked: Change) -> str:
    """Says so if a bound stopped it."""
    place, value = asked.place, asked.value
    if asked.do == "add":
        value = f"{place} + [{value}]" if value.startswith("[") else f"{place} + ({value})"
    elif asked.do == "remove":
        numbers = (n + 1 for n, _item in enumerate(session.evaluate(place)))
        value = f"[{', '.join(f'{place}[{n}]' for n in numbers if str(n) != value)}]"
    elif asked.do == "take":
        source, _bracket, number = value.removesuffix("]").rpartition("[")
        session.play(Set(place, value))
        left = Change(value, asked.instead) if asked.instead else Change(source, number, "remove")
        return correct(session, left)
    elif asked.do == "typed":
        return _typed(session, place, value)
    session.play(Set(place, value))
    return ""


def figure(session: Session, text: str) -> str:
    """The formula for a number, a sum or a roll that was typed in a box."""
    rules = session.game.rules
    with suppress(ValueError):
        return NUMBER.shown(NUMBER.parse(text, rules), rules)
    with suppress(Refused):
        session.type_of(f"0 + ({text})")
        return text
    raise Refused(_('"{text}" is not a number.', text=text[:80]))


def adjust(session: Session, place: str, sign: str, amount: str) -> None:
    """`place` may be a group's. Without a sign, it is set to the amount."""
    amount = figure(session, amount)
    session.play(Set(place, f"{place} {sign} ({amount})" if sign else amount))


def _typed(session: Session, place: str, text: str) -> str:
    """A text is typed as it reads. A number or dice may be a formula."""
    rules, type, value, wanted = session.game.rules, session.type_of(place), text, None
    with suppress(ValueError):
        wanted = text if type == TEXT else type.parse(text, rules)
        value = type.as_formula(wanted, rules)
    try:
        session.play(Set(place, value))
    except Refused:
        if wanted is not None:
            raise
        if type.kind == "dice":
            raise Refused(_('"{text}" is not dice, such as 1d10+3.', text=text[:80])) from None
        figure(session, text)
        raise
    if type == NUMBER and wanted not in (None, session.evaluate(place)):
        return _("The rules stop it at {value}.", value=session.value(place))
    return ""
