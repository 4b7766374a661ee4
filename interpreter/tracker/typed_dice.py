"""Reads what real dice show, as people type it."""

import re
from functools import cache

from ..base.language import _
from ..model.dice import FATE_SIGNS, face_of
from .entries import Refused
from .views import Prompt

_LONGEST = 200  # digits among which the dice are looked for

Reading = tuple[int, ...]


def faces_in(text: str, prompt: Prompt) -> list[int]:
    """`3 5`, `3,5`, `3+5`, or `35` if that can be only one throw. On Fate dice, `+-0+`."""
    if prompt.fate:
        if not re.fullmatch(r"[-−+01\s,;]+", text):
            raise Refused(_("A Fate die shows -, 0 or +."))
        return [FATE_SIGNS.get(face[0], 1) for face in re.findall(r"[-−+]1?|[01]", text)]
    words = re.split(r"[\s,;+]+", text.strip(" ,;+"))
    if not all(re.fullmatch(r"[0-9]{1,1000}", word) for word in words):
        raise Refused(_("Type what the dice show, or press Enter to have them rolled."))
    digits = "".join(words)
    # On 2d20, 15 is likelier to be one die, with the other forgotten, than a 1 and a 5.
    if len(words) >= prompt.count or all(_readings(word, 1, prompt.sides) for word in words):
        return [*map(int, words)]
    if len(digits) == prompt.count:
        return [*map(int, digits)]
    if len(digits) <= _LONGEST:
        match _readings(" ".join(words), prompt.count, prompt.sides):
            case [only]:
                return list(only)
            case [one, other]:
                ways = {"one": " ".join(map(str, one)), "other": " ".join(map(str, other))}
                raise Refused(_("That could be {one} or {other}. Put spaces between.", **ways))
    return [*map(int, words)]


def _readings(text: str, count: int, sides: int) -> list[Reading]:
    """Up to two ways to cut it into so many faces."""

    def is_face(digits: str) -> bool:
        is_printed = sides in (100, 1000, 10_000) and len(digits) == len(str(sides)) - 1  # 07, 00
        is_plain = digits[0] != "0" or (digits == "0" and sides == 10)
        is_number = digits.isdigit() and (is_plain or is_printed)
        return is_number and face_of(int(digits), sides) <= sides

    @cache
    def cuts(rest: str, left: int) -> list[Reading]:
        if not (rest and left):
            return [] if rest or left else [()]
        heads = filter(is_face, {rest[:size] for size in range(1, len(str(sides)) + 1)})
        return [
            (int(head), *tail)
            for head in sorted(heads)
            for tail in cuts(rest.removeprefix(head).lstrip(), left - 1)
        ][:2]

    return cuts(text, count)
