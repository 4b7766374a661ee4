"""What a catalog's spreadsheet and a table's have in common: headings, then rows."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...base.language import _
from ...base.problems import short
from ...model.rules import Ruleset
from ...model.types import UNKNOWN
from ...syntax.yaml.writer import Value
from .columns import Column
from .grid import Grid

_MOST_TITLES = 30  # rows above the headings
_MOST_HINTS = 30


class Cell(NamedTuple):
    value: Value
    column: int


Content = Cell | dict[str | int, "Content"]


class Edit(NamedTuple):
    """What one row does to the rules."""

    verb: str
    path: str
    content: Content | None
    row: int
    column: int  # that names it


class Layout(ABC):
    def __init__(self, rules: Ruleset, path: str) -> None:
        self.rules, self.path, self.name = rules, path, path.partition(".")[2]

    @abstractmethod
    def column(self, heading: str) -> Column | None:
        """What that heading means."""

    @abstractmethod
    def keys(self) -> dict[str, Column]:
        """By heading, the columns that name a row."""

    @abstractmethod
    def hint(self, heading: str) -> str:
        """For a heading that means nothing."""

    @abstractmethod
    def edits(self, grid: Grid, keys: list[int], columns: dict[int, Column]) -> list[Edit]:
        """Given the places of the columns that name a row, and the other columns by place."""

    def header(self, grid: Grid) -> tuple[int, int]:
        """How many headings are known in the first row that has the most, and that row."""
        counts = (
            (len({self.column(cell) for cell in {*cells[:500]}} - {None}), row)
            for row, cells in islice(grid.rows.items(), _MOST_TITLES + 1)
        )
        return max(counts, key=lambda pair: pair[0], default=(0, 0))

    def read(self, grid: Grid) -> list[Edit]:
        row, headings = grid.header, grid.rows[grid.header]
        columns, unknown = self._columns(grid)
        keys = []
        for heading, key in self.keys().items():
            places = [place for place, column in columns.items() if column.path == key.path]
            if not places and unknown and unknown[0] < min(columns) + len(self.keys()):
                places = [unknown.pop(0)]
                taken_for(grid, places[0], heading)
            places = places or [p for p, column in columns.items() if column.path == ("label",)]
            if not places:
                hint = _("Add a column with the heading {name}.", name=heading)
                grid.error(row, 0, "bad-spreadsheet", _("nothing names the rows"), hint)
                return []
            keys.append(places[0])
            columns.pop(places[0], None)
        for count, place in enumerate(unknown):
            message = _('the column "{heading}" is left out, since {name} has no such thing')
            label = self.rules.labels.get(self.path.replace("catalog.", "sheets.", 1))
            message = message.format(heading=short(headings[place]), name=label or self.name)
            hint = self.hint(headings[place]) if count < _MOST_HINTS else ""
            grid.warning(row, place, "unknown-column", message, hint)
        return self.edits(grid, keys, columns)

    def _columns(self, grid: Grid) -> tuple[dict[int, Column], list[int]]:
        columns: dict[int, Column] = {}
        unknown, seen = [], set[object]()
        for place, heading in enumerate(grid.rows[grid.header]):
            if (column := self.column(heading)) is None:
                unknown += [place] * bool(heading)
            elif (same := column.keys if column.type.kind == "list" else column.path) in seen:
                message = _('an earlier column means the same as "{heading}"', heading=heading)
                hint = _("Rename or remove one of the two.")
                grid.error(grid.header, place, "bad-spreadsheet", message, hint)
            else:
                seen.add(same)
                columns[place] = column
        for place, column in columns.items():
            if column.type == UNKNOWN:
                message = _("this column is left out, since the rules work it out")
                hint = _("Set the fields that it reads instead.")
                grid.warning(grid.header, place, "unknown-column", message, hint)
        return columns, unknown


def taken_for(grid: Grid, place: int, name: str) -> None:
    heading = short(grid.cell(grid.header, place))
    message = _('"{heading}" is taken for the column {name}', heading=heading, name=name)
    hint = _("If that is wrong, add a column with the heading {name}.", name=name)
    grid.warning(grid.header, place, "unknown-column", message, hint)


def body(grid: Grid) -> Iterator[int]:
    """The rows under the headings, less those that repeat them or that spill over."""
    headings, told = grid.rows[grid.header], set[int]()
    for row, cells in grid.rows.items():
        if row <= grid.header or [*filter(None, cells)] == [*filter(None, headings)]:
            continue
        stray = [n for n, cell in enumerate(cells) if cell and not grid.cell(grid.header, n)]
        if stray and grid.separator and stray[-1] >= len(headings):
            message = _("this row has more cells than there are headings")
            hint = _('Put quotes around a cell that holds "{sign}".', sign=grid.separator)
            grid.error(row, stray[-1], "bad-cell", message, hint)
            continue
        for column in set(stray) - told:
            message = _("this column is left out, since it has no heading")
            grid.warning(row, column, "unknown-column", message, _("Give it one."))
        told.update(stray)
        yield row


def is_remark(grid: Grid, row: int) -> bool:
    """A subtitle or a footnote: one cell, alone in a row of several columns."""
    filled = [column for column, cell in enumerate(grid.rows[row]) if cell]
    if len(filled) > 1 or sum(map(bool, grid.rows[grid.header])) < 3:
        return False
    message = _("this row is left out, since it holds nothing else")
    hint = _("If it is neither a title nor a remark, fill in another of its cells.")
    grid.warning(row, filled[0], "odd-row", message, hint)
    return True
