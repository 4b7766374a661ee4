"""Where lines start and end, and how far each is indented."""

import re

from ....base.language import _
from .patches import Patches

_LINE = re.compile(r"([ \t]*)([^\n]?)[^\n]*\n?")
_GAP = re.compile(r"[ \t]*")
LINE_END = re.compile(r"[ \t]*(?=#|$)", re.MULTILINE)

Line = tuple[int, int, int]  # where it starts, where its content starts, and in which column


class LineBounds:
    def __init__(self, patches: Patches, tab_width: int, end: int) -> None:
        self.patches = patches
        self.text = patches.text
        self.tab_width = tab_width
        self.end = end
        self._warned = False

    def next_line(self, position: int, mend: bool = False, comments: bool = False) -> Line | None:
        """The next line that is not blank, nor a comment unless `comments`. `mend` clears tabs."""
        while position < self.end:
            line = _LINE.match(self.text, position)
            assert line
            margin, first = line.groups()
            at = position + len(margin)
            if first and (comments or first != "#"):
                column = len(margin.expandtabs(self.tab_width))
                if mend and "\t" in margin:
                    self.patches.replace(position, at, " " * column)
                    self._warn(position, at)
                return position, at, column
            if mend and margin:
                self.patches.drop(position, at)
            position = line.end()
        return None

    def _warn(self, start: int, end: int) -> None:
        if not self._warned:
            self._warned = True
            message = _("this line is indented with a tab, which editors show at different widths")
            hint = _("Indent with spaces, two a level, here and on any other line that has a tab.")
            self.patches.warning(start, end, "tab", message, hint)

    def after(self, at: int) -> int:
        """Where the line after the one at `at` starts."""
        return self.text.find("\n", at, self.end) + 1 or self.end

    def past_gap(self, at: int) -> int:
        gap = _GAP.match(self.text, at)
        return gap.end() if gap else at

    def end_of_line(self, at: int) -> int:
        return at + len(self.text[at : self.after(at)].rstrip())

    def end_of_block(self, at: int, indent: int) -> int:
        """The end of the line at `at`, or of the last of those below that pass `indent`."""
        while (line := self.next_line(self.after(at))) and line[2] > indent:
            at = line[1]
        return self.end_of_line(at)


class Scanner:
    """Reads some part of a file, and mends it as it goes."""

    def __init__(self, bounds: LineBounds) -> None:
        self.bounds, self.patches, self.text = bounds, bounds.patches, bounds.text
