"""Lists and entries written between [ ] or { }, where a comma or a bracket may split a formula."""

import re

from ....base.language import _
from ....base.problems import Problem, Span
from ..keywords import TEXT_KEYS, role_of
from ..messages import MAX_DEPTH
from . import messages as slips
from .bounds import LineBounds, Scanner
from .quotes import CURLY, QUOTED, check_escapes, is_quoting

_CLOSERS = {"{": "}", "[": "]", "(": ")"}
_WORDS = r"[+-]?\w[\w .+-]*+"
_ORDINARY = re.compile(
    rf"\[(?:{_WORDS}(?:, {_WORDS})*+)?\]|\{{(?:\w+: {_WORDS}(?:, \w+: {_WORDS})*+)?\}}"
)
_SIGN = re.compile(r"""[,\[\]{}():\n]|(?<=[ \t])#|"[^"\n,:]*+(?:[,:][^"\n]*+)?"(?<![ ,]")""")
_NEXT_KEY = re.compile(r""",\s*(?:[},#"'“‘]|\Z|[^,:{}\[\]]*+:)""")
_NEXT_ENTRY = re.compile(r"""- |[\w"'][\w .*+"'-]*:(?=\s|$)""")
MAPPING = re.compile(r"""\{\s*+(?:\}|#|["'“‘]?[\w .*+-]++["'”’]?\s*+:)""")
_AFTER_VALUE = re.compile(r"[ \t]*(?:[,\]}:#\n]|\Z)")
_NAME = re.compile(r"\w[\w .+-]{0,200}+")
_LONGEST_VALUE = 4000  # that is scanned again for starting with a bracket or a curly quote
_DECIMAL = re.compile(r"(?:\[|, )\s*(-?\d+,\d+)(?=, |\s*\])")


class BadBrackets(Exception):
    def __init__(self, problem: Problem, reached: int) -> None:
        self.problem, self.reached = problem, reached


