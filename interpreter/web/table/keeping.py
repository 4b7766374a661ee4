"""What is carried from one fight to the next: a party, or the survivors."""

from dataclasses import dataclass

from ...authoring.keeping.keep import Outdated, keep, planned
from ...authoring.survivors import as_party, survivors
from ...base.language import _
from ...render.keeping import remarks
from ...tracker.session import Session
from ...tracker.views import Option
from .. import folder
from ..selection import Bench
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


def preview(session: Session, also: list[str]) -> Preview:
    try:
        found = planned(session, also, folder.root()) if session.game.parties else []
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


def write_back(session: Session, also: list[str]) -> str:
    titles = (parties.title_of(one.text) for one in keep(session, also, folder.root()))
    return _("Kept for the next fight: {names}.", names=", ".join(titles))


def write_party(session: Session, side: str, title: str, also: list[str]) -> None:
    name = parties.name_for(title)
    game = session.for_the_next_fight()[0]
    house_rules = [one.source.id for one in game.layers if one.kind == "house_rule"]
    parties.write(name, as_party(session, folder.root(), side, title, also), "", house_rules)


def write_survivors(session: Session, name: str, also: list[str]) -> bool:
    """Writes them, and says if the file loads: it may name a house rule that is not saved."""
    folder.write(name, survivors(session, folder.inside(name).parent, also), "")
    return Bench(name).examine().game is not None
