"""Numbers: whole or exact fractions, within a limit."""

from fractions import Fraction
from math import ceil

from ..base import limits
from ..base.language import _
from .values import Failure, NotWhole, Number

_MOST = limits.NUMBER.most


def fit(number: Number) -> Number:
    """The number as it is held, if it is within the limit."""
    if not -_MOST <= number.numerator <= _MOST or number.denominator > _MOST:
        hint = _("Round it with floor, ceil or round, or keep it smaller.")
        raise Failure.past(limits.NUMBER, hint)
    return number.numerator if number.denominator == 1 else number


def divide(above: Number, below: Number) -> Number:
    if above.__class__ is int is below.__class__:
        return Fraction(above, below) if above % below else above // below
    return fit(Fraction(above) / below)


def whole(number: Number) -> int:
    if not isinstance(number, int):
        message = _("a whole number is needed here, and this is {value}", value=number)
        raise NotWhole("not-whole", message, _("Round it with floor, ceil or round."))
    return number


def tired(limit: limits.Limit = limits.WORK) -> None:
    raise Failure.past(limit, _("Look for a loop that never ends, or loops inside loops."))


def time_text(left: Number, unit: str) -> str:
    """What is left of a duration. One that no decimal spells, as 91/12, is rounded up."""
    return f"{number_text(ceil(left) if 10**6 % left.denominator else left)} × {unit}"


def number_text(number: Number) -> str:
    if isinstance(number, int) or 10**6 % number.denominator:
        return str(number)
    units, millionths = divmod(abs(int(number * 10**6)), 10**6)
    return f"{'-' * (number < 0)}{units}.{millionths:06}".rstrip("0").rstrip(".")
