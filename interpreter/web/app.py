"""Carries the page and its requests over HTTP. Only `/` is meant for people."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from threading import Thread

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..base.language import language, speaking
from .dispatch import Dispatcher, Reply, Work, largest, refused
from .guards import Guard
from .requests import malformed
from .secret import Lock
from .table.fights import Table

STATIC = Path(__file__).parent / "static"
_BEAT = 0.05  # seconds between two reports of progress
_IDLE = 30.0  # seconds, after which a save is free for `rulewright play`


def workbench(secret: str) -> Starlette:
    """The application, on the current folder, and by default in the current language."""
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text
    dispatcher = Dispatcher()

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        releasing = asyncio.create_task(_release_when_idle(dispatcher.table))
        with closing(dispatcher.table):
            yield
            releasing.cancel()

    page = Route("/", lambda _request: FileResponse(STATIC / "index.html"))
    static = Mount("/static", StaticFiles(directory=STATIC))
    api = [_route(name, dispatcher, language()) for name in dispatcher.routes]
    guards = [Middleware(Guard), Middleware(Lock, secret)]
    return Starlette(routes=[page, static, *api], middleware=guards, lifespan=lifespan)


async def _release_when_idle(table: Table) -> None:
    while True:
        await asyncio.sleep(_IDLE / 10)
        await run_in_threadpool(table.close_after, _IDLE)


def _route(name: str, dispatcher: Dispatcher, usual: str) -> Route:
    async def endpoint(request: Request) -> Response:
        answer: Reply | Work
        # No form on another site can send this type without asking first.
        if request.headers.get("content-type", "").partition(";")[0] == "application/json":
            body = await _body(request, largest(name))
            answer = await run_in_threadpool(dispatcher.answer, name, body)
        else:
            with speaking(usual):
                answer = refused(malformed("content-type", 415))
        if isinstance(answer, Work):
            return StreamingResponse(_lines(answer), media_type="application/x-ndjson")
        return Response(answer.json, answer.status, media_type="application/json")

    return Route(f"/api/{name}", endpoint, methods=["POST"])


async def _body(request: Request, most: int) -> bytearray:
    """Up to just past the limit. It is empty if the page went away."""
    body = bytearray()
    with suppress(ClientDisconnect):
        async for piece in request.stream():
            body += piece
            if len(body) > most:
                break
        return body
    return bytearray()


async def _lines(work: Work) -> AsyncIterator[str]:
    """Its progress, then its result. It stops when nobody listens."""

    def run() -> None:
        while work.step():
            pass

    Thread(target=run, name="long work", daemon=True).start()
    try:
        while not work.last:
            yield work.report() + "\n"
            await asyncio.sleep(_BEAT)
        yield work.last + "\n"
    finally:
        work.is_wanted = False
