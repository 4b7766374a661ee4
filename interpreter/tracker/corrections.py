"""The entries by which the game master changes the fight, at any prompt."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import assert_never

from ..base.edition import is_format_1
from ..base.language import _
from ..base.names import name_of
from ..base.problems import RulesError
from ..model.records import Record
from ..model.rules import Procedure, Query
from ..model.steps import Work
from ..model.types import NUMBER, Type
from ..model.values import MISSING
from ..runtime.turns import Refusal
from ..runtime.working.events import Corrected
from . import cards, groups, latecomers, queries, spellings
from .described import in_words, run_in_words
from .entries import Add, Clear, Correction, Give, Move, Refused, Remove, Run, Set
from .journal import Journal
from .places import place_shown
from .state import State
from .value_names import choose, label_of, matches


def apply(state: State, entry: Correction, journal: Journal) -> None:
    """The journal keeps it with its names in full, so that it means the same ever after."""
    machine = state.machine
    match entry:
        case Set(place, value):
            for one in _settings(state, place.strip(), value.strip()):
                _set(state, *one)
        case Move():
            _move(state, entry)
        case Give() | Clear():
            name, holders = groups.members(state, entry.who)
            entry = journal.amend(_spelt_out(state, replace(entry, who=name)))
            if isinstance(entry, Clear):  # in a group, from those who have it
                holders = [c for c in holders if entry.condition in c.conditions] or holders[:1]
            for who in holders:
                _change_condition(state, entry, who)
        case Add(side):
            sides = {name_of(one.name): one.name for one in cards.names(state, "sides")}
            _add(state, journal.amend(replace(entry, side=sides.get(name_of(side), side.strip()))))
        case Remove():
            name, leaving = groups.members(state, entry.who)
            journal.amend(Remove(name))
            for who in leaving:
                machine.leave(who)
                text = _("takes {name} out of the fight", name=label_of(who, machine))
                machine.tracer.add(note(text))
        case Run(formula):
            for text in groups.each(state, formula.strip()):
                _run(state, text)
        case _:
            assert_never(entry)
    if (path := machine.rules.fights[0].corrected) and not isinstance(entry, Run):
        _follow(state, machine.rules.procedure(path))


def _follow(state: State, procedure: Procedure) -> None:
    with state.machine.guard():
        state.machine.compiled(procedure)(*[MISSING] * len(procedure.inputs))


def _spelt_out(state: State, entry: Give | Clear) -> Give | Clear:
    who, name = entry.who, _named(state, "conditions", entry.condition, _("a condition"))
    if isinstance(entry, Clear):
        return Clear(name, who)
    timer, timers = entry.timer, cards.names(state, "timers")
    if timer is not None:
        timer = timer_named(state, timer)
    elif entry.for_ and len(timers) > 1:
        raise Refused(_("Say what it counts: {timers}.", timers=", ".join(t.name for t in timers)))
    return Give(name, who, entry.for_, timer)


def timer_named(state: State, text: str) -> str:
    return _named(state, "timers", text, _("a timer"))


def _named(state: State, kind: str, text: str, what: str) -> str:
    known = cards.names(state, kind)
    others = () if matches(text, known) else spellings.spelt_in(state.game.rules, kind, text)
    return choose(text, [*others, *known], what)


def note(text: str) -> Corrected:
    return Corrected(_("Game master: {text}", text=text), text)


@contextmanager
def _logged(state: State, text: str) -> Iterator[Corrected]:
    """What follows is told under one line of the game master's."""
    state.machine.tracer.open(told := note(text))
    yield told
    state.machine.tracer.close()


def _run(state: State, formula: str) -> None:
    query = queries.checked(state, formula)
    try:
        with _logged(state, formula if is_format_1() else run_in_words(state, formula)) as told:
            result = state.machine.run(query)
    except RulesError as error:
        if isinstance(error.__cause__, Refusal):  # which is no fault in the rules
            raise Refused(f"{error.__cause__.plainly}.") from None
        raise
    if isinstance(query.result.body, Work):
        told.text += f" = {query.type.shown(result, state.game.rules)}"


def _settings(state: State, place: str, value: str) -> list[tuple[str, str]]:
    """If a group owns the place, one for each member, who is then the group in the value too."""
    for group in groups.named_in(state, place.partition(".")[0]) if "." in place else ():
        if group.name not in state.game.rules.values:
            put = groups.put
            return [(put(place, group, key), put(value, group, key)) for key in group.members]
    return [(place, value)]


