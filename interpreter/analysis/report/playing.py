"""Plays pairs of games, watched, and gives what has been seen so far."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ...base.language import _
from ...base.problems import RulesError
from ...game.game import Game
from ..batches import tallies
from ..comparison import Study, require_comparable
from ..odds import Progress
from ..simulation import require_no_failure, require_sensible
from ..watching.tallies import Seen
from ..watching.watcher import Watcher
from .causes import WHETHER, Causes, Route
from .labels import Labels
from .lines import lines_between, subjects_of


class Pair:
    """One encounter, without and with the house rules."""

    def __init__(self, before: Game, after: Game, study: Study) -> None:
        require_comparable(study, before, after)
        self.before, self.after = before, after
        self.labels, self.lines = Labels(after.rules, before.rules), lines_between(before, after)
        subjects = subjects_of(self.lines, after, before)
        olds = [line.change.path for line in self.lines if line.before]
        news = [line.change.path for line in self.lines if line.after]
        self.watchers = (
            Watcher(before, study.seed, study.of, olds, subjects),
            Watcher(after, study.seed, study.of, news, subjects),
        )

    @cached_property
    def routes(self) -> dict[str, Route]:
        sites = [line.after or line.before for line in self.lines]
        gates = (line for line in self.lines if line.is_gate or not (line.before and line.after))
        sites = [*sites, *((line.after or line.before) + WHETHER for line in gates)]
        return Causes(self.before.rules, self.after.rules).routes(sites)


class Fought(NamedTuple):
    pair: Pair
    old: Seen
    new: Seen


def watched_fights(
    games: Iterable[tuple[Game, Game]], count: int, study: Study, progress: Progress | None = None
) -> Generator[list[Fought], None, None]:
    """At first only the first pairs are there, since `games` may load each when it is asked for."""
    require_sensible(study.fights)
    pairs: list[Pair] = []

    def watchers() -> Iterator[Watcher]:
        for before, after in games:
            pairs.append(Pair(before, after, study))
            yield from pairs[-1].watchers

    with closing(tallies(watchers(), study.fights, study.jobs, study.beat)) as batches:
        for played in batches:
            for place, pair in enumerate(pairs):
                try:
                    require_no_failure(pair.watchers, played[2 * place : 2 * place + 2])
                except RulesError as error:
                    raise _in_encounter(error, pair.after) from None
            olds, news = ([one.tally for one in played[side::2]] for side in (0, 1))
            yield list(map(Fought, pairs, olds, news))
            if progress:
                progress(sum(one.fights for one in played), 2 * count * study.fights)


def _in_encounter(error: RulesError, game: Game) -> RulesError:
    hint = _("The encounter was {name}.", name=game.target)
    return RulesError(replace(one, hint=f"{one.hint}\n{hint}") for one in error.problems)
