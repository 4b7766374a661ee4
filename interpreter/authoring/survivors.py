"""Writes those who are left as an encounter."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..base.language import _
from ..game.game import Game
from ..loading.file_names import reference_to
from ..model.records import Record
from ..runtime.machine import Machine
from ..syntax.yaml.writer import Styled, Writer
from ..tracker.cards import character, is_lost
from ..tracker.entries import Refused
from ..tracker.session import Session
from ..tracker.value_names import EVERYBODY, label_of
from ..tracker.views import Option
from .records import Records, afresh, written_name


def left_out(session: Session, also: Sequence[str] = ()) -> list[Option]:
    machine = session.for_the_next_fight()[1]
    return [Option(who.key, label_of(who, machine)) for who in lost(machine, also)]


def lost(machine: Machine, also: Sequence[str]) -> list[Record]:
    """Those who are lost for good, and not named in `also`."""
    kept = machine.characters if EVERYBODY in also else [character(machine, n) for n in also]
    return [who for who in machine.characters if who not in kept and is_lost(machine, who)]


def survivors(session: Session, folder: Path, also: Sequence[str] = ()) -> str:
    """An encounter, to be written in `folder`, of all but those who are `left_out`."""
    game, machine = session.for_the_next_fight()
    gone = lost(machine, also)
    left = [who for who in machine.characters if who not in gone]
    if not left:
        raise Refused(_("Everybody is out. Name those to keep after the word with."))
    with afresh(machine):
        return _encounter(machine, game, left, folder)


def as_party(session: Session, folder: Path, side: str, title: str, also: Sequence[str]) -> str:
    """A party of one side, less those who are `left_out`. It names the game alone."""
    game, machine = session.for_the_next_fight()
    gone = lost(machine, also)
    left = [who for who in machine.characters if who.side == side and who not in gone]
    with afresh(machine):
        records = Records(machine, left, {who.key for who in left}, placed=False)
        tree: dict[str, Any] = {
            "party": title,
            "rules": Styled([reference_to(game.layers[0].source.id, folder)], inline=True),
            **({"things": shared} if (shared := records.things()) else {}),
            "characters": {written_name(who): records.fields(who) for who in left} or None,
        }
    return "\n".join(Writer().block(tree)) + "\n"


def _encounter(machine: Machine, game: Game, left: list[Record], folder: Path) -> str:
    things = [key for key, record in machine.named.items() if record.sheet != "character"]
    records = Records(machine, left, {*things, *(who.key for who in left)})
    sides: dict[str, dict[str, Any]] = {}
    for who in left:
        sides.setdefault(who.side, {})[written_name(who)] = records.fields(who)
    tree: dict[str, Any] = {
        "encounter": _("After: {title}", title=game.title),
        "rules": [reference_to(layer.source.id, folder) for layer in game.layers[:-1]],
        **({"things": shared} if (shared := records.things()) else {}),
        "sides": sides,
    }
    lines = [*Writer().block(tree), f"  # {_('Add the next opponents here, as another side.')}"]
    return "\n".join(lines) + "\n"
