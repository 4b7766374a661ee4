"""Long work that leaves room for the editor, and redraws only when there is something new."""

from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TypeVar

from ...analysis.comparison import Study
from ...analysis.odds import Progress

T = TypeVar("T")
S = TypeVar("S")

Work = Callable[[Progress], Generator[S | None, None, None]]  # None is a pause, with no news

_BEAT = 0.2


def study_of(formula: str, of: str, fights: int) -> Study:
    return Study(formula.strip() or None, of.strip() or None, fights, jobs=1, beat=_BEAT)


def now_and_then(
    answers: Iterable[T], size: Callable[[T], int], shown: Callable[[T], S]
) -> Iterator[S | None]:
    """Those that have clearly more behind them than the one before, and the last."""
    due, unshown = 1.0, list[T]()
    for answer in answers:
        unshown = [answer]
        if (count := size(answer)) >= due:
            due = count + min(count / 2, 500)
            yield shown(unshown.pop())
        else:
            yield None
    yield from map(shown, unshown)
