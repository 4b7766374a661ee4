"""The rules on the bench: a game or encounter, the ticked house rules, and the one being edited."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from ..analysis.trial.stage import trial
from ..base.language import language
from ..base.problems import Problem, Problems, RulesError
from ..game.game import Game
from ..game.load import attempt
from ..loading.assembly import Assembly
from ..loading.disk import LINK, FileReader, unchanged
from ..syntax.yaml.decoding import tidy
from . import folder
from .lineage import Lineage


class Examined(NamedTuple):
    game: Game | None
    problems: list[Problem]
    stamps: dict[str, str]


@dataclass(frozen=True)
class Bench:
    target: str
    house_rules: tuple[str, ...] = ()
    unsaved: tuple[tuple[str, str], ...] = ()  # names, and the texts that stand in for those files

    def with_text(self, name: str, text: str) -> "Bench":
        return replace(self, unsaved=tuple((dict(self.unsaved) | {name: tidy(text)}).items()))

    def reader(self) -> FileReader:
        return folder.reader({file_id(name): text for name, text in self.unsaved})

    def attempt(self) -> Examined:
        """Its game may have errors, and is then only to be read."""
        key = (self, language(), str(folder.root()))
        if not unchanged(_attempt(*key).stamps):
            _attempt.cache_clear()
        return _attempt(*key)

    def examine(self) -> Examined:
        found = self.attempt()
        has_errors = any(problem.severity == "error" for problem in found.problems)
        return found._replace(game=None) if has_errors else found

    def trial(self) -> list[Problem]:
        if not (game := self.examine().game):
            return []
        if not unchanged(_trial(self, game).stamps):
            _trial.cache_clear()
        return _trial(self, game).problems

    def game(self) -> Game:
        game, problems, _stamps = self.examine()
        if game is None:
            raise RulesError(problems)
        return game

    def assembly(self) -> Assembly | None:
        """The files put together, even if their formulas have errors."""
        game = self.attempt().game
        return game.assembly if game else None


@dataclass(frozen=True)
class Draft:
    """The house rule being edited. Its stamp is that of the file as it was read, if it was."""

    file: str
    text: str
    stamp: str


@dataclass(frozen=True)
class Selection:
    """The rules, as a request names them."""

    game: str
    with_: Sequence[str]
    draft: Draft | None

    def bench(self) -> Bench:
        if not (draft := self.draft):
            return Bench(self.game, tuple(self.with_))
        bench = Bench(self.game).with_text(draft.file, draft.text)
        lineage = Lineage(self.game, bench.reader())
        heirs = lineage.heirs(draft.file, list(self.with_))
        brought = lineage.files(draft.file, *heirs) if self.with_ else []
        others = (other for other in self.with_ if other not in brought)
        return replace(bench, house_rules=(*others, draft.file, *heirs))


def file_id(name: str) -> str:
    return folder.reader().locate(str(folder.inside(name)))


@lru_cache(maxsize=12)
def _attempt(bench: Bench, _language: str, _root: str) -> Examined:
    problems, reader = Problems(), bench.reader()
    game = attempt(bench.target, bench.house_rules, problems, reader)
    return _stamped(game, list(problems), reader)


@lru_cache(maxsize=12)
def _trial(bench: Bench, game: Game) -> Examined:
    reader = bench.reader()
    return _stamped(game, trial(game, reader), reader)


def _stamped(game: Game | None, problems: list[Problem], reader: FileReader) -> Examined:
    stamps = reader.stamps.items()
    on_disk = {key: stamp for key, stamp in stamps if key.removeprefix(LINK) not in reader.texts}
    return Examined(game, problems, on_disk)
