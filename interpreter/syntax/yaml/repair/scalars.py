"""Finds where a value ends, and saves it from the signs that YAML would read as its own."""

import re

from ....base.language import _
from ..keywords import FORMULA_KEYS, TEXT_KEYS
from . import messages as slips
from .bounds import LINE_END, Scanner
from .brackets import MAPPING, BadBrackets, BracketScanner
from .quotes import CURLY, QUOTED, check_escapes, is_quoting

KEY = re.compile(
    r"""("(?:[^"\\\n]|\\.)*+"[ \t]*|'(?:[^'\n]|'')*+'[ \t]*"""
    r"""|[^\s"'{\[#:](?:[^:\n"#{]|(?<![ \t])#)*+):"""
)
_PLAIN = re.compile(r"(?:[ \t]*+[^\s#]\S*+)*+")
_COLON = re.compile(r":(?=\s|$)")
_FORMULA_TEXT = re.compile(r'"[^"]*"')
_BLOCK = re.compile(r"[|>][+-]?([1-9]?)[+-]?(?:[ \t]+#.*|[ \t]*)$", re.MULTILINE)
_PROPERTY = re.compile(r"(?:[!&]\S*+[ \t]*+)++(?=#|$)", re.MULTILINE)
_STRAY_CLOSER = re.compile(r"[ \t]*[,\]}][,\]} \t]*(?=#|$)", re.MULTILINE)
_ONE_WORD = re.compile(r"[\w.*-]+")
_APOSTROPHES = re.compile(r"'(?:[^']|(?<=\w)'(?=\w))*'")
_ALIAS = re.compile(r"\*[\w-]+")
_SPECIAL = frozenset("\"'“„‘«{[|>!&*@`%,]}-?:")


def is_key(text: str, at: int) -> bool:
    key = KEY.match(text, at)
    return bool(key and text[key.end() : key.end() + 1] in " \t\n")


