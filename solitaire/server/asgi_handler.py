"""Django's ASGI handler, with fewer changes of thread, which runs each route where it asks to."""

from contextlib import suppress
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.exception import convert_exception_to_response
from django.db import connection
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import Resolver404, resolve

from solitaire.api.routes import Runs, route_of
from solitaire.concurrency import threads

from .static import StaticFiles

SHORT = 120  # bytes in a body, which is too few moves to wait for a turn at the replayer


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        # Not in MIDDLEWARE, where it would make the whole chain asynchronous.
        files: Any = StaticFiles(sync_to_async(self.get_response))
        self._files_or_django: Any = convert_exception_to_response(files)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (runs := _runs(scope)) is Runs.ALONE:
            await super().__call__(scope, receive, send)
            return
        with suppress(RequestAborted), await self.read_body(receive) as body:
            pool = threads.IN_ORDER if runs is Runs.IN_ORDER else threads.ROUTES
            response = await threads.run(pool, self._answer, scope, body)
            await self.send_response(response, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = await self._files_or_django(request)
        return response

    def _answer(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        request, refusal = self.create_request(scope, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        if response.status_code >= 500:  # after which the connection may be dead
            connection.close()
        return response


def _runs(scope: Any) -> Runs:
    with suppress(Resolver404):
        view = scope["method"] == "POST" and resolve(scope["path"].removesuffix("/")).func
        length = dict(scope["headers"]).get(b"content-length", b"")
        is_short = length.isdigit() and int(length) <= SHORT
        if (route := route_of(view, "post")) and (is_short or route.runs is Runs.IN_ORDER):
            return route.runs
    return Runs.ALONE
