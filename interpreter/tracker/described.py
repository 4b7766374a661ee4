"""Entries in a few words, for people."""

from contextlib import suppress
from typing import assert_never

from ..base.language import _
from ..base.problems import short
from ..model.expressions import Omitted
from ..model.steps import Do
from ..runtime.narration.labelling import labelled
from . import cards, entries, groups, queries
from .entries import Entry, Refused
from .state import State
from .value_names import label_of


def in_words(state: State, formula: str) -> str:
    machine = state.machine
    own = {group.name: group.label for group in groups.groups(state)}
    own |= {key: label_of(record, machine) for key, record in machine.named.items()}
    return labelled(formula, machine.rules, "words", own)


def run_in_words(state: State, formula: str) -> str:
    """A call goes by its label, with what it is given."""
    with suppress(Refused):
        if isinstance(body := queries.checked(state, formula).result.body, Do):
            given = (part.at.text for part in body.call.parts if not isinstance(part, Omitted))
            return _with(state.game.rules.label(body.call.path), in_words(state, ", ".join(given)))
    return in_words(state, formula)


def _with(label: str, given: str) -> str:
    return f"{label} ({given})" if given else label


def described(entry: Entry, state: State) -> str:
    """Whoever it names should be on the table in `state`."""
    rules = state.game.rules

    def named(*names: str) -> str:
        return in_words(state, ", ".join(names))

    if isinstance(entry, entries.Reply) and entry.secret:
        return _("a secret entry")
    match entry:
        case entries.Action(action, inputs):
            label = rules.label(f"actions.{action or 'action'}")
            return _with(label, named(*(inputs or {}).values()))
        case entries.Pass(who=who):
            return _("the end of the turn of {name}", name=named(who or ""))
        case entries.Answer(answer):
            text = named(answer) if isinstance(answer, str) else named(*answer or ())
            return _("the answer {answer}", answer=text or _("none"))
        case entries.Draw(names):
            return _("the draw of {names}", names=named(*names)) if names else _("a random draw")
        case entries.Dice(faces):
            return _("the dice {faces}", faces=" ".join(map(str, faces))) if faces else _("a roll")
        case entries.Continue() | entries.Begin():
            return _("going on with the fight")
        case entries.Rules():
            return _("the change of house rules")
        case entries.Finish():
            return _("finishing on automatic")
        case entries.Automatic(names, on) | entries.Typed(names, on):
            head = _("Automatic:") if isinstance(entry, entries.Automatic) else _("Real dice:")
            return _with(f"{head} {named(*names)}", _("yes") if on else _("no"))
        case entries.Set(place):
            return _("the change to {place}", place=", ".join(named(place).split(".")))
        case entries.Move(what):
            return _("the move of {name}", name=named(what))
        case entries.Give(condition, who) | entries.Clear(condition, who):
            label = condition if entry.marker else rules.label(f"conditions.{condition}")
            if isinstance(entry, entries.Give):
                return _("giving {condition} to {name}", condition=label, name=named(who))
            return _("clearing {condition} from {name}", condition=label, name=named(who))
        case entries.Add(side):
            return _("the latecomers of {side}", side=cards.side_label(state.game, side))
        case entries.Remove(who):
            return _("taking {name} off the table", name=named(who))
        case entries.Run(formula):
            return run_in_words(state, formula)
        case entries.Note(text, _who, erase):
            erased = _("the erasing of a note")
            return _("the note “{text}”", text=short(text or "")) if erase is None else erased
    assert_never(entry)
