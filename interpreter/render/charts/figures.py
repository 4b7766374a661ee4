"""What every chart is drawn from: figures in the reader's language, and rows that fit a page."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil, floor, log10
from typing import NamedTuple

from ...analysis.comparison import Result
from ...analysis.odds import Odds
from ...analysis.simulation import Share, Simulation
from ...analysis.statistics import interval
from ...base.language import _, language

_MOST_ROWS = 32
_TAILS = (0.001, 0.005, 0.02)  # how much of each end may share one row, tried in turn


class Row(NamedTuple):
    """One outcome or a range of them, with a chance for each of the results charted."""

    label: str
    chances: tuple[float, ...]
    at_least: tuple[float, ...] = ()
    intervals: tuple[tuple[float, float], ...] = ()
    lowest: str = ""  # of a range, the outcome that `at_least` is about
    name: str = ""  # of the side or the character
    text: str = ""  # shown in place of the chance, for a bar that is none


class Panel(NamedTuple):
    title: str
    rows: list[Row]


def figure(value: float, places: int = 2, signed: bool = False) -> str:
    # Through a decimal, so that two chances that are both ties still add up to 100%.
    shown = _rounded(value, places)
    text = f"{shown or abs(shown):{'+' if signed else ''},f}"  # Pyodide's decimals have no "z"
    return text.replace(",", "\u202f").replace(".", ",") if language() == "fr" else text


def difference(old: float, new: float, places: int = 2) -> str:
    """Between the two as they are shown, so that the reader's own subtraction agrees."""
    return figure(float(_rounded(new, places) - _rounded(old, places)), places, signed=True)


def _rounded(value: float, places: int) -> Decimal:
    return Decimal(f"{Decimal(format(value, '.15g')):.{places}f}")


def places_for(*values: float, least: int = 2) -> int:
    """Enough decimals for small values to show."""
    smallest = min((abs(value) for value in values if abs(value) > 1e-9), default=1)
    return max(least, min(9, -floor(log10(smallest))))


def percent(chance: float, places: int = 1) -> str:
    """Never 0% or 100% unless it is so."""
    unit = 10.0**-places
    if chance == 0 or chance > 1 - 1e-11:
        number = str(round(chance * 100))
    elif chance * 100 < unit / 2:
        number = "<" + figure(unit, places)
    elif chance * 100 > 100 - unit / 2:
        number = ">" + figure(100 - unit, places)
    else:
        number = figure(chance * 100, places)
    return _("{number}%", number=number)


def aligned(results: Sequence[Odds]) -> list[tuple[object, str, tuple[float, ...]]]:
    """Every outcome of any of the results: its value, its label and its chance in each."""
    chances = [{repr(one.value): one.p for one in result.outcomes} for result in results]
    outcomes = {repr(one.value): one for result in results for one in result.outcomes}
    order = list(outcomes)
    if {result.kind for result in results} in ({"number"}, {"flag"}):
        order.sort(key=lambda key: outcomes[key].value)
    return [
        (outcomes[key].value, outcomes[key].label, tuple(one.get(key, 0.0) for one in chances))
        for key in order
    ]


def by_kind(results: Sequence[Result]) -> tuple[list[Odds], list[Simulation]]:
    odds = [result for result in results if isinstance(result, Odds)]
    return odds, [result for result in results if isinstance(result, Simulation)]


def are_numbers(results: Sequence[Odds]) -> bool:
    return all(result.kind == "number" for result in results)


def are_flags(results: Sequence[Odds]) -> bool:
    return all(result.kind == "flag" for result in results)


def with_at_least(rows: Sequence[Row]) -> list[Row]:
    found: list[Row] = []
    for row in reversed(rows):
        above = found[-1].at_least if found else (0.0,) * len(row.chances)
        totals = tuple(min(1.0, p + rest) for p, rest in zip(row.chances, above, strict=True))
        found.append(row._replace(at_least=totals))
    return found[::-1]


