"""What a request goes through before Django sees it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings
from django.http.cookie import parse_cookie

from solitaire.api.limits import MAX_BYTES, MAX_FILE_BYTES
from solitaire.api.throttle import network_of

Application = Callable[[Any, Any, Any], Awaitable[None]]

AT_ONCE = 2  # requests of one client
UNQUEUED = ("/healthz", "/readyz", "/metrics", "/static/")

_seats: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()


def doorway(django: Application) -> Application:
    """Each request gets a thread, and threads share the interpreter evenly. So a client that sent
    forty at once would slow everyone else forty times, if its requests did not queue here."""

    async def http(scope: Any, receive: Any, send: Any) -> None:
        most = MAX_FILE_BYTES if scope["path"].rstrip("/").endswith("/import") else MAX_BYTES
        unread = [await _whole_body(receive, most)]  # first, so that a slow upload holds no seat

        async def receive_it_again() -> Any:
            if unread:
                return unread.pop()
            while (message := await receive())["type"] == "http.request":
                pass  # the rest of a body that is too large
            return message

        async def leave_the_seat_and_send(message: Any) -> None:
            await seat.aclose()  # nor does a slow reader hold one
            await send(message)

        async with AsyncExitStack() as seat:
            if not scope["path"].startswith(UNQUEUED):
                seats = _seats.setdefault(_client(scope), asyncio.Semaphore(AT_ONCE))
                await seat.enter_async_context(seats)
            await django(scope, receive_it_again, leave_the_seat_and_send)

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
