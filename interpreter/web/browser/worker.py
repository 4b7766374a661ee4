"""Carries requests in a worker, which can hear nothing while Python runs."""

from collections.abc import Callable
from time import monotonic

from ..dispatch import Dispatcher, Reply, Work
from .files import ROUTES
from .offers import take_up

_BEAT = 0.1  # seconds between two reports of progress


class Job:
    """`tell` sends a report to the page, and says if the page still wants the work."""

    def __init__(self, work: Work, tell: Callable[[str], bool]) -> None:
        self._work, self._tell, self._due = work, tell, 0.0
        work.heed = self._heed

    def step(self) -> str | None:
        """None while there is more to do; then the last line, which is empty if it was stopped."""
        if not self._work.step():
            return self._work.last
        self._heed()
        return None

    def stop(self) -> None:
        self._work.is_wanted = False
        self._work.step()

    def _heed(self) -> None:
        if monotonic() >= self._due:
            self._work.is_wanted = self._tell(self._work.report())
            self._due = monotonic() + _BEAT


class Worker:
    def __init__(self) -> None:
        self._dispatcher = Dispatcher({**ROUTES, "offers": take_up})

    def answer(self, route: str, body: str, tell: Callable[[str], bool]) -> Reply | Job:
        answer = self._dispatcher.answer(route, body)
        return Job(answer, tell) if isinstance(answer, Work) else answer
