"""Follows a file's lines and indentation ahead of YAML, to mend slips or name their cause."""

import re

from ....base.language import _
from ..keywords import FILE_KEYS, KINDS, LIST_KEYS, SECTIONS, TEXT_KEYS, role_of
from . import messages as slips
from .bounds import LINE_END, LineBounds, Scanner
from .indent_levels import DASHES, MARKS, Indentation, Level
from .scalars import KEY, ValueScanner, is_key

_WORDS = re.compile(r"""[\w*"'“‘+\-–−][\w .*+\-–−"'”’]*""")
_ITEM_START = re.compile(r"""[^\W\d]|[{"]""")


class LineScanner(Scanner):
    def __init__(self, bounds: LineBounds) -> None:
        super().__init__(bounds)
        self.values, self.indentation = ValueScanner(bounds), Indentation(bounds)
        self.levels = self.indentation.levels
        self._long_keys = False

    def scan(self, position: int) -> None:
        while line := self.bounds.next_line(position, mend=True):
            position = self._line(*line)

    def _line(self, start: int, at: int, column: int) -> int:
        """Takes the line whose content is at `at`, and returns where the next one starts."""
        text, first = self.text, at
        while text[at] in MARKS and self._is_dash(at, column):
            if not self.indentation.enter(column, text[at] not in "?:", at):
                return self.indentation.misplaced(start, at, column, True)
            self.levels[-1].key, self.levels[-1].waiting = self.levels[-1].owner, True
            if rest := LINE_END.match(text, at + 1):
                self._mend_dash(at, at + 1, column)
                return self.bounds.after(rest.end())
            content = self.bounds.past_gap(at + 1)
            column, at = self._mend_dash(at, content, column), content
        key = self._key(at)
        if key is None:
            return self._lone_value(start, at, column, at != first)
        if not self.indentation.enter(column, False, at):
            return self.indentation.misplaced(start, at, column, False)
        level = self.levels[-1]
        level.key = "label" if level.owner == "texts" else role_of(key[1])
        if level.key.replace(" ", "_") in KINDS and len(self.levels) == 2:
            level.key = "title"
        if not text[at].isalnum() or key.end() - at > 200:
            self._mend_key(at, at + len(key[1].rstrip()))
        colon = key.end()
        if text[colon : colon + 1] not in " \t\n":
            slips.no_space(self.patches, at, colon)
        at = self.bounds.past_gap(colon)
        if text[at : at + 1] in "#\n":
            return self._wait(at, column)
        return self._value(at, inline=True)

    def _wait(self, at: int, column: int) -> int:
        self.levels[-1].waiting = True
        position = self.bounds.after(at)
        if len(self.levels) == 3 and self.levels[-1].key in SECTIONS:
            self.indentation.check_section(position)
        if self.text.startswith("#", at):
            line = self.bounds.next_line(position)
            if not line or (line[2] <= column and self.text[line[1]] != "-"):
                slips.check_comment(self.patches, at)
        return position

    def _value(self, at: int, inline: bool) -> int:
        level = self.levels[-1]
        position, level.waiting = self.values.scan(at, level.indent, level.key, inline)
        return position

    def _is_dash(self, at: int, column: int) -> bool:
        text, top = self.text, self.levels[-1]
        if text[at + 1 : at + 2] in " \t\n":
            if text[at] in "?:":  # YAML's long way to write a key, then its value
                self._long_keys |= text[at] == "?"
                return self._long_keys
            return text[at] == "-" or not (top.waiting and top.key in TEXT_KEYS)
        if text[at] not in DASHES or not _ITEM_START.match(text, at + 1):
            return False
        if top.waiting and column >= top.indent and not top.is_list:
            return top.key in LIST_KEYS or (top.key not in TEXT_KEYS and is_key(text, at + 1))
        return any(level.is_list and level.indent == column for level in self.levels)

    def _mend_dash(self, at: int, content: int, column: int) -> int:
        """Makes the dash plain, and returns the column of what follows it."""
        written = self.text[at:content]
        sign = written[0] if written[0] in "?:" else "-"
        gap = (" " * (column + 1) + written[1:]).expandtabs(self.bounds.tab_width)[column + 1 :]
        if not gap and self.text[content : content + 1] not in " \t\n":
            message = _("there is no space after this dash")
            hint = _('Start each item with a dash: "- ".')
            self.patches.warning(at, at + 2, "missing-space", message, hint)
        if sign + (gap or " ") != written:
            self.patches.replace(at, self.bounds.past_gap(content), sign + (gap or " "))
        return column + 1 + (len(gap) or 1)

    def _key(self, at: int) -> re.Match[str] | None:
        key = KEY.match(self.text, at)
        if key is None:
            return None
        top = self.levels[-1]
        spaced = self.text[key.end() : key.end() + 1] in " \t\n"
        is_under = top.waiting and top.indent < at - self.indentation.line_start(at)
        if is_under and top.key in TEXT_KEYS:
            return key if spaced and " " not in key[1] else None
        if spaced:
            return key
        is_file = top.waiting and top.key in FILE_KEYS
        return key if _WORDS.fullmatch(key[1]) and not is_file else None

    def _mend_key(self, start: int, end: int) -> None:
        key = self.text[start:end]
        if key == "<<" or key[0] in "!&" or (key[0] == "*" and key[1:2] not in "."):
            slips.yaml_feature(self.patches, start, end)
            self.patches.give_up_on(start, end)
        elif key[0] in "“‘«„" and key[-1] in "”’»“":
            self.patches.keep_as_text(start, end, curly=True)
        elif key[0] in "*@`%|>,]}" or (len(key) > 190 and key[0] not in "\"'"):
            if key[0] == "*":
                slips.needs_quotes(self.patches, start, end, start)
            self.patches.keep_as_text(start, end)

    def _lone_value(self, start: int, at: int, column: int, after_dash: bool) -> int:
        top = self.levels[-1]
        if top.waiting and column > top.indent:
            if not self._lacks_colon(at, top):
                return self._value(at, inline=False)
        elif not any(level.indent == column and not level.is_list for level in self.levels):
            return self.indentation.misplaced(start, at, column, False)
        end = self.bounds.end_of_line(at)
        slips.no_colon(self.patches, at, end)
        if after_dash:
            top.waiting = False
            return self.values.abandon(at, top.indent)
        return self.indentation.leave_out(start, at, column, siblings=False)

    def _lacks_colon(self, at: int, top: Level) -> bool:
        """Whether a line that could be a value is followed by keys, so is more likely a key."""
        if top.key in TEXT_KEYS or not self.text[at].isalnum():
            return False
        line = self.bounds.next_line(self.bounds.after(at))
        if not line or line[2] <= top.indent:
            return False
        return is_key(self.text, line[1] + 2 * (not top.is_list and self.text[line[1]] == "-"))
