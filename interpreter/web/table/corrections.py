"""What the game master's dialogs ask of a fight: a field set, a latecomer, a procedure run."""

from collections.abc import Mapping
from contextlib import suppress

from ...authoring.encounters import Entrant, latecomer
from ...model.types import TEXT
from ...tracker.entries import Add, Run, Set
from ...tracker.session import Session
from ...tracker.views import Offer
from ..requests import malformed


def correct(session: Session, place: str, value: str, is_text: bool) -> None:
    """A text is typed as it reads, and not as a formula."""
    if is_text and '"' in value:  # the session quotes any other text
        with suppress(ValueError):  # and refuses one that no quotes can hold
            value = TEXT.as_formula(value, session.game.rules)
    session.play(Set(place, value))


def add(session: Session, side: str, character: Entrant) -> None:
    taken = {one.name for kind in ("characters", "things") for one in session.names(kind)}
    session.play(Add(side, latecomer(character, taken, session.game.rules)))


def run(session: Session, name: str, inputs: Mapping[str, str]) -> None:
    if name not in [one.name for one in session.procedures]:
        raise malformed("name")
    session.play(Run(session.call(name, inputs)))


def procedures(session: Session) -> list[tuple[str, Offer]]:
    """Each with its group. One with no label is most often an inner working."""
    rules = session.game.rules
    groups = {name: "procedure" for name, path in rules.calls.items() if path in rules.labels}
    groups |= {action.name: "action" for action in rules.actions}
    return [(groups.get(offer.name, "inner"), offer) for offer in session.procedures]
