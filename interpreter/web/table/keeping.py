"""What is carried from one fight to the next: a party, or the survivors."""

from dataclasses import dataclass

from ...authoring.keeping.keep import Kept, Outdated, carried_out, planned
from ...authoring.revisions import rules_in, with_rules
from ...authoring.survivors import as_party, survivors
from ...base.language import _
from ...render.keeping import remarks
from ...tracker.session import Session
from ...tracker.views import Option
from .. import folder, offered
from ..requests import Refusal
from ..selection import Bench, Selection
from ..setup import parties


@dataclass(frozen=True)
class Keeping:
    """What `keep` would do to one party."""

    title: str
    changes: dict[str, list[str]]
    remarks: list[str]
    lost: list[Option]
    strangers: list[Option]
    is_current: bool


@dataclass(frozen=True)
class Preview:
    parties: list[Keeping]
    obstacle: str = ""  # after which only a new party can be written


def preview(session: Session, asked: Selection, also: list[str]) -> Preview:
    try:
        found = _planned(session, asked, also) if session.game.parties else []
    except Outdated as error:
        return Preview([], error.why)
    shown = [
        Keeping(
            parties.title_of(one.text),
            one.changes,
            [*remarks(one)],
            [who for who in one.optional if who.label in one.lost],
            [who for who in one.optional if who.label not in one.lost],
            folder.reader().read(str(one.path)) == one.text,
        )
        for one in found
    ]
    return Preview(shown)


def write_back(session: Session, asked: Selection, also: list[str]) -> str:
    kept = carried_out(session, _planned(session, asked, also), folder.root())
    titles = (parties.title_of(one.text) for one in kept)
    return _("Kept for the next fight: {names}.", names=", ".join(titles))


def write_party(session: Session, asked: Selection, side: str, title: str, also: list[str]) -> None:
    name, text = parties.name_for(title), as_party(session, folder.root(), side, title, also)
    folder.write(name, _lasting(session, asked, name, text), "")


def _planned(session: Session, asked: Selection, also: list[str]) -> list[Kept]:
    """A fight has its own copy of the rules, but the next will read them from the disk."""
    found, game = planned(session, also, folder.root()), session.for_the_next_fight()[0]
    for party, kept in zip(game.parties, found, strict=True):
        name = offered.game_name(party.source.id)
        if kept.text != party.source.text and not parties.naming(name, kept.text, ()):
            own = rules_in(party.source.text)
            kept.text = _lasting(session, asked, name, with_rules(kept.text, own))
            kept.house_rules = rules_in(kept.text)[len(own) :]
    return found


def _lasting(session: Session, asked: Selection, name: str, text: str) -> str:
    """A house rule that was played unsaved may have been saved since, under any name."""
    layers = [one for one in session.for_the_next_fight()[0].layers if one.kind == "house_rule"]
    for house_rules in ([one.source.id for one in layers], asked.bench().house_rules):
        if named := parties.naming(name, text, house_rules):
            return named
    raise Refusal(
        _(
            "Nothing is written yet: the party needs rules that are not saved as this fight has "
            "them. Save them under Rules and leave them in force, then keep the party."
        )
    )


def write_survivors(session: Session, name: str, also: list[str]) -> bool:
    """Writes them, and says if the file loads: it may name a house rule that is not saved."""
    folder.write(name, survivors(session, folder.inside(name).parent, also), "")
    return Bench(name).examine().game is not None