def odds_rows(results: Sequence[Odds], most: int = _MOST_ROWS) -> list[Row]:
    """About `most` rows at most: thin ends are joined, then neighbours or the rarest."""
    outcomes = aligned(results)
    rows = [Row(label, chances) for _value, label, chances in outcomes]
    if not are_numbers(results):
        return _likeliest(rows, most)
    if len(rows) <= most:
        return with_at_least(rows)
    for tail in _TAILS:
        if len(folded := _folded(rows, rows, rows, tail)) <= most:
            return with_at_least(folded)
    values = [value for value, _label, _chances in outcomes if isinstance(value, int | float)]
    low, high = _tail(rows, _TAILS[0]), len(rows) - _tail(rows[::-1], _TAILS[0])
    width = _width(values[low:high], most - 3)
    groups: dict[float | None, list[Row]] = {}
    for value, row in zip(values, rows, strict=True):
        # Where the lowest outcome towers over the next, it is "nothing happens", worth its own row.
        alone = row is rows[0] and max(row.chances) > max(0.02, 3 * max(rows[1].chances))
        groups.setdefault(None if alone else value // width if width else value, []).append(row)
    joined = [_joined(group, _span(group)) for group in groups.values()]
    firsts, lasts = ([group[end] for group in groups.values()] for end in (0, -1))
    return with_at_least(_folded(joined, firsts, lasts, _TAILS[0]))


def _folded(rows: list[Row], firsts: list[Row], lasts: list[Row], tail: float) -> list[Row]:
    """The rows with each thin end as one. `firsts` and `lasts` are the outcomes at their edges."""
    low, high = _tail(rows, tail), len(rows) - _tail(rows[::-1], tail)
    start = [_joined(rows[:low], f"≤ {lasts[low - 1].label}")] if low else []
    end = [_joined(rows[high:], f"≥ {firsts[high].label}")] if high < len(rows) else []
    return start + rows[low:high] + end


def _tail(rows: Sequence[Row], tail: float) -> int:
    """How many rows at the start add up to less than `tail`, if they are several."""
    total = 0.0
    for index, row in enumerate(rows):
        total += max(row.chances)
        if total >= tail:
            return index if index > 1 else 0
    return 0


def _width(values: Sequence[float], most: int) -> float:
    """A round width for ranges, or 0 if each value can have its row."""
    if len(values) <= most:
        return 0
    least = (values[-1] - values[0]) / most
    power = 10.0 ** ceil(log10(least) - 1) if least else 0
    return next(power * times for times in (1, 2, 5, 10, 20) if power * times >= least)


def _span(rows: Sequence[Row]) -> str:
    first, last = rows[0].label, rows[-1].label
    return first if len(rows) == 1 else _("{low} to {high}", low=first, high=last)


def _joined(rows: Sequence[Row], label: str) -> Row:
    chances = tuple(map(sum, zip(*(row.chances for row in rows), strict=True)))
    return Row(label, chances, lowest=rows[0].lowest or rows[0].label)


def _likeliest(rows: list[Row], most: int) -> list[Row]:
    if len(rows) <= most + 1:
        return rows
    ranked = sorted(rows, key=lambda row: -max(row.chances))
    others = _("{count} others", count=figure(len(rows) - most, 0))
    return [*ranked[:most], _joined(ranked[most:], others)]


def win_rows(results: Sequence[Simulation]) -> list[Row]:
    draws = any(result.draws for result in results)
    return _share_rows(results, [[*one.sides, *[one.drawn] * draws] for one in results])


def fight_panels(results: Sequence[Simulation]) -> dict[str, Panel]:
    """By their names in CSV."""
    return {
        "wins": Panel(_("Wins"), win_rows(results)),
        "out": Panel(_("Ends out"), _share_rows(results, [one.out for one in results])),
        "lost": Panel(_("Lost for good"), _share_rows(results, [one.lost for one in results])),
        "loses_anybody": Panel(
            _("Loses anybody"), _share_rows(results, [one.loses_anybody for one in results])
        ),
    }


def tells_lost(results: Sequence[Simulation]) -> bool:
    return any(one.tells_lost for one in results)


def formula_odds(results: Sequence[Simulation]) -> list[Odds]:
    return [one.of for one in results if one.of]


def formula_rows(results: Sequence[Simulation], most: int = _MOST_ROWS) -> list[Row]:
    """Of the formula worked out when each fight ends. A flag has both rows, whatever came up."""
    odds = formula_odds(results)
    if not odds:
        return []
    if are_flags(odds):
        yes = tuple(one.mean or 0.0 for one in odds)
        no = tuple(sum((c.p for c in one.outcomes if not c.value), 0.0) for one in odds)
        rows = [Row(_("no"), no), Row(_("yes"), yes)]
    else:
        rows = odds_rows(odds, most)
    return [with_intervals(row, results) for row in rows]


def with_intervals(row: Row, results: Sequence[Simulation]) -> Row:
    pairs = zip(row.chances, results, strict=True)
    bounds = (interval(round(p * one.fights), one.fights) for p, one in pairs)
    return row._replace(intervals=tuple(bounds))


def top(rows: Sequence[Row]) -> float:
    """The chance that the longest bar stands for."""
    return max((max(row.chances) for row in rows), default=0) or 1


def _share_rows(results: Sequence[Simulation], lists: Sequence[Sequence[Share]]) -> list[Row]:
    found = [{share.name: share for share in shares} for shares in lists]
    rows = []
    for name, label in {share.name: share.label for shares in lists for share in shares}.items():
        shares = [
            one.get(name) or Share(name, label, 0, result.fights)
            for one, result in zip(found, results, strict=True)
        ]
        intervals = tuple(share.interval for share in shares)
        rows.append(Row(label, tuple(share.p for share in shares), intervals=intervals, name=name))
    return rows
