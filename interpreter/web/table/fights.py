"""The Table view's requests. The save on disk is the truth; the open session only saves time."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from threading import RLock
from time import monotonic

from ...analysis.odds import Progress
from ...authoring.encounters import Plan
from ...base.language import _, language
from ...game.game import Game
from ...render.tracker import grouped
from ...tracker import entries
from ...tracker.saves.storage import free_path
from ...tracker.session import Session
from ...tracker.typed_dice import faces_in
from ...tracker.views import Chances
from .. import folder
from ..offered import SAVES
from ..requests import Handler, Refusal, arguments, read
from ..selection import Selection
from ..setup.encounters import formed
from .standing import Standing, version

Typed = Mapping[str, str]  # by input


@dataclass(frozen=True)
class Fight:
    save: str
    version: str  # as the page last saw it
    whole_log: bool


class Table:
    def __init__(self) -> None:
        self._session: Session | None = None
        self._seen: tuple[Path, str, str] | None = None  # its save, version and language
        self._lock = RLock()
        self._used = monotonic()

    def start(
        self,
        asked: Selection,
        encounter: str,
        form: Plan | None,
        typed: list[str],
        players_roll: bool,
        whole_log: bool,
    ) -> Standing:
        bench = formed(asked.bench(), form) if form else replace(asked.bench(), target=encounter)
        rules, reader = bench.house_rules, bench.reader()
        game = bench.game()
        typed = _players(game) if players_roll else typed
        # A side that is alone has come to rest, and not to roll for initiative.
        at_once, later = (typed, []) if len(game.setup.sides) > 1 else ([], typed)
        with self._lock:
            session = Session.start(bench.target, rules, typed=at_once, reader=reader)
            if later:
                session.play(entries.Typed(later, on=True))
            saves = folder.inside("saves/new.json", SAVES).parent
            session.save_as(free_path(saves, session.game.title))
            return Standing(self._hold(session), whole_log)

    def reading(self, handler: Handler) -> Handler:
        """The route of a handler that takes the fight's session first."""

        def route(asked: object) -> object:
            fight, given = read(asked, Fight), arguments(asked, handler, skip=1)
            with self._opened(fight) as session:
                return handler(session, **given)

        return route

    def changing(self, handler: Callable[..., str | None]) -> Handler:
        """The same, for one that returns anything that there is to say about its change."""

        def route(asked: object) -> Standing:
            fight, given = read(asked, Fight), arguments(asked, handler, skip=1)
            with self._opened(fight) as session:
                if fight.version != version(session.path):
                    message = _("The fight has moved on elsewhere. Here is how it stands.")
                    raise Refusal(message, 409)
                said = handler(session, **given) or ""
                return Standing(self._hold(session), fight.whole_log, said)

        return route

    def odds(self, asked: Fight, name: str, inputs: Typed) -> Callable[[Progress], list[Chances]]:
        def work(progress: Progress) -> list[Chances]:
            with self._opened(asked) as session:
                found = session.odds(name, inputs, None, progress)
            return [replace(one, outcomes=tuple(grouped(one))) for one in found]

        return work

    def close(self) -> None:
        with self._lock:
            if self._session:
                self._session.close()
            self._session = self._seen = None

    def close_after(self, idle: float) -> None:
        """Frees the save if nothing was asked of it for so many seconds."""
        with self._lock:
            if monotonic() - self._used >= idle:
                self.close()

    @contextmanager
    def _opened(self, asked: Fight) -> Iterator[Session]:
        with self._lock:
            path = folder.inside(asked.save, SAVES)
            if self._seen != (path, version(path), language()):
                self.close()
            if not path.exists():  # before a lock is made beside it
                raise Refusal(_("The save {name} is no longer there.", name=asked.save), 404)
            yield self._hold(self._session or Session.open(path))

    def _hold(self, session: Session) -> Session:
        if session is not self._session:
            self.close()
        assert session.path
        self._session, self._seen = session, (session.path, version(session.path), language())
        self._used = monotonic()
        return session


def _players(game: Game) -> list[str]:
    """The sides that have a party, or else the first."""
    sides = list(game.setup.sides)
    return [side for side in sides if any(one.is_on(side) for one in game.parties)] or sides[:1]


def enter(session: Session, entry: Mapping[str, object]) -> None:
    session.enter(entry)


def switch_rules(session: Session, asked: Selection) -> str:
    if session.add_house_rules(asked.bench().house_rules, asked.bench().reader()):
        return _("The house rules apply from the next round on.")
    return _("These house rules are in force already.")


def undo(session: Session) -> str:
    return _("Undone: {entry}", entry=session.undo()[0])


def redo(session: Session) -> str:
    return _("Redone: {entry}", entry=session.redo()[0])


def throw(session: Session, text: str) -> None:
    is_asked = session.prompt.kind == "dice"
    session.play(entries.Dice(faces_in(text, session.prompt) if is_asked and text else None))
