"""One request, whatever carries it: its arguments, its language, its failure and its long work."""

import json
from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from contextvars import copy_context
from typing import NamedTuple

from ..analysis.odds import Progress
from ..base.language import LANGUAGES, _, language, speaking
from ..loading.disk import MAX_BYTES
from .requests import MAX_ZIP, Handler, Refusal, arguments, malformed, read
from .routes import as_json, failure, routes
from .table.fights import Table

MAX_REQUEST = 3 * MAX_BYTES  # a file of the largest size, once JSON has escaped it


class Reply(NamedTuple):
    status: int
    json: str


class Work:
    """Long work, which its transport takes a step at a time, and reports as lines of JSON.

    Work that yields has its newest answer sent as `partial`, and its last is the result.
    """

    def __init__(self, work: Callable[[Progress], object]) -> None:
        self.last = ""  # the result or the failure, once there is one
        self.is_wanted = True
        self.heed: Callable[[], None] = lambda: None  # called during a step, with any progress
        self._share, self._unsent = 0.0, list[object]()
        self._context, self._steps = copy_context(), self._run(work)

    def step(self) -> bool:
        """Whether there is more to do. Work that is no longer wanted ends with no last line."""
        if self.is_wanted and self._context.run(next, self._steps, False):
            return True
        self._context.run(self._steps.close)
        return False

    def report(self) -> str:
        partial = {"partial": self._unsent.pop()} if self._unsent else {}
        return as_json({"progress": self._share, **partial})

    def _progress(self, done: int, total: int) -> None:
        self._share = done / total if total else 0.0
        self.heed()
        if not self.is_wanted:
            raise Refusal("")

    def _run(self, work: Callable[[Progress], object]) -> Generator[bool, None, None]:
        try:
            result = work(self._progress)
            if isinstance(answers := result, Generator):
                result = None
                with closing(answers):
                    for answer in answers:
                        if answer is not None:  # None is only a chance to be interrupted
                            result = answer
                            self._unsent[:] = [answer]
                        yield True
            self.last = as_json({"result": result})
        except Exception as error:
            self.last = as_json(failure(error)) if self.is_wanted else ""


class Dispatcher:
    """The workbench on the current folder, by default in the current language."""

    def __init__(self, more: Mapping[str, Handler] | None = None) -> None:
        self.table, self._usual = Table(), language()
        self.routes = {**routes(self.table), **(more or {})}

    def answer(self, route: str, body: str | bytes | bytearray) -> Reply | Work:
        code = self._usual
        try:
            data = _parsed(body, largest(route))
            lang = read(data.get("lang"), str | None, "lang")
            code = lang if lang in LANGUAGES else code
            with speaking(code):
                if not (handler := self.routes.get(route)):
                    raise malformed("route", 404)
                answer = handler(**arguments(data, handler))
                return Work(answer) if callable(answer) else Reply(200, as_json(answer))
        except Exception as error:
            with speaking(code):
                return refused(error)


def refused(error: Exception) -> Reply:
    found = failure(error)
    return Reply(found.status, as_json(found))


def largest(route: str) -> int:
    """The size that a request may have. A zip grows by a third as base64."""
    return MAX_REQUEST + (MAX_ZIP * 4 // 3 if route.startswith("zip/") else 0)


def _parsed(body: str | bytes | bytearray, most: int) -> Mapping[str, object]:
    if len(body) > most:
        raise Refusal(_("This is too large for the workbench."), 413)
    try:
        data: Mapping[str, object] = read(json.loads(body), Mapping[str, object])
    except (ValueError, RecursionError):
        raise malformed("JSON") from None
    return data
