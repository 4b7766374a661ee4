"""Puts what the engine is waiting for into words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ..base.language import _
from ..base.problems import RulesError
from ..game.game import Game
from ..model.dice import FATE
from ..model.expressions import Tally
from ..model.numbers import number_text
from ..model.records import Record
from ..model.rules import Action, Procedure, Ruleset
from ..model.steps import Do, Step, all_steps
from ..model.types import CHARACTER
from ..model.values import tried
from ..runtime import fight
from ..runtime.machine import Machine
from ..runtime.piles import Pile
from ..runtime.suppliers import Question
from ..runtime.turns import Turn
from ..runtime.working.events import Acted, Called, Corrected, Stepped
from . import answers
from .cards import side_label
from .value_names import label_of
from .views import Offer, Prompt


def _who(who: Record | None, rules: Ruleset) -> tuple[str, str]:
    return (who.key, CHARACTER.shown(who, rules)) if who else ("", "")


def turn(turn: Turn) -> Prompt:
    rules = turn.rules
    name, label = _who(turn.actor, rules)
    offers = tuple(
        Offer(action.name, rules.label(action.path), rules.notes.get(action.path, ""), refusal)
        for action, refusal in turn.offers()
    )
    secret = turn.machine.tracer.secret
    suggestion = "" if secret else _suggestion(turn)
    text = _("What does {name} do?", name=label)
    return Prompt("turn", text, name, label, secret, offers, suggestion)


def _suggestion(turn: Turn) -> str:
    try:
        picked = turn.automatic()
    except RulesError:  # a failing preference must not stop somebody who chooses for themselves
        return ""
    if picked is None:
        return _("pass")
    rules = turn.rules
    inputs = [
        input.type.shown(picked.arguments[input.name], rules)
        for input in picked.action.inputs[1:]
        if input.name in picked.arguments and (input.choice.limits or not input.choice.default)
    ]
    return rules.label(picked.action.path) + (f" ({', '.join(inputs)})" if inputs else "")


def question(question: Question) -> Prompt:
    blank = answers.blank_for(question)
    name, label = _who(question.who, question.rules)
    suggestion = question.type.shown(question.default, question.rules)
    suggestion = _("none") if question.several and not question.default else suggestion
    if question.secret:  # or Enter would give the answer away
        blank, suggestion = replace(blank, default=None, ticked=()), ""
    return Prompt("question", question.text, name, label, question.secret, (), suggestion, blank)


def dice(machine: Machine, count: int, sides: int) -> Prompt:
    name, label, words = _roller(machine)
    text = _("{name} rolls {dice}: {purpose}", dice=f"{count}d{sides}", **words)
    if machine.primitives.is_rerolling:
        text = _("{name} rerolls {dice}: {purpose}", dice=f"{count}d{sides}", **words)
    prompt = Prompt("dice", text, name, label, machine.tracer.secret, count=count, sides=int(sides))
    is_mute = prompt.secret or machine.records.filling
    stakes = [] if is_mute else [_concerned(machine), *_needed(machine)]
    return replace(prompt, fate=sides is FATE, stakes=" ".join(filter(None, stakes)))


def _since(machine: Machine) -> int:
    """Where on the stack a correction starts, which has nothing to do with what it interrupts."""
    stack = machine.tracer.stack
    return max((n for n, note in enumerate(stack) if note.kind == "correction"), default=0)


def _concerned(machine: Machine) -> str:
    """The other character that the nearest procedure or action was given."""
    roller = machine.tracer.roller(since := _since(machine))
    others = {label_of(one, machine): one for one in machine.characters if one is not roller}
    for note in reversed(machine.tracer.stack[since:]) if roller else ():
        match note.event:
            case Called(Procedure(), values):
                names = [value.shown for value in values if value.type == CHARACTER]
            case Acted(_action, who, inputs):
                names = [who, *(value.shown for _input, value in inputs if value.type == CHARACTER)]
            case _:
                continue
        if roller and (name := next(filter(others.get, names), None)):
            is_friend = others[name].side == roller.side
            return _("On {name}.", name=name) if is_friend else _("Against {name}.", name=name)
    return ""


def _needed(machine: Machine) -> Iterator[str]:
    notes = machine.tracer.stack[_since(machine) :]
    steps = [note.event for note in notes if isinstance(note.event, Stepped)]
    least, most = (one and tried(one, None) for one in (steps and steps[-1].needs) or (None, None))
    bounds = [] if least is None else [_("{number} or more", number=number_text(least))]
    bounds += [] if most is None else [_("{number} or less", number=number_text(most))]
    for bound in bounds:
        if tally := _tally(machine.rules, steps[-1].step):
            yield _("{tally} needed: {bound}.", tally=tally[:1].upper() + tally[1:], bound=bound)
        else:
            yield _("Needs {bound}.", bound=bound)


def _tally(rules: Ruleset, step: Step) -> str:
    """What the step's dice count, if that is one thing and not their faces."""
    rolls = (one for formula in step.formulas for one in formula.walk() if isinstance(one, Tally))
    dice = (rules.dice[name] for roll in rolls for name in roll.parts[1].type.words)
    labels = {rules.label(path) for die in dice for path in die.tallies}
    return labels.pop() if len(labels) == 1 else ""


