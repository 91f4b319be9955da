"""Django's ASGI handler, with fewer changes of thread, and lanes for the busiest requests.

Hundreds may start an attempt in the same second. With a thread each, they would fight for the write
lock and all finish late, with their clocks running. So they are answered as they arrived, on one
thread. A short move costs less than the making of a thread and the borrowing of a connection, so
moves share a few that keep theirs. A daily's pages share threads too.
"""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.exception import convert_exception_to_response
from django.db import connection
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from solitaire.live import threads

from .static import StaticFiles

SHORT = 120  # bytes in a body, which is too few moves to wait for a turn at the replayer

_DAILY = re.compile(r"/dailies/[^/]+/[^/]+")
_STARTING = ThreadPoolExecutor(1, "starting")
_MOVING = ThreadPoolExecutor(settings.MOVE_THREADS, "moving")
_SHOWING = ThreadPoolExecutor(16, "showing")


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        # Not in MIDDLEWARE, where it would make the whole chain asynchronous.
        files: Any = StaticFiles(sync_to_async(self.get_response))
        self._files_or_django: Any = convert_exception_to_response(files)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (lane := _lane_for(scope)) is None:
            await super().__call__(scope, receive, send)
            return
        with suppress(RequestAborted), await self.read_body(receive) as body:
            await self.send_response(await threads.run(lane, self._answer, scope, body, lane), send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = await self._files_or_django(request)
        return response

    def _answer(self, scope: Any, body: IO[bytes], lane: ThreadPoolExecutor) -> HttpResponseBase:
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        is_pooled = lane is _SHOWING and connection.vendor == "postgresql"
        if is_pooled or response.status_code >= 500:  # after which it may be dead
            connection.close()
        return response


def _lane_for(scope: Any) -> ThreadPoolExecutor | None:
    if scope["method"] != "POST":
        return _SHOWING if _DAILY.fullmatch(scope["path"]) else None
    if (last := scope["path"].rstrip("/").rpartition("/")[2]) in ("attempt", "duels"):
        return _STARTING
    length = dict(scope["headers"]).get(b"content-length", b"")
    return _MOVING if last == "moves" and length.isdigit() and int(length) <= SHORT else None
