"""Carries the page and its requests over HTTP. Only `/` is meant for people."""

import asyncio
import json
import mimetypes
from collections import deque
from collections.abc import AsyncIterator, Callable, Generator, Mapping
from contextlib import asynccontextmanager, closing
from pathlib import Path
from threading import Thread

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..analysis.odds import Progress
from ..base.language import LANGUAGES, _, language, speaking
from ..loading.disk import MAX_BYTES
from . import routes
from .guards import Guard
from .requests import Handler, Refusal, arguments, malformed, read
from .secret import Lock
from .table.fights import Table

STATIC = Path(__file__).parent / "static"
MAX_REQUEST = 3 * MAX_BYTES  # a file of the largest size, once JSON has escaped it
_BEAT = 0.05  # seconds between two reports of progress


def workbench(secret: str) -> Starlette:
    """The application, on the current folder, and by default in the current language."""
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text
    table = Table()

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        with closing(table):
            yield

    page = Route("/", lambda _request: FileResponse(STATIC / "index.html"))
    static = Mount("/static", StaticFiles(directory=STATIC))
    api = [_route(name, handler, language()) for name, handler in routes.routes(table).items()]
    guards = [Middleware(Guard), Middleware(Lock, secret)]
    return Starlette(routes=[page, static, *api], middleware=guards, lifespan=lifespan)


def _route(name: str, handler: Handler, usual: str) -> Route:
    async def endpoint(request: Request) -> Response:
        code, status = usual, 200
        try:
            data = read(await _body(request), Mapping[str, object])
            lang = read(data.get("lang"), str | None, "lang")
            code = lang if lang in LANGUAGES else usual
            with speaking(code):
                answer = await run_in_threadpool(handler, **arguments(data, handler))
        except Exception as error:
            with speaking(code):
                answer = routes.failure(error)
            status = answer.status
        if callable(answer):
            return StreamingResponse(_lines(answer, code), media_type="application/x-ndjson")
        return Response(routes.as_json(answer), status, media_type="application/json")

    return Route(f"/api/{name}", endpoint, methods=["POST"])


async def _body(request: Request) -> object:
    # No form on another site can send this type without asking first.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise malformed("content-type", 415)
    body = bytearray()
    try:
        async for piece in request.stream():
            body += piece
            if len(body) > MAX_REQUEST:
                raise Refusal(_("This is too large for the workbench."), 413)
        return json.loads(body)
    except (ValueError, RecursionError, ClientDisconnect):
        raise malformed("JSON") from None


async def _lines(work: Callable[[Progress], object], code: str) -> AsyncIterator[str]:
    """Long work as lines of JSON: its progress, then its result. It stops when nobody listens.

    Work that yields has its newest answer sent as `partial`, and its last is the result.
    """
    share, is_wanted, last = 0.0, True, ""
    unsent: deque[object] = deque(maxlen=1)

    def progress(done: int, total: int) -> None:
        nonlocal share
        if not is_wanted:
            raise Refusal("")
        share = done / total if total else 0.0

    def run() -> None:
        nonlocal last
        with speaking(code):
            try:
                result = work(progress)
                if isinstance(answers := result, Generator):
                    with closing(answers):
                        for result in answers:
                            unsent.extend([result] if result else [])  # None is no news
                last = routes.as_json({"result": result})
            except Exception as error:
                last = routes.as_json(routes.failure(error))

    Thread(target=run, name="long work", daemon=True).start()
    try:
        while not last:
            partial = {"partial": unsent.pop()} if unsent else {}
            yield routes.as_json({"progress": share, **partial}) + "\n"
            await asyncio.sleep(_BEAT)
        yield last + "\n"
    finally:
        is_wanted = False
