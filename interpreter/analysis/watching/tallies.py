"""What was seen in some fights, as exact sums that add up in any order and don't grow with them.

What happens in one fight hangs together, so the sums are over fights: `n` is how many times a
figure was seen in a fight, and `s` the total of its values there.
"""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import compress
from operator import itemgetter, mul, sub
from typing import Any, Literal, NamedTuple, TypeVar

from ...model.values import Number
from ..simulation import Tally

K = TypeVar("K")
V = TypeVar("V")

_FINEST = 10**6  # fractions are rounded to this, or their sums would grow without end
_WHOLE = 999  # a result beyond it is kept to three digits


class Figure(NamedTuple):
    path: str
    member: str  # of its value, or RAN for how often it ran
    kind: Literal["chance", "mean", "words"]


class Counts(NamedTuple):
    fights: int = 0  # in which it was seen
    n: int = 0
    nn: int = 0

    def plus(self, other: "Counts") -> "Counts":
        a, b = self, other
        return Counts(a.fights + b.fights, a.n + b.n, a.nn + b.nn)


class Sums(NamedTuple):
    s: Number = 0
    ss: Number = 0
    sn: Number = 0

    def plus(self, other: "Sums") -> "Sums":
        return Sums(self.s + other.s, self.ss + other.ss, self.sn + other.sn)


class Spread(NamedTuple):
    squares: Number  # the sum of those of all the values
    lows: dict[float, int]  # in how many fights each value was the lowest
    highs: dict[float, int]
    values: dict[float, int]  # how many times each came up

    def plus(self, other: "Spread") -> "Spread":
        counts = (_merged(a, b, int.__add__) for a, b in zip(self[1:], other[1:], strict=True))
        return Spread(self.squares + other.squares, *counts)


class Fights:
    """Where each fight's part ends in a list. Most lists share this with others."""

    def __init__(self, ends: Sequence[int]) -> None:
        self._ends, self.ns = ends, list(map(sub, ends, (0, *ends)))
        ns = self.ns
        self.counts = Counts(len(ns) - ns.count(0), ends[-1], sum(map(mul, ns, ns)))

    @cached_property
    def _parts(self) -> Callable[[list[int]], tuple[list[int], ...]]:
        """Those that are not empty, then one that is, so that there is always a tuple."""
        return itemgetter(*compress(map(slice, (0, *self._ends), self._ends), self.ns), slice(0))

    def sums(self, values: list[int]) -> Sums:
        (_fights, n, nn), first = self.counts, values[0]
        if values.count(first) == n:
            return Sums(first * n, first * first * nn, first * nn)
        totals = list(map(sum, self._parts(values)))
        both = sum(map(mul, totals, filter(None, self.ns)))
        return Sums(sum(totals), sum(map(mul, totals, totals)), both)

    def spread(self, values: list[int], scale: int) -> Spread:
        (fights, n, _nn), first = self.counts, values[0]
        if values.count(first) == n:
            every, ends = {first: n}, [{first: fights}] * 2
        else:
            every, parts = Counter(values), self._parts(values)[:-1]
            deque(map(list.sort, parts), maxlen=0)
            ends = [Counter(map(itemgetter(end), parts)) for end in (0, -1)]
        squares = sum(map(mul, map(mul, every, every), every.values()))
        counts = (_binned(one, scale) for one in (*ends, every))
        return Spread(squares if scale == 1 else Fraction(squares, scale * scale), *counts)


@dataclass
class Seen:
    outcomes: Tally = field(default_factory=Tally)
    counts: dict[Figure, Counts] = field(default_factory=dict)
    sums: dict[tuple[Figure, str], Sums] = field(default_factory=dict)  # with a word, or ""
    spreads: dict[Figure, Spread] = field(default_factory=dict)  # of each mean
    places: Counter[tuple[str, tuple[str, ...]]] = field(default_factory=Counter)  # of each line
    subjects: Counter[tuple[str, str]] = field(default_factory=Counter)
    compared: Counter[tuple[str, bool]] = field(default_factory=Counter)  # unlike `previous`?
    weighed: set[str] = field(default_factory=set)

    @property
    def fights(self) -> int:
        return self.outcomes.rounds.total()

    def plus(self, other: "Seen") -> "Seen":
        return Seen(
            self.outcomes.plus(other.outcomes),
            _merged(self.counts, other.counts, Counts.plus),
            _merged(self.sums, other.sums, Sums.plus),
            _merged(self.spreads, other.spreads, Spread.plus),
            self.places + other.places,
            self.subjects + other.subjects,
            self.compared + other.compared,
            self.weighed | other.weighed,
        )

    def count(self, figure: Figure, happened: Fights, among: Fights) -> None:
        """How often something happened in each fight, and how often it might have."""
        _fights, n, nn = happened.counts
        both = sum(map(mul, happened.ns, among.ns)) if n else 0
        self.counts[figure], self.sums[figure, ""] = among.counts, Sums(n, nn, both)

    def measure(self, figure: Figure, values: list[Any], fights: Fights) -> None:
        self.counts[figure] = fights.counts
        if figure.kind == "words":
            for word in set(values) - {None}:
                self.sums[figure, word] = fights.sums([value == word for value in values])
        elif figure.kind == "chance":
            self.sums[figure, ""] = fights.sums(values)
        elif Fraction in set(map(type, values)):
            fine = [value.numerator * _FINEST // value.denominator for value in values]
            s, ss, sn = (Fraction(total, _FINEST) for total in fights.sums(fine))
            self.sums[figure, ""] = Sums(s, ss / _FINEST, sn)
            self.spreads[figure] = fights.spread(fine, _FINEST)
        else:
            self.sums[figure, ""] = fights.sums(values)
            self.spreads[figure] = fights.spread(values, 1)


def _merged(one: dict[K, V], other: dict[K, V], plus: Callable[[V, V], V]) -> dict[K, V]:
    both = one | other
    for key in one.keys() & other.keys():
        both[key] = plus(one[key], other[key])
    return both


def _binned(counts: dict[Any, int], scale: int) -> dict[float, int]:
    if scale == 1 and min(counts) >= -_WHOLE and max(counts) <= _WHOLE:
        return dict(counts)
    found = Counter[float]()
    for value, count in counts.items():
        found[float(f"{round(value / scale, 1):.3g}")] += count
    return dict(found)
