"""One number at each value of a range, and the figures that it moves, as curves."""

import re
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from ...analysis.odds import Odds, Progress
from ...analysis.simulation import Simulation
from ...analysis.sweeps.table import Line, sweep
from ...analysis.sweeps.values import plain, read
from ...analysis.sweeps.variants import variants
from ...base.language import _
from ...base.problems import UsageError
from ...render.charts.figures import fight_panels, figure, odds_rows
from ...render.charts.sentences import so_far
from ...render.charts.sweeps import Sweep
from ...render.report.charts import losses
from ..requests import Refusal, malformed
from ..selection import Selection
from .pacing import Work, now_and_then, study_of
from .sides import Sides
from .swaps import Swap
from .variables import numbers

_MOST_VALUES = 25  # each may need the rules checked anew


@dataclass(frozen=True)
class Curve:
    group: str
    label: str
    is_chance: bool
    points: Sequence[float]
    intervals: Sequence[tuple[float, float]]  # empty if exact


def swept(
    asked: Selection,
    encounter: str,
    against: str,
    swap: Swap,
    path: str,
    bounds: list[str],
    formula: str,
    of: str,
    fights: int = 500,
) -> Work[dict[str, Any]]:
    """`bounds` are the first value, the last and the step."""
    sides, values = Sides(asked, encounter, against, swap), _spread(bounds)
    if counted := re.fullmatch(r"(\w+)\.count", path):  # once counted, `ogre` is `ogre_1`
        alone = re.compile(rf"(?<![.\w]){counted[1]}\b")
        formula, of = (alone.sub(r"\g<0>_1", text) for text in (formula, of))
    study = study_of(formula, of, fights)

    def work(progress: Progress) -> Generator[dict[str, Any] | None, None, None]:
        game = sides.after
        if not (number := next((one for one in numbers(game) if one.path == path), None)):
            raise malformed("path")
        is_added = number.now is None
        sign = " " if is_added else " = "
        texts = [f"{number.formula} + ({value})" if is_added else value for value in values]
        every = variants(game, [f"{path}={','.join(texts)}"])
        xs = {variant: float(value) for variant, value in zip(every, values, strict=True)}

        def name(line: Line) -> str:
            x = xs[line.variant]
            return figure(x, len(f"{x:g}".partition(".")[2]), signed=is_added)

        def size(lines: Sequence[Line]) -> int:
            return sum(getattr(one, "fights", 1000) for line in lines for one in line.results)

        def shown(lines: Sequence[Line]) -> dict[str, Any]:
            answered = [line for line in lines if line.results]
            chart = Sweep(
                lines,
                [_("“{name}”", name=f"{number.label}{sign}{name(line)}") for line in answered],
            )
            return {
                "values": [{"x": xs[line.variant], "label": name(line)} for line in answered],
                "curves": _of_fights(chart.fights) if chart.fights else _of_odds(chart),
                "sentence": _no_matter(chart.fights) or chart.note(),
                "remark": sides.trial(is_alone=True),
                "refused": [(name(one), one.problems[0].message) for one in lines if one.problems],
                "margin": so_far(chart.fights[-1]) if chart.fights else "",
            }

        yield None
        with closing(sweep(study, every, None, progress)) as lines:
            yield from now_and_then(lines, size, shown)

    return work


def _spread(bounds: Sequence[str]) -> list[str]:
    typed = [text.strip().replace(",", ".").replace("−", "-") for text in bounds]
    if len(typed) != 3 or any(type(plain(text)) not in (int, float) for text in typed):
        raise Refusal(_("The first value, the last and the step must be numbers."))
    try:
        values = [value.text for value in read("x={}..{} by {}".format(*typed))[1]]
    except UsageError:
        values = []
    if not 1 <= len(values) <= _MOST_VALUES:
        message = _("That is more than {most} values. Take a larger step.", most=_MOST_VALUES)
        raise Refusal(message)
    return values


def _no_matter(fights: Sequence[Simulation]) -> str:
    """Where one chance lies within every value's margin, luck alone would pick the most even."""
    if not fights[1:]:
        return ""
    ends = (zip(*row.intervals, strict=True) for row in fight_panels(fights)["wins"].rows)
    is_flat = all(max(lows) <= min(highs) for lows, highs in ends)
    return _("None of these values clearly changes who wins.") * is_flat


def _of_fights(fights: Sequence[Simulation]) -> list[Curve]:
    """A character who is not there at every value has no curve."""
    always = set.intersection(*({share.name for share in one.lost} for one in fights))
    wins, (bereaved, *people) = fight_panels(fights)["wins"], losses(fights)
    rows = [(panel.title, row) for panel in (wins, bereaved) for row in panel.rows]
    rows += [(panel.title, row) for panel in people for row in panel.rows if row.name in always]
    rounds = _means(_("Rounds"), [(one.mean_rounds, one.rounds_margin) for one in fights])
    return [
        *(Curve(title, row.label, True, row.chances, row.intervals) for title, row in rows),
        rounds,
    ]


def _of_odds(chart: Sweep) -> list[Curve]:
    odds: Sequence[Odds] = chart.odds
    if not chart.has_means:
        rows = odds_rows(odds)
        return [Curve(_("chance"), row.label, True, row.chances, ()) for row in rows]
    is_chance = odds[0].kind == "flag"
    pairs = [(one.mean or 0.0, one.mean_margin or 0.0) for one in odds]
    return [_means(_("chance") if is_chance else _("mean"), pairs, is_chance)]


def _means(label: str, pairs: Sequence[tuple[float, float]], is_chance: bool = False) -> Curve:
    bounds = [(mean - margin, mean + margin) for mean, margin in pairs]
    is_sampled = any(margin for _mean, margin in pairs)
    return Curve("", label, is_chance, [mean for mean, _margin in pairs], bounds * is_sampled)
