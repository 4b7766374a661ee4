"""The chart behind each line of the report."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Any

from ...analysis.odds import Chance, Odds
from ...analysis.report.lines import Applied
from ...analysis.report.moves import Move
from ...analysis.report.outcomes import Ending
from ...analysis.simulation import Simulation
from ...analysis.statistics import interval
from ...base.language import _
from ..charts.figures import Panel, Row, by_kind, fight_panels, figure, odds_rows, tells_lost

MOST_ROWS = 24


def of_line(line: Applied) -> list[Panel]:
    shares = {_("Where"): line.where, _("For whom"): line.whom}
    return [
        Panel(title, [Row(label, (share,)) for label, share in some[:MOST_ROWS]])
        for title, some in shares.items()
        if some
    ]


def of_move(move: Move) -> list[Panel]:
    title = _("Each time that it comes up")
    if spreads := [one.spread.values for one in move.estimates if one.spread]:
        # The results of one fight hang together, so each fight is worth one sample at most.
        sizes = [one.counts.n**2 // one.counts.nn for one in move.estimates]
        return [Panel(title, _counted(spreads, sizes))]
    margins = ((one.mean, 1.96 * sqrt(one.variance)) for one in move.estimates)
    bounds = tuple((max(0, mean - margin), min(1, mean + margin)) for mean, margin in margins)
    if move.path.startswith("actions.") and move.path.count(".") == 1:
        title = _("Each time that somebody acts")
    return [Panel(title, [Row(_("yes"), (move.before, move.after), intervals=bounds)])]


def of_ending(end: Ending) -> list[Panel]:
    fights = by_kind([end.comparison.before, end.comparison.after])[1]
    return [fight_panels(fights)["wins"], *losses(fights)[:2], lengths(fights)]


def losses(fights: Sequence[Simulation]) -> list[Panel]:
    panels = fight_panels(fights)
    return [panels[name] for name in ("loses_anybody", *["lost"] * tells_lost(fights), "out")]


def lengths(fights: Sequence[Simulation]) -> Panel:
    return Panel(_("Rounds"), _counted([f.rounds for f in fights], [f.fights for f in fights]))


def _counted(counts: Sequence[Mapping[Any, int]], sizes: Sequence[int]) -> list[Row]:
    def odds(counted: Mapping[float, int]) -> Odds:
        total = sum(counted.values())
        chances = (
            Chance(float(v), figure(v, int(v != int(v))), n / total) for v, n in counted.items()
        )
        return Odds("sampled", tuple(chances), None)

    def bounds(row: Row) -> tuple[tuple[float, float], ...]:
        return tuple(interval(min(1, p) * n, n) for p, n in zip(row.chances, sizes, strict=True))

    rows = odds_rows(list(map(odds, counts)), MOST_ROWS)
    return [row._replace(intervals=bounds(row)) for row in rows]
