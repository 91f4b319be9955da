"""Requests that start an attempt. Hundreds may come in the same second, as a contest opens.

With a thread each, they would fight for the write lock and all finish late, with their clocks
running. So they are answered as they arrived, on one thread that keeps its connection.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, Any

from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import connection
from django.http.response import HttpResponseBase

from solitaire.live import threads

_STARTING = ThreadPoolExecutor(1, "starting")


def starts_an_attempt(scope: Any) -> bool:
    path: str = scope["path"].rstrip("/")
    return scope["method"] == "POST" and path.endswith(("/attempt", "/duels"))


class Starts(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)  # which spares several changes of thread

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with suppress(RequestAborted), await self.read_body(receive) as body:
            await self.send_response(await threads.run(_STARTING, self._answer, scope, body), send)

    def _answer(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        if response.status_code >= 500:
            connection.close()  # it may be dead
        return response
