"""The same question asked of two sets of rules, and how far the answers are apart."""

from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from math import hypot
from typing import Any, NamedTuple

from ..base.language import _
from ..base.problems import RulesError, UsageError
from ..game.game import Game
from ..game.load import load
from ..loading.disk import path_of
from .odds import Odds, Progress, odds
from .simulation import FIGHTS, Fighter, Share, Simulation, at_the_end, simulations
from .statistics import gap_margin

Result = Odds | Simulation

_ROUNDING = 1e-9  # endless rerolls are cut off, and chances are added up as floats


class Shift(NamedTuple):
    """One figure before and after. `noise` is how far luck alone may move it, 19 times in 20."""

    label: str
    before: float
    after: float
    noise: float

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def moved(self) -> bool:
        return abs(self.change) > _ROUNDING

    @property
    def is_clear(self) -> bool:
        return abs(self.change) > self.noise + _ROUNDING


@dataclass(frozen=True)
class Comparison:
    """Two Odds, or two Simulations."""

    before: Result
    after: Result

    @property
    def mean(self) -> Shift | None:
        """Of the outcomes if they are numbers or flags, or of the rounds."""
        old, new = self.before, self.after
        if isinstance(old, Simulation) and isinstance(new, Simulation):
            noise = hypot(old.rounds_margin, new.rounds_margin)
            return Shift("", old.mean_rounds, new.mean_rounds, noise)
        assert isinstance(old, Odds) and isinstance(new, Odds)
        if old.mean is None or new.mean is None or old.kind != new.kind:
            return None
        noise = hypot(old.mean_margin or 0, new.mean_margin or 0)
        if old.kind == "flag":  # which may never have come up
            noise = gap_margin((old.mean, old.samples), (new.mean, new.samples))
        return Shift("", old.mean, new.mean, noise)

    @property
    def chances(self) -> list[Shift]:
        """Of each outcome, or of each side's winning."""
        old, new = _chances(self.before), _chances(self.after)
        sizes = _size(self.before), _size(self.after)
        shifts = []
        for key, (label, _p) in (new | old).items():
            was, now = (found[key][1] if key in found else 0.0 for found in (old, new))
            shifts.append(Shift(label, was, now, gap_margin((was, sizes[0]), (now, sizes[1]))))
        return shifts

    @property
    def headline(self) -> Shift:
        """The figure to look at first: the mean if the odds have one, else what moved most."""
        if isinstance(self.before, Odds) and self.mean:
            return self.mean
        return max(self.chances, key=lambda shift: (shift.is_clear, round(abs(shift.change), 9)))

    @property
    def within_noise(self) -> bool:
        """Whether luck alone could account for the headline's change."""
        return bool(_size(self.before) or _size(self.after)) and not self.headline.is_clear

    @property
    def of(self) -> "Comparison | None":
        """Of the formula worked out when each fight ends."""
        found = [one.of for one in (self.before, self.after) if isinstance(one, Simulation)]
        return Comparison(*filter(None, found)) if any(found) else None

    def as_json(self) -> dict[str, Any]:
        return {
            "before": self.before.as_json(),
            "after": self.after.as_json(),
            "within_noise": self.within_noise,
            **({"of": self.of.as_json()} if self.of else {}),
        }


def _size(result: Result) -> int | None:
    return result.fights if isinstance(result, Simulation) else result.samples


def _chances(result: Result) -> dict[str, tuple[str, float]]:
    if isinstance(result, Odds):
        return {repr(one.value): (one.label, one.p) for one in result.outcomes}
    sides: Sequence[Share] = result.sides or [result.drawn]
    return {side.name: (side.label, side.p) for side in sides}


@dataclass(frozen=True)
class Study:
    """What to ask of a game: the odds of `formula`, or with none, how its fights end."""

    formula: str | None = None
    of: str | None = None
    fights: int = FIGHTS
    seed: int = 0
    jobs: int | None = None
    beat: float | None = None  # seconds between two answers of watched fights, if not the usual

    def check(self, game: Game) -> None:
        """Raises the problems of the formulas."""
        if self.formula is not None:
            game.asked(self.formula, self.of)
        elif self.of is not None:
            at_the_end(game, self.of)

    def player(self, game: Game) -> Fighter:
        return Fighter(game, self.seed, self.of)

    def answers(self, games: Sequence[Game], progress: Progress | None = None) -> list[Result]:
        return list(deque(self.stream(games, progress), maxlen=1)[0])

    def stream(
        self, games: Sequence[Game], progress: Progress | None = None
    ) -> Generator[Sequence[Result], None, None]:
        """The answers so far, again and again. At first, only the first games have one."""
        if self.formula is None:
            yield from simulations(games, self.fights, self.seed, self.jobs, progress, self.of)
            return
        if len(games) > 1:
            for game in games:  # a mistake is reported before any long work
                self.check(game)
        found: list[Result] = []
        for index, game in enumerate(games):
            part = part_of(progress, index, len(games))
            found = [*found, odds(game, self.formula, self.of, seed=self.seed, progress=part)]
            yield found


def part_of(progress: Progress | None, index: int, parts: int) -> Progress | None:
    if progress is None:
        return None
    return lambda done, total: progress(index * total + done, parts * total)


def require_comparable(study: Study, before: Game, after: Game) -> None:
    """A question that only the house rule can answer is blamed on the rules without it."""
    study.check(after)
    try:
        study.check(before)
    except RulesError as error:
        hint = _(
            "Only the rules with the house rule can answer this, so there is nothing to compare. "
            "To see their answer, use {command} instead of compare.",
            command="simulate" if study.formula is None else "odds",
        )
        first = error.problems[0]
        message = _("without the house rule, {problem}", problem=first.message)
        raise RulesError([replace(first, message=message, hint=hint)]) from None


def games_to_compare(
    target: str, house_rules: Sequence[str], kept: Sequence[str] = ()
) -> tuple[Game, Game]:
    """`target` without and with `house_rules`. With none, a house rule and what it extends.

    The house rules in `kept` are on both sides.
    """
    game = load(target, kept)
    if house_rules:
        after = load(target, [*kept, *house_rules])
        if any(layer.kind == "house_rule" for layer in game.layers):
            from ..game.without import without  # slow to import, and seldom needed

            game = without(game, house_rules)
        return game, after
    if game.kind != "house_rule":
        raise UsageError(_("There is nothing to compare. Name a house rule after --with."))
    *earlier, last = (path_of(layer.source.id) for layer in game.layers[:-1])
    before = load(last)
    is_whole = len(before.layers) == len(earlier) + 1  # unless it extends several
    return before if is_whole else load(earlier[0], [*earlier[1:], last]), game