class BracketScanner(Scanner):
    """Scans one bracketed value, under a key or dash that stands in column `indent`."""

    def __init__(self, bounds: LineBounds, indent: int) -> None:
        super().__init__(bounds)
        self.indent = indent
        self.open: list[int] = []

    def collection(self, start: int) -> int:
        """Returns where the list or mapping that opens at `start` ends."""
        if ordinary := _ORDINARY.match(self.text, start):
            return ordinary.end()
        if len(self.open) >= MAX_DEPTH:
            raise self.patches.too_deep(start)
        self.open.append(start)
        text, closer = self.text, _CLOSERS[self.text[start]]
        at = self._skip(start + 1)
        while text[at] != closer:
            at = self._skip(self._entry(at, closer == "}"))
            if text[at] == ",":
                at = self._skip(at + 1)
            elif text[at] != closer:
                raise self._unclosed(at) if text[at] in "]}" else self._no_comma(at)
        self.open.pop()
        if closer == "]":
            self._check_decimals(start, at + 1)
        return at + 1

    def _entry(self, at: int, in_mapping: bool) -> int:
        text, start = self.text, at
        if text[at] in "]}":
            raise self._unclosed(at)
        if text[at] in ",:":
            message = _('something is missing before this "{sign}"', sign=text[at])
            raise self._bad(at, message, _("Delete it, or fill the gap."))
        end = self._node(at, None, in_mapping)
        at = self._skip(end)
        if text[at] != ":":
            return at
        if "\n" in text[start:at]:
            raise self._no_comma(self._skip(text.index("\n", start)))
        if text[at + 1 : at + 2] not in " \t\n":
            if text[start] in "\"'" or text[at + 1] in ",]}":  # as JSON has it
                self.patches.replace(at + 1, at + 1, " ")
            else:
                slips.no_space(self.patches, start, at + 1)
        at = self._skip(at + 1)
        if text[at] in ",]}":
            return at
        return self._node(at, role_of(text[start:end]), in_mapping)

    def _node(self, at: int, key: str | None, in_mapping: bool) -> int:
        """Takes a value under `key`, or with None a key or a list's item."""
        text, patches = self.text, self.patches
        sign, is_text = text[at], key in TEXT_KEYS
        if sign == "[" or (sign == "{" and (not is_text or MAPPING.match(text, at))):
            mark = patches.mark()
            end = self.collection(at)
            if _AFTER_VALUE.match(text, end):
                return end
            if end - at > _LONGEST_VALUE or (sign == "{" and MAPPING.match(text, at)):
                raise self._no_comma(self._skip(end))
            patches.undo(mark)
        elif sign in "\"'“„‘«":
            straight = QUOTED.match(text, at, self.bounds.end)
            curly = CURLY.match(text, at, min(at + _LONGEST_VALUE, self.bounds.end))
            if straight and _AFTER_VALUE.match(text, straight.end()):
                check_escapes(patches, *straight.span())
                return straight.end()
            if curly and is_quoting(curly[0], is_text) and _AFTER_VALUE.match(text, curly.end()):
                patches.keep_as_text(*curly.span(), curly=True)
                return curly.end()
            if sign in "\"'" and not (straight and "\n" not in straight[0]):
                raise BadBrackets(slips.unclosed(patches, at, sign), at)
        return self._plain(at, key, in_mapping)

    def _plain(self, start: int, key: str | None, in_mapping: bool) -> int:
        text, patches = self.text, self.patches
        end, trap = self._plain_extent(start, key, in_mapping)
        end = start + len(text[start:end].rstrip())
        value, sign = text[start:end], text[start]
        if not value:
            raise self._no_comma(start)
        if value == "<<" or sign in "!&" or (sign == "*" and value[1:2] not in "."):
            slips.yaml_feature(patches, start, end)
            patches.give_up_on(start, end)
            return end
        if sign in "\"'{[*@`%|>?#" or value[:2] in ("- ", "-\t", "-\n"):
            trap = start
        if trap is not None:
            slips.needs_quotes(patches, start, end, trap)
        if (
            trap is not None
            or value == "-"
            or len(value) > 200
            or any(char in value for char in ",:?\t")
        ):
            patches.keep_as_text(start, end)
        return end

    def _plain_extent(
        self, start: int, key: str | None, in_mapping: bool
    ) -> tuple[int, int | None]:
        """Where the value ends, and the first sign in it at which YAML would have ended it."""
        text, is_text = self.text, key in TEXT_KEYS
        waiting: list[str] = []  # the closing brackets that the value still needs
        traps: list[int] = []
        comma = None  # the last one inside those brackets
        for match in _SIGN.finditer(text, start, self.bounds.end):
            sign, at = match[0], match.start()
            if sign == "\n":
                self._check_next_line(at)
            elif sign == "#":
                break
            elif sign in _CLOSERS:
                waiting.append(_CLOSERS[sign])
            elif waiting and sign == waiting[-1]:
                waiting.pop()
                comma = comma if waiting else None
            elif sign in "]}":
                break
            elif sign == ":":
                spaced = text[at + 1 : at + 2] in " \t\n,]}"
                if comma is not None and spaced:  # the bracket was never closed
                    at = comma
                    break
                if key is None and (spaced or (in_mapping and _NAME.fullmatch(text, start, at))):
                    break
                if spaced and not is_text:
                    raise self._no_comma(at)
                traps += [at] * spaced
            elif sign == "," and waiting:
                comma = at
            elif sign == ",":
                if key is None or not in_mapping or _NEXT_KEY.match(text, at):
                    break
                if text[at - 1].isdigit() and text[at + 1].isdigit():
                    continue  # a decimal comma, which the formula's reader knows
                if not is_text:
                    raise self._splitting_comma(at)
            if sign in ",[{" or (sign[0] == '"' and any(char in sign for char in ",:[]{}")):
                traps.append(at)
        else:
            raise self._unclosed(start)
        return at, next((trap for trap in traps if trap < at), None)

    def _skip(self, at: int) -> int:
        """Past blanks and comments, to the next thing between the brackets."""
        text = self.text
        while at < self.bounds.end:
            if text[at] == "#":
                if text[text.rfind("\n", 0, at) + 1 : at].strip():
                    slips.check_comment(self.patches, at)
                at = self.bounds.after(at)
                self._check_next_line(at - 1)
            elif text[at] == "\n":
                self._check_next_line(at)
                at += 1
            elif text[at] in " \t":
                at += 1
            else:
                return at
        raise self._unclosed(self.open[-1])

    def _check_next_line(self, line_end: int) -> None:
        """Brackets that run into the next entry of the file were left open."""
        at = self.bounds.past_gap(line_end + 1)
        column = len(self.text[line_end + 1 : at].expandtabs(self.bounds.tab_width))
        if column <= self.indent and _NEXT_ENTRY.match(self.text, at):
            raise self._unclosed(line_end)

    def _check_decimals(self, start: int, end: int) -> None:
        written = self.text[start:end]
        if ", " not in written or any(sign in written[1:] for sign in '([{"'):
            return
        if pair := _DECIMAL.search(written):
            message = _("this comma makes two items of {text}", text=pair[1])
            hint = _("For one number, write a point. For two, put a space after the comma.")
            self.patches.warning(start + pair.start(1), start + pair.end(1), "comma", message, hint)

    def _unclosed(self, reached: int) -> BadBrackets:
        at = self.open[-1]
        return BadBrackets(slips.unclosed(self.patches, at, _CLOSERS[self.text[at]]), reached)

    def _no_comma(self, at: int) -> BadBrackets:
        message = _("a comma or a closing bracket is missing before this")
        hint = _("Put commas between the entries, and double quotes around a text with a colon.")
        return self._bad(at, message, hint)

    def _splitting_comma(self, at: int) -> BadBrackets:
        message = _("between braces this comma starts a new entry, but no name and colon follow")
        hint = _("Put a value that holds a comma in quotes, and a list in square brackets.")
        return self._bad(at, message, hint, "comma")

    def _bad(self, at: int, message: str, hint: str, code: str = "brackets") -> BadBrackets:
        span = Span(self.patches.source, at, at + 1)
        return BadBrackets(Problem(span, code, message, hint), at)