class ValueScanner(Scanner):
    def scan(self, at: int, indent: int, key: str, inline: bool) -> tuple[int, bool]:
        """Takes the value at `at`. Returns the next line's start, and if it is yet to come."""
        sign, is_text = self.text[at], key in TEXT_KEYS
        if sign in "!&" and key not in FORMULA_KEYS and (tag := _PROPERTY.match(self.text, at)):
            line = self.bounds.next_line(self.bounds.after(at))
            if line and line[2] > indent:
                slips.yaml_feature(self.patches, at, at + len(tag[0].rstrip()))
                self.patches.drop(at, tag.end())
                return self.bounds.after(at), True
        position: int | None = None
        if sign in "|>" and (header := _BLOCK.match(self.text, at)):
            position = self._block(at, indent, int(header[1] or 0))
        elif sign in "\"'“„‘«":
            position = self._quoted(at, indent, is_text)
        elif sign == "[" or (sign == "{" and (not is_text or MAPPING.match(self.text, at))):
            position = self._bracketed(at, indent)
        return self._plain(at, indent, key, inline) if position is None else position, False

    def abandon(self, at: int, indent: int, reached: int = 0) -> int:
        """Gives up on the value at `at`, with all that is indented under it."""
        end = self.bounds.end_of_block(max(at, reached), indent)
        line = self.bounds.next_line(self.bounds.after(end))
        if line and self.text[line[1]] in "]}":
            end = self.bounds.end_of_line(line[1])
        self.patches.give_up_on(at, end)
        return self.bounds.after(end)

    def _ends_line(self, end: int) -> int | None:
        rest = LINE_END.match(self.text, end)
        if rest is None:
            return None
        slips.check_comment(self.patches, rest.end())
        if rest.end() == end and self.text.startswith("#", end):
            self.patches.replace(end, end, " ")
        return self.bounds.after(end)

    def _block(self, at: int, indent: int, stated: int) -> int:
        bounds = self.bounds
        position = bounds.after(at)
        first = max(indent, 0) + stated if stated else 0
        first_at = at
        while (line := bounds.next_line(position, comments=True)) and line[2] > indent:
            if line[2] < first:
                if self.text[line[1]] == "#":
                    break
                slips.out_of_line(self.patches, line[1], bounds.end_of_line(line[1]), first_at)
                return self.abandon(at, indent)
            if not first:
                first, first_at = line[2], line[1]
            is_plain = self.text.startswith(" " * first, line[0]) and line[0] == position
            if not is_plain:
                bounds.next_line(position, mend=True, comments=True)
            position = bounds.after(line[1])
            self.patches.keep_tabs(line[0] + first if is_plain else line[1], position)
        return position

    def _quoted(self, at: int, indent: int, is_text: bool) -> int | None:
        text, bounds = self.text, self.bounds
        line_end = bounds.after(at)
        straight = QUOTED.match(text, at, line_end)
        curly = None if straight else CURLY.match(text, at, line_end)
        if not (straight or curly):
            limit = self._end_of_quote(at, indent)
            straight = QUOTED.match(text, at, limit)
            curly = None if straight else CURLY.match(text, at, limit)
        if curly and is_quoting(curly[0], is_text) and LINE_END.match(text, curly.end()):
            self.patches.keep_as_text(*curly.span(), curly=True)
            return self._ends_line(curly.end())
        if straight and (position := self._ends_line(straight.end())):
            check_escapes(self.patches, *straight.span())
            return position
        if text[at] not in "\"'" or (straight and straight.end() < line_end):
            return None
        self.patches.add(slips.unclosed(self.patches, at, text[at]))
        return self.abandon(at, indent)

    def _end_of_quote(self, at: int, indent: int) -> int:
        """How far a quoted text may run: not into the next entry."""
        position = self.bounds.after(at)
        while line := self.bounds.next_line(position, comments=True):
            starts_entry = is_key(self.text, line[1]) or self.text.startswith("- ", line[1])
            if line[2] <= indent and (starts_entry or self.text[at] not in "\"'"):
                break
            position = self.bounds.after(line[1])
        return position

    def _bracketed(self, at: int, indent: int) -> int | None:
        patches = self.patches
        mark = patches.mark()
        try:
            end = BracketScanner(self.bounds, indent).collection(at)
        except BadBrackets as bad:
            patches.undo(mark)
            patches.add(bad.problem)
            return self.abandon(at, indent, bad.reached)
        if position := self._ends_line(end):
            return position
        patches.undo(mark)
        if "\n" not in self.text[at:end] and not _STRAY_CLOSER.match(self.text, end):
            return None  # a text or a formula that merely starts with a bracket
        last = self.bounds.end_of_line(end)
        message = _("nothing can follow the closing bracket")
        hint = _("Delete the rest of the line, or put the whole value in double quotes.")
        patches.error(last - len(self.text[end:last].lstrip()), last, "brackets", message, hint)
        return self.abandon(at, indent, end)

    def _plain(self, at: int, indent: int, key: str, inline: bool) -> int:
        text, patches = self.text, self.patches
        end, position = self._plain_extent(at, indent, key, inline)
        value = text[at:end]
        is_text = key in TEXT_KEYS
        sign = value[0]
        if sign in "!&" or (sign == "*" and not _is_starred_text(value, is_text)):
            slips.yaml_feature(patches, at, end)
            return self.abandon(at, indent)
        colon = _COLON.search(value)
        if colon and not is_text and _COLON.search(_FORMULA_TEXT.sub("", value)):
            slips.colon_in_value(patches, at, end, at + colon.start())
            return self.abandon(at, indent)
        line = self.bounds.next_line(position) if value == "-" else None
        if value == "-" and not (line and line[2] > indent):  # a book's sign for nothing
            patches.keep_as_text(at, end)
        elif sign in _SPECIAL and _starts_with_a_sign(value):
            if sign == "-" and not is_text and not value[1:].strip()[:1].isdigit():
                slips.dash_after_key(patches, at)
                return self.abandon(at, indent)
            slips.needs_quotes(patches, at, end, at)
            patches.keep_as_text(at, end, curly=is_text and bool(_APOSTROPHES.fullmatch(value)))
        elif colon:
            slips.needs_quotes(patches, at, end, at + colon.start())
            patches.keep_as_text(at, end)
        elif "\t" in value:
            patches.keep_as_text(at, end)
        return position

    def _plain_extent(self, at: int, indent: int, key: str, inline: bool) -> tuple[int, int]:
        text, bounds = self.text, self.bounds
        start = at
        while True:
            words = _PLAIN.match(text, at)
            assert words
            end = words.end()
            position = bounds.after(end)
            if (comment := text.find("#", end, position)) >= 0:
                slips.check_comment(self.patches, comment)
                return end, position
            line = bounds.next_line(position, comments=True)
            if not line or line[2] <= indent or text[line[1]] == "#":
                return end, position
            is_word = at == start and not inline and bool(_ONE_WORD.fullmatch(text, at, end))
            if self._starts_entry(line[1], key, is_word):
                return end, position
            at = line[1]

    def _starts_entry(self, at: int, key: str, after_a_word: bool) -> bool:
        """Whether a line indented under a value is an entry gone astray, not more of the value."""
        text = self.text
        dashed = text.startswith("- ", at)
        at += 2 * dashed
        if key in TEXT_KEYS:
            word = _ONE_WORD.match(text, at)
            return bool(word and word[0].islower() and _COLON.match(text, word.end()))
        return is_key(text, at) or (dashed and after_a_word and key not in FORMULA_KEYS)


def _starts_with_a_sign(value: str) -> bool:
    if value[0] in "-?:":
        return value[1:2] in " \t\n"
    return value[0] not in "“„‘«"


def _is_starred_text(value: str, is_text: bool) -> bool:
    """Whether a value that starts with a star is a path or a text, not YAML's alias."""
    return value[1:2] in "." or (is_text and not _ALIAS.fullmatch(value))
