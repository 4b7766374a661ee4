"""Additions to fields that nothing reads until the end.

They ride in the weights instead of the states. A hit is then worked out once, whatever damage came
before it, and a loop of hits is a convolution.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .exact_weights import convolved, is_dense

if TYPE_CHECKING:
    from .exact_run import Budget

WIDTH = 96  # bits for each place's amount, which all share one whole number


class NotAdditive(Exception):
    """The additions can't be put off after all."""


class Ledger:
    """The places that additions are kept for."""

    def __init__(self, budget: "Budget") -> None:
        self.budget = budget
        self.places: dict[tuple[Any, str], int] = {}
        self.rising: dict[tuple[Any, str], bool] = {}
        self.products: dict[Any, dict[int, int]] = {}

    def gain(self, record: Any, field: str, amount: Any, bounded: bool) -> int:
        place = record, field
        if type(amount) is not int or record is None:
            raise NotAdditive
        # Stopping at a bound each time is the same as stopping once, if all go the same way.
        if bounded and amount and self.rising.setdefault(place, amount > 0) != (amount > 0):
            raise NotAdditive
        return amount << WIDTH * self.places.setdefault(place, len(self.places))

    def entries(self, gain: int) -> Iterator[tuple[Any, str, int]]:
        half = 1 << WIDTH - 1
        for record, field in self.places:
            gain, amount = divmod(gain + half, 2 * half)
            if amount != half:
                yield record, field, amount - half

    def product(self, one: dict[int, int], other: dict[int, int]) -> dict[int, int]:
        key = tuple(one.items()), tuple(other.items())
        if key not in self.products:
            pairs = len(one) * len(other)
            self.budget.spend(pairs // (50 if is_dense(one, other) else 3))
            self.products[key] = convolved(one, other)
            self.budget.hold(len(self.products[key]))
            self.budget.keep(len(one) + len(other))
        return self.products[key]


class Gains:
    """A weight, split by what was gained on the way."""

    __slots__ = ("ledger", "parts")

    def __init__(self, ledger: Ledger, parts: dict[int, int]) -> None:
        self.ledger = ledger
        self.parts = parts

    def __add__(self, other: "Gains | int") -> "Gains":
        parts, more = self.parts, other.parts if isinstance(other, Gains) else {0: other}
        if len(more) > len(parts):
            parts, more = more, parts
        parts = parts.copy()
        for gain, weight in more.items():
            parts[gain] = parts.get(gain, 0) + weight
        self.ledger.budget.spend(len(more) // 8 + len(parts) // 100)
        return Gains(self.ledger, parts)

    def __mul__(self, other: "Gains | int") -> "Gains":
        if other == 1:
            return self
        self.ledger.budget.spend(len(self.parts) // 8)
        if isinstance(other, Gains):
            return Gains(self.ledger, self.ledger.product(self.parts, other.parts))
        return Gains(self.ledger, {gain: weight * other for gain, weight in self.parts.items()})

    __radd__ = __add__
    __rmul__ = __mul__

    def __floordiv__(self, divisor: int) -> "Gains":
        parts = {gain: left for gain, weight in self.parts.items() if (left := weight // divisor)}
        return Gains(self.ledger, parts)

    def __bool__(self) -> bool:
        return bool(self.parts)

    def __int__(self) -> int:
        return sum(self.parts.values())