def _set(state: State, place: str, value: str) -> None:
    rules, read = state.game.rules, queries.checked(state, place)
    if fields := ", ".join(queries.sources(rules, read)):
        words = {"place": place, "fields": fields}
        raise Refused(_("{place} is worked out, so change what it comes from: {fields}.", **words))
    change = _change(state, place, queries.as_typed(value, read.type), read.type)
    with queries.refusing():
        before, body = queries.shown(state, read), read.result.body
        who, _dot, field = place.partition(".")
        record = state.machine.named.get(who)
        is_labelled = record and f"sheets.{record.sheet}.{field}" in rules.labels
        if isinstance(body, Work) and (is_labelled or not is_format_1()):
            place = place_shown(state.machine, body.value)
        with _logged(state, place) as told:
            state.machine.run(change)
        after = queries.shown(state, read)
    if not is_format_1():
        before, after = before or _("none"), after or _("none")
    text = _("{place} is now {after} (was {before})", place=place, after=after, before=before)
    told.text = note(text).text


def _move(state: State, entry: Move) -> None:
    """Along both axes at once, so that nothing ever stands at the corner between."""
    rules, what = state.game.rules, queries.checked(state, entry.what)
    axes = rules.sheets[what.type.name].axes if what.type.kind == "record" else {}
    if not axes:
        raise Refused(_("{name} has no place on the map.", name=in_words(state, entry.what)))
    goal = {f"{entry.what}.{axes[a]}": n for a, n in zip("xy", entry.to, strict=True) if a in axes}
    name = queries.shown(state, what)
    with queries.refusing(), _logged(state, name) as told:
        for place, number in goal.items():
            state.machine.run(_change(state, place, f"{number:.3f}", NUMBER))
        spot = "; ".join(queries.shown(state, queries.checked(state, place)) for place in goal)
    told.text = note(_("moves {name} to ({spot})", name=name, spot=spot)).text


def _change(state: State, place: str, to: str, type: Type) -> Query:
    """On a list, `+=` and `-=` also take a single item."""
    try:
        return queries.checked(state, queries.step({"set": place, "to": to}))
    except Refused:
        found = re.fullmatch(re.escape(place) + r" ([-+]) \(([^[].*)\)", to)
        if not (found and type.kind == "list"):
            raise
    verb, where = ("add", "to") if found[1] == "+" else ("subtract", "from")
    return queries.checked(state, queries.step({verb: found[2], where: place}))


def _change_condition(state: State, entry: Give | Clear, who: Record) -> None:
    machine = state.machine
    label = machine.rules.label(f"conditions.{entry.condition}")
    words = {"condition": label, "name": label_of(who, machine)}
    if isinstance(entry, Give):
        keys = {"give": entry.condition, "to": who.key, "for": entry.for_, "timer": entry.timer}
        text = _("gives {condition} to {name}", **words)
    elif entry.condition in who.conditions:
        keys = {"clear": entry.condition, "from": who.key}
        text = _("clears {condition} from {name}", **words)
    else:
        words |= {} if entry.who == who.key else {"name": entry.who}
        raise Refused(_("{name} does not have {condition}.", **words))
    query = queries.checked(state, queries.step(keys))
    with _logged(state, text):
        machine.run(query)


def _add(state: State, entry: Add) -> None:
    machine = state.machine
    with queries.refusing():
        entrants = state.game.entrants(entry.side, entry.characters, machine.names)
        if not (entry.side and entrants):
            raise Refused(_("Say who comes, and on which side."))
        machine.enter(entrants)
        machine.roll_up(entrants)
    keys = [entrant.key for entrant in entrants]
    names = ", ".join(label_of(machine.named[key], machine) for key in keys)
    side = cards.side_label(state.game, entry.side)
    with _logged(state, _("adds {names} to {side}", names=names, side=side)):
        listed = entry.start and queries.checked(state, f"[{', '.join(keys)}]").result.formulas[0]
        if listed and (welcome := latecomers.welcome(machine.rules, listed)):
            _follow(state, welcome)
    if entry.start and (fields := latecomers.left_unset(machine.rules)):
        places = ", ".join(f"{keys[0]}.{field}" for field in fields)
        machine.tracer.add(note(_("still to set by hand for a latecomer: {places}", places=places)))
