"""A sweep as tables with a line for each value, and as panels for a picture."""

from collections.abc import Callable, Sequence
from typing import Any

from ...analysis.comparison import Comparison
from ...analysis.odds import Odds
from ...analysis.statistics import widest_margin
from ...analysis.sweeps.table import Line, own_side
from ...base.language import _, plural
from ..problems import problems_json
from . import figures
from .figures import Panel, Row, are_flags, are_numbers, figure, odds_rows, percent
from .layout import LONGEST_LABEL, Cell, interval_text, laid_out, prose, widest
from .sentences import mean_text, method
from .text import asked, comparison_chart

Column = list[Cell]  # its heading, then a cell for each value that has an answer

_MOST_COLOURS = 8


class Sweep:
    """Of lines with one result each, at least one of which is not refused."""

    def __init__(self, lines: Sequence[Line], names: Sequence[str] = ()) -> None:
        """`names` are for the values that have an answer, in place of what was typed."""
        self.lines, self.answered = lines, [line for line in lines if line.results]
        self.odds, self.fights = figures.by_kind([line.results[0] for line in self.answered])
        self.odds += figures.formula_odds(self.fights)
        self.is_ranked = any(line.variant.is_ranked for line in lines)
        self.names = list(names or map(self._name, self.answered))
        self.has_means = bool(self.odds) and (are_numbers(self.odds) or are_flags(self.odds))

    def text(self, width: int) -> list[str]:
        head = asked(self.fights[0], width) if self.fights and self.odds else []
        parts = []
        if self.is_ranked and (self.fights or self.has_means):
            columns = [*self._means(), *self._standing()]
            parts.append(self._table(", ".join(self.lines[0].variant.values), columns, width))
        elif self.has_means:
            parts.append(self._table("", self._means(), width))
        first = 0 if self.has_means else len(parts)  # of the tables that are about the formula
        if self.odds and not (self.has_means and (self.is_ranked or are_flags(self.odds))):
            parts += _grids(self.names, self.odds, width)
        if head:
            parts[first] = head + parts[first]
        if self.fights and not self.is_ranked:
            parts += [self._table(_("Wins"), self._wins(), width), self._losses(width)]
        parts += [prose(width, self.note())[1:], refusals(self.lines, width)]
        return [line for part in parts if part for line in ("", *part)][1:]

    def note(self) -> str:
        if not self.fights:
            return method(*self.odds)
        if not self.is_ranked:
            return self._fairest()
        side = next((one.label for one in self.fights[0].sides if one.name == self._side()), "")
        ranked = _("Ranked by the wins of {side}.", side=side)
        if self.has_means:
            ranked = _("Ranked by the formula; wins and losses are those of {side}.", side=side)
        margin = figure(100 * widest_margin(self.fights[0].fights), 1)
        return f"{ranked} " + _("Chances are within ± {margin} points.", margin=margin)

    def panels(self) -> list[Panel]:
        """A bar for each value. None for a few odds, whose every outcome can be drawn."""
        if not self.fights and not (self.has_means and len(self.odds) > _MOST_COLOURS):
            return []
        found = []
        if self.has_means:
            (head, *texts), (_none, *bars) = self._means()
            triples = zip(self.names, bars, texts, strict=True)
            rows = [Row(n, (bar,), text=str(t)) for n, bar, t in triples if isinstance(bar, float)]
            found.append(Panel(self.fights[0].formula if self.fights else str(head), rows))
        elif self.odds:
            outcomes = figures.formula_rows(self.fights, _MOST_COLOURS)
            found += [self._panel(self.fights[0].formula, row) for row in outcomes]
        for name in ("wins", "loses_anybody") if self.fights else ():
            title, rows = figures.fight_panels(self.fights)[name]
            own = self._share(name, self._side())
            found += [
                self._panel(title, row) for row in ([own] if own and self.is_ranked else rows)
            ]
        return found

    def _panel(self, title: str, row: Row) -> Panel:
        each = zip(self.names, row.chances, row.intervals, strict=True)
        rows = [Row(name, (chance,), intervals=(bounds,)) for name, chance, bounds in each]
        return Panel(f"{title} · {row.label}", rows)

    def _name(self, line: Line) -> str:
        return line.variant.short_label if self.is_ranked else line.variant.label

    def _side(self) -> str:
        return own_side(self.lines[0].variant, self.fights[0])

    def _share(self, panel: str, name: str) -> Row | None:
        rows = figures.fight_panels(self.fights)[panel].rows
        return next((row for row in rows if row.name == name), None)

    def _table(self, corner: str, columns: Sequence[Column], width: int) -> list[str]:
        head, *rows = zip(*columns, strict=True)
        answers, refused = iter(rows), (_("refused"), *[""] * (len(columns) - 1))
        table = [[self._name(n), *(next(answers) if n.results else refused)] for n in self.lines]
        return laid_out([[corner, *head], *table], width)

    def _means(self) -> list[Column]:
        if not self.has_means:
            return []
        means = [one.mean or 0.0 for one in self.odds]
        if are_flags(self.odds):
            return [[_("yes"), *map(percent, means)], ["", *means]]
        most = max(map(abs, means)) or 1
        return [[_("mean"), *map(mean_text, self.odds)], ["", *(abs(m) / most for m in means)]]

    def _standing(self) -> list[Column]:
        """How the side that is varied fares, and the character."""
        wins = self._share("wins", self._side()) if self.fights else None
        if not wins:
            return []
        columns: list[Column] = [_chances(wins, _("wins"))]
        columns += [] if self.has_means else [["", *wins.chances]]
        if losses := self._share("loses_anybody", wins.name):
            columns.append(_chances(losses, _("loses anybody")))
        subjects = self.lines[0].variant.subjects
        if len(subjects) == 1 and (lost := self._share("lost", subjects[0].key)):
            columns.append(_chances(lost, _("{name} lost", name=lost.label)))
        return columns

    def _wins(self) -> list[Column]:
        first, *others = figures.win_rows(self.fights)
        return [
            _chances(first),
            [_("95% interval"), *map(interval_text, first.intervals)],
            ["", *first.chances],
            *map(_chances, others),
            [_("rounds"), *(figure(one.mean_rounds) for one in self.fights)],
        ]

    def _losses(self, width: int) -> list[str]:
        """Each side, then as many as fit of the characters who are there at every value."""
        panels = figures.fight_panels(self.fights)
        corner, rows = panels["lost" if figures.tells_lost(self.fights) else "out"]
        always = set.intersection(*({share.name for share in one.lost} for one in self.fights))
        sides = panels["loses_anybody"].rows
        columns = [_chances(row, _("{side} (anybody)", side=row.label)) for row in sides]
        room = width - widest([corner, *map(self._name, self.lines)]) - sum(map(_size, columns))
        for row in rows:
            if row.name in always and (room := room - _size(_chances(row))) >= 0:
                columns.append(_chances(row))
        if not columns:
            return []
        table, more = self._table(corner, columns, width), len(rows) + len(sides) - len(columns)
        note = plural(
            more,
            "And {count} more character, with --format csv.",
            "And {count} more characters, with --format csv.",
        )
        return table + prose(width, note * bool(more))[1:]

    def _fairest(self) -> str:
        if len(self.fights) < 2 or any(len(one.sides) < 2 for one in self.fights):
            return ""
        leaders = [sorted(one.sides, key=lambda side: -side.count)[:2] for one in self.fights]
        # The lead is a share of the wins, or fights that nobody wins would look the fairest.
        leads = [(a.count - b.count) / (a.count + b.count) if a.count else 1 for a, b in leaders]
        if min(leads) > 0.5:
            return _("None of these is close to an even fight.")
        one, other = leaders[best := leads.index(min(leads))]
        return _(
            "The most even fight is {values}: {one} {p}, {other} {q}.",
            values=self.names[best],
            one=one.label,
            p=percent(one.p),
            other=other.label,
            q=percent(other.p),
        )


