"""What the game master's dialogs ask of a fight: a latecomer, or a procedure run."""

from collections.abc import Mapping
from dataclasses import replace

from ...authoring.encounters import Entrant, latecomer
from ...base.language import _
from ...model.types import CHARACTER, NUMBER
from ...tracker.entries import Add, Refused, Run
from ...tracker.prompts import callers
from ...tracker.session import Session
from ...tracker.views import Blank, Offer, Option
from ..requests import malformed
from .changes import figure


def add(session: Session, side: str, character: Entrant) -> None:
    taken = {one.name for kind in ("characters", "things") for one in session.names(kind)}
    axes = session.game.rules.sheets["character"].axes.values()
    fields = character.fields
    spot = {key: figure(session, str(fields[key])) for key in axes if fields.get(key)}
    character = replace(character, fields={**fields, **spot})
    session.play(Add(side, latecomer(character, taken, session.game.rules)))


def run(session: Session, name: str, inputs: Mapping[str, str]) -> None:
    if name not in [one.name for one in session.procedures]:
        raise malformed("name")
    rules, given = session.game.rules, dict(inputs)
    for input in rules.procedure(rules.calls[name]).inputs:
        text = given.get(input.name, "").strip()
        if not (text or input.choice.default):
            raise Refused(_("Fill in “{input}”.", input=rules.label(input.path)))
        given[input.name] = figure(session, text) if text and input.type == NUMBER else text
    session.play(Run(session.call(name, given)))


def procedures(session: Session) -> list[tuple[str, Offer]]:
    """Each with its group. One that other rules call is most often an inner working."""
    rules = session.game.rules
    called = callers(rules)
    groups = {name: "procedure" for name, path in rules.calls.items() if path not in called}
    groups |= {action.name: "action" for action in rules.actions}
    return [(groups.get(offer.name, "inner"), offer) for offer in session.procedures]


def procedure_inputs(session: Session, name: str) -> list[Blank]:
    """The first character may be a whole group, and any other record one of the catalog."""
    rules, blanks = session.game.rules, list(session.procedure_inputs(name))
    types = {one.name: one.type for one in rules.procedure(rules.calls[name]).inputs}
    first = next((one for one in blanks if types[one.name] == CHARACTER), None)

    def more(blank: Blank) -> list[Option]:
        if (type := types[blank.name]) == CHARACTER or type.kind != "record":
            groups = (one for one in session.groups if blank is first and one.members[1:])
            return [Option(one.name, one.label) for one in groups]
        return [
            Option(key, rules.label(at)) for key, at in rules.catalog.get(type.name, {}).items()
        ]

    return [replace(one, options=(*(one.options or ()), *more(one)) or None) for one in blanks]
