"""Which encounters a report plays, and under which rules."""

import shlex
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from ...base.language import _
from ...base.problems import UsageError
from ...game.game import Game
from ...game.lineage import encounters_of
from ...game.load import load
from ...loading.disk import path_of
from ..comparison import Study, games_to_compare
from ..odds import Progress
from ..simulation import FIGHTS
from .examples import Examples, examples_between
from .playing import Fought, watched_fights
from .report import Report, report_on

FIGHTS_EACH = 500  # where there are several encounters
MOST_ENCOUNTERS = 5


class SoFar(NamedTuple):
    fought: list[Fought]
    examples: Examples | None = None


class Question(NamedTuple):
    games: Iterable[tuple[Game, Game]]  # each encounter without and with, loaded when it is needed
    size: int
    left_out: Sequence[str] = ()  # encounters past the limit

    def stream(
        self, study: Study, progress: Progress | None = None
    ) -> Generator[SoFar, None, None]:
        """The examples come last, so that the first figures don't wait for them."""
        fought: list[Fought] = []
        with closing(watched_fights(self.games, self.size, study, progress)) as fights:
            for fought in fights:
                yield SoFar(fought)
        examples = examples_between(fought[0].pair.before, fought[0].pair.after)
        try:
            while True:
                next(examples)
                yield SoFar(fought)
        except StopIteration as done:
            yield SoFar(fought, done.value)

    def answer(self, study: Study) -> Report:
        return report_on(*deque(self.stream(study), maxlen=1)[0])

    def sized(self, study: Study, fights: int | None) -> Study:
        usual = FIGHTS if self.size == 1 else FIGHTS_EACH
        return replace(study, fights=usual if fights is None else fights)


def on_its_encounters(
    ruleset: str, rules: Sequence[str], games: Callable[[str], tuple[Game, Game]]
) -> Question:
    """Those of the game with that id. `games` loads one without and with the house `rules`."""
    names = encounters_of(ruleset, *rules)
    if not names:
        message = _(
            "This game has no encounter in its folder, so there is no fight to play. Name one:\n"
            "  rulewright compare ENCOUNTER --with {rule}\n"
            "For one roll or action, add a formula:\n"
            "  rulewright compare {rule} FORMULA",
            rule=shlex.quote(rules[-1]) if rules else _("HOUSE_RULE"),
        )
        raise UsageError(message)
    played = names[:MOST_ENCOUNTERS]
    return Question(map(games, played), len(played), names[MOST_ENCOUNTERS:])


def between(before: Game, after: Game) -> Question:
    """Two encounters, or two sets of house rules for one game."""
    ruleset = after.layers[0].source.id
    if "encounter" in (before.kind, after.kind) or before.layers[0].source.id != ruleset:
        return Question([(before, after)], 1)
    olds, news = _house_rules(before), _house_rules(after)
    return on_its_encounters(ruleset, news, lambda name: (load(name, olds), load(name, news)))


def what_it_extends(game: Game) -> Game:
    """The game without the house rules that it was loaded with, or without the one that it is."""
    return games_to_compare(game.target, game.house_rules)[0]


def _house_rules(game: Game) -> list[str]:
    return [path_of(layer.source.id) for layer in game.layers if layer.kind == "house_rule"]
