"""Text to syntax tree, or to a number."""

import re
from fractions import Fraction

from ...base import limits
from .nodes import BadFormula, Syntax

_MOST_KNOWN = 16384
known: dict[tuple[str, str, frozenset[str]], Syntax] = {}  # what `parse` has given so far


def parse(text: str, start: str = "formula", dice: frozenset[str] = frozenset()) -> Syntax:
    """Reads a formula, or with `start="binding"` a loop's `x in LIST`. Raises BadFormula.

    `dice` are those of its `bare_dice` that name nothing.
    """
    if tree := known.get((text, start, dice)):
        return tree
    from .grammar import recognise

    if len(text) > limits.FORMULA_LENGTH.most:
        raise BadFormula.past(limits.FORMULA_LENGTH, 0, len(text))
    tree = recognise(text, start, dice)
    if tree.depth > limits.FORMULA_DEPTH.most + 1:  # the innermost value is no level
        raise BadFormula.past(limits.FORMULA_DEPTH, 0, len(text))
    if len(known) >= _MOST_KNOWN:
        known.clear()
    known[text, start, dice] = tree
    return tree


def number_of(text: str) -> int | Fraction | None:
    """The number that somebody typed, such as `3`, `-2`, `0,5` or `1/3`."""
    plain = text.strip().replace("−", "-").replace(",", ".")
    if not re.fullmatch(r"[+-]?[0-9]{1,18}(\.[0-9]{1,18}|/0*[1-9][0-9]{0,17})?", plain):
        return None
    number = Fraction(plain)
    return number.numerator if number.denominator == 1 else number
