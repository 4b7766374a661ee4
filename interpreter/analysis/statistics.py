"""How far a figure from a sample may be from the true one, 19 times out of 20."""

from collections.abc import Mapping
from math import hypot, sqrt

_Z = 1.959964


def interval(count: float, total: int) -> tuple[float, float]:
    """Wilson's interval for a share, which stays honest near 0 and 1."""
    share, stretch = count / total, _Z * _Z / total
    middle = (share + stretch / 2) / (1 + stretch)
    half = _Z * sqrt(share * (1 - share) / total + stretch / total / 4) / (1 + stretch)
    return 0.0 if count == 0 else middle - half, 1.0 if count == total else middle + half


def widest_margin(total: int) -> float:
    """Half of that interval for an even chance."""
    return _Z / 2 / sqrt(total + _Z * _Z)


def gap_margin(one: tuple[float, int | None], other: tuple[float, int | None]) -> float:
    """The noise in the gap between two shares, each with its sample's size (None if exact).

    Newcombe's method: the two intervals' halves that face each other, added as errors are.
    """
    (low, low_total), (high, high_total) = sorted((one, other), key=lambda pair: pair[0])
    up = interval(round(low * low_total), low_total)[1] - low if low_total else 0.0
    down = high - interval(round(high * high_total), high_total)[0] if high_total else 0.0
    return hypot(up, down)


def mean_margin(counts: Mapping[int, int]) -> float:
    """For the mean of values, given how often each came up."""
    total = sum(counts.values())
    plain = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    return _Z * sqrt((squares * total - plain * plain) / max(total - 1, 1)) / total