def draw(machine: Machine, count: int, pile: Pile) -> Prompt:
    name, label, words = _roller(machine)
    text = _(
        "{name} draws {count} from {size}: {purpose}", count=count, size=len(pile.items), **words
    )
    blank = answers.piled(pile, count, count)
    return Prompt("draw", text, name, label, machine.tracer.secret, answer=blank, count=count)


def _roller(machine: Machine) -> tuple[str, str, dict[str, str]]:
    if machine.records.filling:
        owner, field = machine.records.filling
        field = machine.rules.label(f"sheets.{owner.sheet}.{field}")
        purpose = f"{label_of(owner, machine)}, {field}"
        return "", "", {"name": _("The game master"), "purpose": purpose}
    name, label = _who(machine.tracer.roller(_since(machine)), machine.rules)
    return name, label, {"name": label or _("The game master"), "purpose": _purpose(machine)}


def _purpose(machine: Machine) -> str:
    """The step that rolls, with a procedure if the step says little, then the action."""
    rules, stack = machine.rules, machine.tracer.stack
    began = [n for n, note in enumerate(stack) if note.kind in ("action", "correction")]
    notes = [note for note in stack[max(began, default=0) :] if note.path not in ("", "result")]
    action, procedures, steps = (
        [note.path for note in notes if note.kind == kind]
        for kind in ("action", "procedure", "step")
    )
    named = [rules.label(path) for path in (*procedures[-1:], *steps[-1:])]
    if steps and steps[-1] in rules.labels:
        # A roll that many procedures share, and that has only its own name, goes by its caller's.
        vague = len({name.casefold() for name in named}) == 1 and procedures[1:]
        caller = procedures[-2:-1] if vague and callers(rules)[procedures[-1]] > 1 else []
        named = [rules.label(path) for path in (*caller, steps[-1])]
    during = [rules.label(path) for path in action]
    parts = {name.casefold(): name for name in named}
    if not parts or list(parts) == [name.casefold() for name in during]:
        subjects = [note.event.subject for note in stack if isinstance(note.event, Corrected)]
        return "".join(during or subjects[-1:]) or _("a formula")
    text = ", ".join(parts.values()) + "".join(f" ({name})" for name in during)
    return text[:1].upper() + text[1:]


def callers(rules: Ruleset) -> Counter[str]:
    """How many rules call each procedure."""
    found = Counter(path for one in rules.fights for path in (one.start, one.round, one.corrected))
    for rule in rules.rules.values():
        steps = all_steps(rule.steps) if isinstance(rule, Procedure) else ()
        found.update({step.body.call.path for step in steps if isinstance(step.body, Do)})
    return found


def over(machine: Machine, game: Game, outcome: fight.Outcome) -> Prompt:
    if not outcome.rounds and len({who.side for who in machine.characters}) == 1:
        text = _("There is nobody to fight.")
    elif outcome.winner is None:
        text = _("The fight ends in a draw in round {number}.", number=outcome.rounds)
    else:
        side = side_label(game, outcome.winner)
        text = _("Victory for {side} in round {number}.", side=side, number=outcome.rounds)
    return Prompt("over", text, can_continue=not fight.finished(machine))


def procedures(rules: Ruleset) -> tuple[Offer, ...]:
    """Actions too. Inner workings come last: they have no label, or other rules call them."""
    called = callers(rules)
    calls = [call for call in rules.calls.items() if rules.is_a(call[1], Procedure)]
    calls.sort(
        key=lambda c: (c[1] not in rules.labels, c[1] in called, not rules.is_a(c[1], Action))
    )
    return tuple(Offer(name, rules.label(path), rules.notes.get(path, "")) for name, path in calls)
