"""Reads what the game master types: names of several words, inputs in any order, faces."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Self

from ...base.language import _
from ...runtime.piles import FEW
from ...tracker.entries import Refused
from ...tracker.value_names import choose, matches
from ...tracker.views import Blank, Option, Prompt
from .help import miswritten

ALL = ("all", "tous", "toutes", "tout")
_LONGEST_NAME = 16  # in words
Complete = Callable[[str], Iterable[Option]]  # what may follow the line so far


_QUOTED = r"""(?:"[^"]*"|'[^']*'|“[^”]*”|«[^»]*»)(?![^\s(),])"""
_WORD = re.compile(rf"({_QUOTED})|(?<!=)\w+\s*=|(?:[^\s(),]|(?<=\d),(?=\d))+")


class Word(str):
    """It knows its place in the line, so that a name of several is read as it was typed."""

    line: str
    span: tuple[int, int]

    def __new__(cls, found: re.Match[str]) -> Self:
        word = super().__new__(cls, found[0][1:-1] if found[1] else "".join(found[0].split()))
        word.line, word.span = found.string, found.span()
        return word


def words_of(text: str) -> list[Word]:
    """Brackets and commas part words, so that `swing(bo)` is `swing bo`. `input=` is a word."""
    return [*map(Word, _WORD.finditer(text))]


def spelt(words: Sequence[Word]) -> str:
    """As they were typed, with the brackets that belong to them."""
    if not words:
        return ""
    text = words[0].line[words[0].span[0] : words[-1].span[1]]
    depth = lowest = 0
    for sign in text:
        depth += (sign == "(") - (sign == ")")
        lowest = min(lowest, depth)
    return "(" * -lowest + text + ")" * (depth - lowest)


def meant(words: Sequence[Word], options: Sequence[Option], begun: bool) -> list[str]:
    """The options that all those words may name. Quotes may be a label's own, or only hold it."""
    text = spelt(words)
    if words and f"({text})" in words[0].line and (own := _labelled(f"({text})", options)):
        return own
    if len(words) == 1 and not _labelled(text, options):
        text = str(words[0])
    return matches(text, options, begun)


def _labelled(text: str, options: Sequence[Option]) -> list[str]:
    return [option.name for option in options if option.label == text]


def last_word(line: str) -> str:
    """The name being typed, with any dots in it."""
    return re.split(r"[^\w.]", line)[-1]


def starts(words: Sequence[Word]) -> range:
    """How many of the first words a name may take, from the most."""
    return range(min(len(words), _LONGEST_NAME), 0, -1)


def leading(
    words: Sequence[Word], options: Sequence[Option], begun: bool = True
) -> tuple[str, list[Word]] | None:
    """The option that the most of the first words name, and the words left."""
    for loosely in (False, True) if begun else (False,):
        for count in starts(words):
            if found := meant(words[:count], options, loosely):
                return (found[0], list(words[count:])) if len(found) == 1 else None
    return None


def take(words: Sequence[Word], options: Sequence[Option], what: str) -> tuple[str, list[Word]]:
    """The same, or a message that says what could be typed."""
    if found := leading(words, options):
        return found
    count = next((n for n in starts(words) if meant(words[:n], options, True)), 1)
    return choose(spelt(words[:count]), options, what), list(words[count:])


def by_number(text: str, options: Sequence[Option]) -> str:
    """The name of the option at that place in the list shown, if the text is such a place."""
    if re.fullmatch(r"[0-9]{1,5}", text) and is_numbered(options) and 0 < int(text) <= len(options):
        return options[int(text) - 1].name
    return text


def numbered(words: Sequence[Word], options: Sequence[Option]) -> tuple[str, list[Word]] | None:
    """The same for the first word, unless it starts a label."""
    if not words or leading(words, options, begun=False):
        return None
    name = by_number(words[0], options)
    return (name, list(words[1:])) if name != words[0] else None


def is_numbered(options: Sequence[Option]) -> bool:
    """Options that are numbers themselves go by those."""
    return not any(o.name.lstrip("-")[:1].isdigit() or o.label.isdigit() for o in options)


def listed(prompt: Prompt) -> Sequence[Option]:
    """The options that a prompt shows. A whole deck would push the story off the screen."""
    return () if prompt.kind == "draw" and len(prompt.options) > FEW else prompt.options


def names_in(text: str, options: Sequence[Option]) -> list[str]:
    """Several options, by their places in the list shown. Any other text is left as it is."""
    is_places = re.fullmatch(r"[0-9\s,;+]+", text) and is_numbered(options)
    return [by_number(n, options) for n in re.findall("[0-9]+", text)] if is_places else [text]


def inputs_in(
    words: Sequence[Word], blanks_for: Callable[[dict[str, str]], Sequence[Blank]]
) -> dict[str, str]:
    """Gives each word to the first input that it fits, unless it is written `input=value`."""
    chosen: dict[str, str] = {}
    rest = list(words)
    while rest:
        blanks = [blank for blank in blanks_for(chosen) if blank.name not in chosen]
        if not blanks:
            raise Refused(_('There is nothing left for "{text}" to be.', text=rest[0][:80]))
        name, value, rest = _one_input(rest, sorted(blanks, key=lambda blank: blank.extra))
        chosen[name] = str(value)
    return chosen


def _one_input(words: list[Word], blanks: list[Blank]) -> tuple[str, str, list[Word]]:
    is_label = any(leading(words, blank.options or (), begun=False) for blank in blanks)
    if named := spelt(words[:1]).endswith("=") and not is_label:
        name = choose(words[0][:-1], blanks, _("an input"))
        blanks, words = [blank for blank in blanks if blank.name == name], words[1:]
        if not words:
            raise Refused(_("Choose the {name} too.", name=blanks[0].label))
    first = blanks[0]
    if first.kind != "flag" and not first.extra and (found := numbered(words, first.options or ())):
        return first.name, *found
    for begun in (False, True):
        for blank in blanks:
            if blank.options is None:
                if blank.kind != "number" or re.match(r"[-+−]?\d", words[0]):
                    return blank.name, words[0], words[1:]
            elif meant_by := _longest(words, blank, begun):
                return blank.name, *meant_by
        flags = [blank for blank in blanks if blank.kind == "flag"]
        if not named and (found := leading(words, flags, begun)):
            return found[0], "yes", found[1]
    if first.options is None:
        return first.name, words[0], words[1:]
    return first.name, *take(words, first.options, first.label)


def _longest(words: list[Word], blank: Blank, begun: bool) -> tuple[str, list[Word]] | None:
    """A name that two have in full is refused, rather than tried on the next input."""
    options = blank.options or ()
    if not begun and any(meant(words[:count], options, False) for count in starts(words)):
        return take(words, options, blank.label)
    return leading(words, options) if begun else None


def count_in(text: str, command: str) -> int:
    if text in ALL:
        return 10**9
    if not re.fullmatch(r"([1-9][0-9]{0,8})?", text):
        raise miswritten(command)
    return int(text or 1)