def compared(lines: Sequence[Line], width: int) -> list[str]:
    """Of lines with two results each."""
    text = []
    for line in lines:
        chart = comparison_chart(Comparison(*line.results), width) if line.results else []
        text += ["", line.variant.label, *(chart or refusals([line], width))]
    return text[1:]


def sweep_json(lines: Sequence[Line], answer: Callable[[Line], dict[str, Any]]) -> dict[str, Any]:
    def rest(line: Line) -> dict[str, Any]:
        if line.results:
            return answer(line)
        return {"refused": line.problems[0].message, **problems_json(line.problems)}

    return {"vary": [line.variant.as_json() | rest(line) for line in lines]}


def refusals(lines: Sequence[Line], width: int) -> list[str]:
    """Each reason once, with the values that it refuses."""
    reasons: dict[str, list[str]] = {}
    for line in lines:
        if line.problems:
            name = line.variant.short_label if line.variant.is_ranked else line.variant.label
            reasons.setdefault(line.problems[0].message, []).append(name)
    texts = (
        _("Refused for {values}: {reason}", values="; ".join(names), reason=reason)
        for reason, names in reasons.items()
    )
    return [line for text in texts for line in prose(width, text)[1:]]


def _chances(row: Row, heading: str = "") -> Column:
    return [heading or row.label, *map(percent, row.chances)]


def _size(column: Column) -> int:
    return 2 + min(LONGEST_LABEL, widest(map(str, column)))


def _grids(names: Sequence[str], odds: Sequence[Odds], width: int) -> list[list[str]]:
    """The outcomes' chances side by side, in as many tables as the width calls for."""
    rows, numbers = odds_rows(odds, 20), are_numbers(odds)
    heads = [name.partition("=")[2] if name.count("=") == 1 else name for name in names]
    corner = _("at least") if numbers else _("chance")
    room = width - min(LONGEST_LABEL, widest([corner, *(row.label for row in rows)]))
    across = max(1, room // (2 + max(7, widest(heads))))
    lines = []
    for first in range(0, len(odds), across):
        part = slice(first, first + across)
        table: list[list[Cell]] = [[corner, *heads[part]]]
        for row in rows:
            label = row.lowest if numbers and row.lowest else row.label
            table.append([label, *map(percent, (row.at_least or row.chances)[part])])
        lines.append(laid_out(table, width, numbers))
    return lines
