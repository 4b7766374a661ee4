"""The levels of indentation open at a line, and which line to blame when one does not fit."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from ....base.problems import Span
from ..keywords import LIST_KEYS
from ..messages import MAX_DEPTH, indented_section, too_little
from . import messages as slips
from .bounds import LineBounds, Scanner

DASHES = "-‐‑‒–—−"
MARKS = DASHES + "•·*?:"  # what may start a list's item


@dataclass(slots=True)
class Level:
    indent: int
    is_list: bool
    first: int  # where its first entry starts
    owner: str  # the key that it is under
    last: int = 0
    key: str = ""
    waiting: bool = False  # its last entry has no value yet
    empty: int | None = None  # where the entry before the last starts, if it got no value


class Indentation(Scanner):
    def __init__(self, bounds: LineBounds) -> None:
        super().__init__(bounds)
        self.levels = [Level(-1, False, 0, "", waiting=True)]

    def enter(self, column: int, is_list: bool, at: int) -> bool:
        """Finds or opens the level that an entry in this column belongs to."""
        levels = self.levels
        top = levels[-1]
        if top.waiting and column + (is_list and not top.is_list) > top.indent:
            if len(levels) > MAX_DEPTH:
                raise self.patches.too_deep(at)
            top.waiting = False
            levels.append(Level(column, is_list, at, top.key, at))
            return True
        index = len(levels) - 1
        while levels[index].indent > column:
            index -= 1
        if levels[index].is_list and not is_list and levels[index - 1].indent == column:
            index -= 1  # the dashes were level with their key
        level = levels[index]
        if level.indent != column or level.is_list != is_list:
            return False
        del levels[index + 1 :]
        level.empty = level.last if level.waiting else None
        level.last, level.waiting = at, False
        return True

    def check_section(self, position: int) -> None:
        """Moves a section's name back to the edge, if it stands level with its own entries."""
        top, inner = self.levels[1:]
        line = self.bounds.next_line(position)
        if line and line[2] == inner.indent and self.text[line[1]] not in MARKS and not top.is_list:
            self.patches.add(indented_section(self._line_at(inner.last)))
            self.patches.replace(self.line_start(inner.last), inner.last, " " * top.indent)
            top.last, top.key, top.waiting = inner.last, inner.key, True
            self.levels.pop()

    def misplaced(self, start: int, at: int, column: int, is_list: bool) -> int:
        """Reports a line that fits no level, and returns where to go on reading."""
        levels, patches = self.levels, self.patches
        index = max(i for i, level in enumerate(levels) if level.indent <= column)
        outer, deeper = levels[index], index < len(levels) - 1
        here = self._line_at(at)
        if outer.indent == column:
            self._report_dash(index, here, is_list)
            return self.leave_out(start, self._last_like(at, column), column, siblings=False)
        if not deeper and outer.empty is not None and not outer.is_list:
            patches.add(too_little(self._line_at(outer.last), self._line_at(outer.empty)))
            start, outer.last, outer.waiting = self.line_start(outer.last), outer.empty, True
            outer.empty = None
        elif odd := self._odd_first(index + deeper, column) or self._odd_first(index, column):
            slips.out_of_line(patches, odd.start, odd.end, at)
        elif deeper:
            slips.out_of_line(patches, at, here.end, levels[index + 1].last)
        else:
            slips.too_far(patches, at, here.end, outer.last)
        return self.leave_out(start, at, column, siblings=True)

    def _report_dash(self, index: int, here: Span, has_dash: bool) -> None:
        level, parent = self.levels[index], self.levels[index - 1]
        in_step = level.owner == "steps" and self.levels[-1].waiting
        if parent.is_list and has_dash:
            slips.out_of_line(self.patches, here.start, here.end, parent.last)
            return
        if level.first == level.last and has_dash == (level.owner in LIST_KEYS):
            here, has_dash = self._line_at(level.first), not has_dash  # the first is the odd one
            if index == 2:
                self.patches.cut_keys.add(parent.last)
        slips.wrong_dash(self.patches, here.start, here.end, has_dash, in_step)

    def _odd_first(self, index: int, column: int) -> Span | None:
        """The one line that set a level's indentation, if it is the one that is out of line."""
        level, parent = self.levels[index], self.levels[index - 1]
        if index == 0 or level.first != level.last or parent.is_list:
            return None
        usual = parent.indent + self._usual_step if index > 1 else 0
        return self._line_at(level.first) if column == usual else None

    @cached_property
    def _usual_step(self) -> int:
        """How many spaces this file indents a level by."""
        steps, position, above = Counter([2]), 0, 0
        while line := self.bounds.next_line(position):
            steps[line[2] - above] += line[2] > above
            above = line[2] + 2 * (self.text[line[1]] in MARKS)
            position = self.bounds.after(line[1])
        return steps.most_common(1)[0][0]

    def _last_like(self, at: int, column: int) -> int:
        """The last of a run of lines in one column that all have a dash, or all have none."""
        bounds, dashed = self.bounds, self.text[at] in MARKS
        while line := bounds.next_line(bounds.after(bounds.end_of_block(at, column))):
            if line[2] != column or (self.text[line[1]] in MARKS) != dashed:
                break
            at = line[1]
        return at

    def leave_out(self, start: int, at: int, column: int, siblings: bool) -> int:
        """Drops a line with all that is under it, and gives up on the entry that it was in."""
        end = self.bounds.after(self.bounds.end_of_block(at, column - siblings))
        self.patches.drop(start, end)
        self.patches.damaged = True
        named = [level for level in self.levels[1:3] if not level.is_list]
        if named and (column > named[-1].indent or named[-1].waiting):
            is_first_of_section = len(self.levels) == 2 and named[-1].waiting
            if not is_first_of_section:
                self.patches.cut_keys.add(named[-1].last)
        return end

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def _line_at(self, at: int) -> Span:
        return Span(self.patches.source, at, self.bounds.end_of_line(at))
