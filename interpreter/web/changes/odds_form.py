"""The lists that a question about odds is picked from. They open on what the change moves."""

from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product

from ...analysis.odds import Progress
from ...analysis.report.labels import Labels
from ...base.language import _
from ...base.problems import RulesError
from ...model.records import Record
from ...model.rules import Action, Procedure, Ruleset
from ...model.steps import Do, all_steps
from ...model.types import CHARACTER
from ...render.book.parts import capital
from ...runtime.machine import Machine
from ...runtime.suppliers import Seeded
from ...tracker.cards import key_figures
from ...tracker.value_names import label_of
from ..requests import Refusal
from ..selection import Selection
from .figures import Changes, Choice, Tries
from .inputs import Form, Picker
from .pacing import Work
from .sides import Sides
from .swaps import Swap

_MOST_ACTORS, _MOST_TRIED = 9, 40


@dataclass(frozen=True)
class Picks:
    actor: str
    action: str
    inputs: Mapping[str, str]
    figure: str


@dataclass
class Choices:
    picks: Picks
    actors: list[Choice]
    actions: list[Choice]
    inputs: list[Picker] = field(default_factory=list)
    figures: list[Choice] = field(default_factory=list)
    formula: str = ""  # empty if there is a refusal
    title: str = ""  # what the chart counts
    refusal: str = ""


def choices(
    asked: Selection, encounter: str, against: str, swap: Swap, picks: Picks
) -> Work[Choices]:
    """A pick that is absent or no longer possible gives way to the most telling one."""
    sides = Sides(asked, encounter, against, swap)

    def work(_progress: Progress) -> Generator[Choices | None, None, None]:
        machine = sides.after.machine(Seeded(0))
        if not (machine.characters and (possible := _possible(machine.rules))):
            raise Refusal(_("These rules have no action or no character to try."))
        yield None
        actors = [c for c in machine.characters if c.key == picks.actor] or machine.characters
        named = [action for action in possible if action.name == picks.action]
        compared = sides.both()
        old = compared.games[0].machine(Seeded(0)) if compared.games[1:] else None
        actor, action = yield from _opening(
            machine, old, compared.edits, actors[:_MOST_ACTORS], named or possible
        )
        before = _tried_in(old, actor, action, picks.inputs)
        yield _lists(Form(machine, actor), action, possible, picks, before)

    return work


def _lists(
    form: Form, action: Action, possible: Sequence[Action], picks: Picks, before: Changes = ()
) -> Choices:
    machine, actor, labels = form.machine, form.actor, Labels(form.machine.rules)
    barred = {offer.action: offer.refusal for offer in form.turn.offers()}
    groups = [_("Actions"), _("Procedures"), _("Not possible at the start")]
    places = {one: 2 if barred.get(one) else int(one not in barred) for one in possible}
    found = Choices(
        Picks(actor.key, action.name, {}, ""),
        [_actor(who, machine) for who in machine.characters],
        [
            Choice(one.name, labels.own(one.path), groups[places[one]], barred.get(one, ""))
            for one in sorted(possible, key=places.__getitem__)
        ],
    )
    try:
        if (pick := form.usual(action)) is None:
            why = barred.get(action) or "…"
            found.refusal = _("Not possible as the encounter opens ({why}).", why=why)
            return found
        found.inputs, pick = form.pickers(pick, picks.inputs)
        tries = Tries(machine, actor, pick)
        failure = "" if tries.changes else form.turn.refusal(pick) or _plainly(tries.errors[0])
        failure = next((one.fault for one in found.inputs if one.fault), failure)
    except RulesError as error:
        failure = _plainly(error)
    given = {one.name: one.value for one in found.inputs if not one.optional}
    found.picks = Picks(actor.key, action.name, given, picks.figure)
    if failure:
        found.refusal = _("Not possible with these choices ({why}).", why=failure)
        return found
    found.figures = tries.figures(before)
    figure = next((one for one in found.figures if one.value == picks.figure), found.figures[0])
    found.picks = Picks(actor.key, action.name, given, figure.value)
    found.formula = form.call(action, found.inputs)
    words = {"action": labels.own(action.path), "actor": capital(label_of(actor, machine))}
    found.title = _("{figure}, after “{action}” ({actor})", figure=figure.label, **words)
    return found


def _plainly(error: RulesError) -> str:
    if error.problems[0].code == "none-value":  # such as a wound to tend, or a hold to break
        return _("it needs something that is not there as the encounter opens")
    return error.problems[0].message


def _actor(who: Record, machine: Machine) -> Choice:
    return Choice(
        who.key, label_of(who, machine), machine.rules.label(f"sides.{machine.read(who, 'side')}")
    )


def _possible(rules: Ruleset) -> list[Action]:
    """A character's procedures too, as actions that need nothing. In some games, a blow is one."""
    steps = (step for action in rules.actions for step in all_steps(action.steps))
    called = {step.body.call.path for step in steps if isinstance(step.body, Do)}
    found = [
        Action(p.path, p.span, p.inputs, p.type, p.steps, (), (), frozenset(), None)
        for p in rules.rules.values()
        if type(p) is Procedure and p.inputs and p.inputs[0].type == CHARACTER
    ]
    return [*rules.actions, *sorted(found, key=lambda procedure: procedure.path not in called)]


def _opening(
    machine: Machine,
    old: Machine | None,
    edits: Sequence[str],
    actors: Sequence[Record],
    actions: Sequence[Action],
) -> Generator[None, None, tuple[Record, Action]]:
    """One that the change is written in or is seen to move, else one that harms a foe."""
    edited = [a for a in actions if any(f"{path}.".startswith(f"{a.path}.") for path in edits)]
    edited = [one for one in edited if one in machine.rules.actions]
    key, allowed, telling, tried = key_figures(machine.rules)[:1], [], [], 0
    for action, who in product(dict.fromkeys([*edited, *actions]), actors):
        form, pick = Form(machine, who), None
        with suppress(RulesError):
            pick = form.usual(action)
        if pick is None:
            continue
        if action in edited or not actions[1:]:
            return who, action
        allowed.append((who, action))
        if not form.aims_at_foe(pick):
            continue
        tries, tried = Tries(machine, who, pick), tried + 1
        before = _tried_in(old, who, action, {})
        if any(one.who != who.key and one.name in key for one in tries.moved(before)):
            telling.append((who, action))
            if before != tries.changes:
                return who, action
        if telling and (tried >= _MOST_TRIED or action not in machine.rules.actions):
            break
        yield None
    return next(iter(telling or allowed), (actors[0], actions[0]))


def _tried_in(
    old: Machine | None, who: Record, action: Action, inputs: Mapping[str, str]
) -> Changes:
    """Under the rules before the change. Nothing, if it can't be done there."""
    if not (old and (actor := old.named.get(who.key))):
        return ()
    form = Form(old, actor)
    with suppress(RulesError):
        for same in _possible(old.rules):
            if same.path == action.path and (pick := form.usual(same)):
                return Tries(old, actor, form.pickers(pick, inputs)[1] if inputs else pick).changes
    return ()
