"""Which figures moved by more than luck allows, and which of those tell most."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import NormalDist
from typing import Any, Literal

from ...lowering.passes.watching.probes import RAN
from ...model.expressions import Local, Member
from ...model.rules import Action
from ...model.steps import Ask, Do, Give, Step, Work
from .causes import WHETHER, Route
from .estimates import Estimate, Watched
from .labels import SEPARATOR, Labels

# Of a chance, that it is now 0, was 0 or is now 1. Of a mean, that there are new results above or
# below all the old ones, or that the highest or lowest of those are gone.
News = Literal["impossible", "possible", "always", "higher", "lower", "capped", "floored"]

_FALSE_ALARM = 0.001  # the chance that luck alone moves any figure at all
_FAR = Route(7, "")
_NEAR = 1
_FADING = 0.75  # of a move's interest, at each step away from the change
_LARGEST = 1.5  # a larger move is no more telling
_WORTH: dict[News, float] = {"impossible": 2, "possible": 1.5, "always": 1, "higher": 1, "lower": 1}


@dataclass(frozen=True)
class Move:
    """A mean or a chance, each time that its step is reached or its modifier is used."""

    path: str
    label: str
    kind: Literal["chance", "mean"]
    before: float
    after: float
    margin: float  # of the difference, 19 times in 20
    news: tuple[News, ...]
    ranges: tuple[tuple[float, float], ...]  # of a mean: the least and most seen, before and after
    estimates: tuple[Estimate, Estimate]  # what a chart is drawn from
    follows: str = ""  # the path of the move that this is an echo of
    is_repeat: bool = False  # it says what an earlier one said

    def as_json(self) -> dict[str, Any]:
        names = ("path", "label", "kind", "before", "after", "margin")
        ranges = dict(zip(("range_before", "range_after"), map(list, self.ranges), strict=False))
        news = {"news": list(self.news), "follows": self.follows or None}
        return {name: getattr(self, name) for name in names} | news | ranges


@dataclass(eq=False)
class _Found:
    move: Move
    watched: Watched
    distance: int
    interest: float
    is_labelled: bool
    cause: "_Found | None" = None


def moves(figures: Sequence[Watched], routes: dict[str, Route], labels: Labels) -> list[Move]:
    """Most telling first: large, close to the change, and never before what it is an echo of."""
    found = sorted(_moved(figures, routes, labels), key=lambda one: (one.distance, -one.interest))
    leading = {_node(one.watched): one for one in reversed(found)}
    for place, one in enumerate(found):
        path = routes.get(_node(one.watched), _FAR).through
        while path and path not in leading:
            path = routes[path].through
        one.cause = leading.get(path)
        same = next((other for other in found[:place] if _says_the_same(other, one, labels)), None)
        one.move = replace(one.move, follows=path.removesuffix(WHETHER), is_repeat=bool(same))
        one.interest *= 0.2 if same else 1
        # Of one figure under two names, the better name is shown.
        if same and one.is_labelled > same.is_labelled and _numbers(same) == _numbers(one):
            same.move, same.is_labelled = replace(same.move, label=one.move.label), True
    for one in found:  # a move is as telling as anything that it leads to
        while one.cause:
            one.cause.interest = max(one.cause.interest, one.interest * 1.001)
            one = one.cause
    return _numbered([one.move for one in sorted(found, key=lambda one: -one.interest)], labels)


def _numbered(found: list[Move], labels: Labels) -> list[Move]:
    """Steps that share a label are told apart by their order in the rules."""
    namesakes = defaultdict[str, set[str]](set)
    for move in found:
        namesakes[move.label] |= set() if move.is_repeat else {move.path}

    def numbered(move: Move) -> Move:
        if len(paths := namesakes[move.label]) < 2 or move.path not in paths:
            return move
        place = [path for path in labels.parts if path in paths].index(move.path) + 1
        return replace(move, label=f"{move.label} ({place})")

    return [numbered(move) if move.path in labels.parts else move for move in found]


def _node(one: Watched) -> str:
    return one.figure.path + WHETHER * (one.figure.member == RAN)


def _column(labels: Labels, path: str, member: str) -> str:
    step = labels.parts.get(path)
    table = step.variable.type.name if isinstance(step, Step) else ""
    return labels.written(f"{table}.columns.{member}")


def told(one: Watched, labels: Labels, news: tuple[News, ...] = ()) -> Move:
    (path, member, kind), old, new = one.figure, one.old, one.new
    label = labels.whole(path)
    if member not in ("", RAN):
        tallies = (path for path in labels.parts if path.endswith(f".tallies.{member}"))
        label += SEPARATOR + (_column(labels, path, member) or labels.own(next(tallies, member)))
    return Move(
        path,
        f"{label} = {labels.word(one.word)}" if one.word else label,
        "mean" if kind == "mean" else "chance",
        old.mean,
        new.mean,
        1.96 * sqrt(old.variance + new.variance),
        news,
        tuple((float(min(s.ends(-1))), float(max(s.ends(1)))) for s in (old, new) if s.spread),
        (old, new),
    )


def _moved(
    figures: Sequence[Watched], routes: dict[str, Route], labels: Labels
) -> Iterator[_Found]:
    distances = [min(routes.get(_node(one), _FAR).distance, _FAR.distance) for one in figures]
    # Half of the allowance goes to the few figures beside the change, where a move is expected.
    groups = Counter(distance <= _NEAR for distance in distances)
    fights = max((one.old.counts.fights for one in figures), default=1)
    for one, distance in zip(figures, distances, strict=True):
        odds = _FALSE_ALARM / 2 / groups[distance <= _NEAR]
        news = _news(one, odds / 8)  # half for the mean, and half for the four ends
        if (news and one.figure.kind == "mean") or one.surprise > -NormalDist().inv_cdf(odds / 4):
            is_changed = routes.get(_node(one)) == (0, "")
            worth = max((_WORTH.get(name, 0.5) for name in news), default=0)
            interest = min(_LARGEST, one.size) + worth + 0.5 * is_changed
            interest *= _FADING**distance * _prominence(one, labels)
            interest *= sqrt(min(1, 0.2 + one.old.counts.fights / fights))
            is_labelled = labels.is_labelled(one.figure.path)
            yield _Found(told(one, labels, news), one, distance, interest, is_labelled)


def _prominence(one: Watched, labels: Labels) -> float:
    """What the story tells is worth more, and bookkeeping less, in any language."""
    step = labels.parts.get(one.figure.path)
    if isinstance(step, Action) or isinstance(getattr(step, "body", None), Ask):
        return 0.6  # which tactics decide
    if not isinstance(step, Step):
        return 1
    if isinstance(step.body, Work) and isinstance(step.body.value, Local | Member):
        return 0.4  # a copy
    return 1.3 if step.say else 1 if isinstance(step.body, Work | Do | Give) else 0.4


def _news(one: Watched, odds: float) -> tuple[News, ...]:
    old, new = one.old, one.new
    if one.figure.kind == "mean":
        ways: dict[News, bool] = {
            "higher": new.goes_beyond(old, 1, odds),
            "lower": new.goes_beyond(old, -1, odds),
            "capped": old.goes_beyond(new, 1, odds),
            "floored": old.goes_beyond(new, -1, odds),
        }
        return tuple(name for name, holds in ways.items() if holds)
    # A rare thing that was not seen is not thereby impossible.
    if new.mean in (0, 1) and abs(new.mean - old.mean) * new.counts.n >= 10:
        return ("always",) if new.mean else ("impossible",)
    return ("possible",) if old.mean == 0 and new.mean * old.counts.n >= 10 else ()


def _numbers(one: _Found) -> tuple[str, float, float]:
    return one.move.kind, one.move.before, one.move.after


def _says_the_same(earlier: _Found, later: _Found, labels: Labels) -> bool:
    """The same figure under another name, its opposite, or a sum that only hands it on."""
    one, other = earlier.move, later.move
    if one.kind != other.kind:  # the mean of a step with an `otherwise` holds its chance
        body = getattr(labels.parts.get(one.path), "body", None)
        return one.path == other.path and isinstance(body, Work) and bool(body.otherwise)
    if earlier.watched.figure == later.watched.figure:  # another of its words
        return not other.news
    if _numbers(earlier) == _numbers(later):
        return earlier.watched.new.counts.n == later.watched.new.counts.n
    if one.kind == "chance":
        return abs(one.before + other.before - 1) + abs(one.after + other.after - 1) < 1e-9
    gaps = [abs(move.after - move.before) for move in (one, other)]
    is_handed_on = later.cause is earlier and abs(gaps[0] - gaps[1]) < 0.15 * max(gaps)
    return is_handed_on and not one.is_repeat
