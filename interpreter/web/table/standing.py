"""How a fight stands: all that the page shows of it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import file_digest
from pathlib import Path

from ...authoring.encounters import mapped_sheets
from ...base.language import _
from ...base.problems import RulesError
from ...model.effects import changeable
from ...model.types import NUMBER
from ...render.tracker import scene_figures
from ...tracker.cards import key_figures
from ...tracker.entries import Refused
from ...tracker.session import Session
from ...tracker.views import Option
from .. import folder, offered
from . import log

_MOST_MARKS = 40  # in one of the scene's lists
_NAMED = ("sides", "conditions", "timers", "catalog")  # for corrections, with the things


@dataclass(frozen=True)
class Mark:
    """A thing that is not a character, but has a place on the map."""

    name: str  # a formula
    label: str
    position: list[float]
    axes: Mapping[str, str]


class Standing:
    def __init__(self, session: Session, whole_log: bool, said: str = "") -> None:
        assert session.path
        game, first = session.game, 0 if whole_log else max(0, len(session.chapters) - log.RECENT)
        self.save = session.path.relative_to(folder.root()).as_posix()
        self.version = version(session.path)
        self.title, self.game = session.title, offered.game_name(game.layers[0].source.id)
        scene = [Option("scene", _("Scene"))] if game.rules.sheets["scene"].fields else []
        things = (*scene, *(one for one in session.names("things") if one.name != "scene"))
        self.names = {kind: session.names(kind) for kind in _NAMED} | {"things": things}
        self.axes, self.marks = game.rules.sheets["character"].axes, list(_marks(session))
        self.round, self.prompt, self.cards = session.round, session.prompt, session.cards
        self.order, self.would_pass = session.order, session.prompt.suggestion == _("pass")
        self.groups, self.notes = session.groups, [one._asdict() for one in session.jottings]
        self.measures, self.unit = game.rules.fights[0].map, game.rules.labels.get("fight.map", "")
        self.scene = scene_figures(session)
        self.can_undo, self.can_redo = session.can_undo, session.can_redo
        self.log, self.has_earlier = log.story(session, first), first > 0
        self.notice = session.take_notice()
        self.said = said  # about the change just made


def numbers(session: Session) -> list[tuple[Option, list[str]]]:
    """A character's stored numbers, each with the key figures that it is the way to change."""
    rules, sheet = session.game.rules, session.game.rules.sheets["character"]
    found = {name: [name] for name in sheet.slots if sheet.fields[name] == NUMBER}
    moving = changeable(rules)
    for name in key_figures(rules):
        rule = rules.rules.get(sheet.path(name))
        reads = [f for s, f in moving & rule.effects.reads if s == sheet.name] if rule else []
        if name not in sheet.slots and len(reads) == 1 and reads[0] in found:
            found[reads[0]].append(name)
    return [(Option(name, rules.label(sheet.path(name))), keys) for name, keys in found.items()]


def version(path: Path | None) -> str:
    """By its content, which is all that two copies in a browser's storage have in common."""
    if not (path and path.is_file()):
        return ""
    with path.open("rb") as file:
        return file_digest(file, "blake2b").hexdigest()[:32]


def _marks(session: Session) -> Iterator[Mark]:
    """The encounter's things, then those with no name that the scene holds."""
    rules = session.game.rules
    for sheet, holders in mapped_sheets(rules).items():
        axes = rules.sheets[sheet].axes
        places = [key for key, type in session.game.setup.names.items() if type.name == sheet]
        with suppress(Refused, RulesError):  # the fight must be shown, whatever formula fails
            for field, is_list in holders.items():
                count = len(session.evaluate(f"scene.{field}")[:_MOST_MARKS]) if is_list else 0
                items = [f"scene.{field}[{number + 1}]" for number in range(count)]
                for place in items if is_list else [f"scene.{field}"]:
                    places += [place] if (one := session.evaluate(place)) and not one.key else []
            for place in places:
                spot = [session.evaluate(f"{place}.{axes[a]}") if a in axes else 0 for a in "xy"]
                yield Mark(place, session.value(place), list(map(float, spot)), axes)
