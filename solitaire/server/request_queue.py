"""Lets each client's requests through to Django two at a time."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any

from django.conf import settings
from django.http.cookie import parse_cookie

from solitaire.api.size_limits import MAX_BYTES, MAX_FILE_BYTES
from solitaire.api.throttle import network_of
from solitaire.concurrency.fair_queue import FairQueue

Application = Callable[[Any, Any, Any], Awaitable[None]]

UNQUEUED = ("/healthz", "/readyz", "/metrics", "/static/")
UPLOADS = ("/import", "/admin/site/site/1/change")  # the ends of the paths that take a file

_queue = FairQueue(for_each=2)


def queued(django: Application) -> Application:
    """Each request gets a thread, and threads share the interpreter evenly. So a client that sent
    forty at once would slow everyone else forty times, if its requests did not queue here."""

    async def http(scope: Any, receive: Any, send: Any) -> None:
        most = MAX_FILE_BYTES if scope["path"].rstrip("/").endswith(UPLOADS) else MAX_BYTES
        unread = [await _whole_body(receive, most)]  # first, so that a slow upload holds no turn

        async def receive_it_again() -> Any:
            if unread:
                return unread.pop()
            while (message := await receive())["type"] == "http.request":
                pass  # the rest of a body that is too large
            return message

        async def end_the_turn_and_send(message: Any) -> None:
            await turn.aclose()  # nor does a slow reader hold one
            await send(message)

        async with AsyncExitStack() as turn:
            if not scope["path"].startswith(UNQUEUED):
                await turn.enter_async_context(_queue.async_turn(_client(scope)))
            await django(scope, receive_it_again, end_the_turn_and_send)

    return http


async def _whole_body(receive: Any, most: int) -> Any:
    """As one message. Of a body that is too large, just enough to refuse it."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > most or not message.get("more_body"):
            return {"type": "http.request", "body": bytes(body)}
    return message


def _client(scope: Any) -> str:
    """Its token or its session, so that players who share an address do not share a queue."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    session = parse_cookie(headers.get(b"cookie", "")).get(settings.SESSION_COOKIE_NAME)
    host, _ = scope.get("client") or ("", 0)
    return headers.get(b"authorization") or session or network_of(host)
