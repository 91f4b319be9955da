"""Keeps from Django the headers that it would read in time that grows with their length squared."""

from collections.abc import Awaitable, Callable
from typing import Any

from solitaire.api.errors import problem_response
from solitaire.api.problems import Invalid

Application = Callable[[Any, Any, Any], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]

MOST_BYTES = 32 * 1024
LONGEST_CONTENT_TYPE = 500


def with_bounded_headers(application: Application) -> Application:
    async def bounded(scope: Any, receive: Any, send: Any) -> None:
        headers = scope.get("headers", [])
        if not (fault := _fault(headers)):
            headers = [(n, _plain_cookies(v) if n == b"cookie" else v) for n, v in headers]
            await application(scope | {"headers": headers}, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            answer = problem_response(Invalid(fault))
            kind = [(b"content-type", answer["Content-Type"].encode())]
            await send({"type": "http.response.start", "status": Invalid.status, "headers": kind})
            await send({"type": "http.response.body", "body": answer.content})

    return bounded


def _fault(headers: Headers) -> str | None:
    if sum(len(name) + len(value) for name, value in headers) > MOST_BYTES:
        return f"The headers may be at most {MOST_BYTES // 1024} KiB"
    if sum(len(value) for name, value in headers if name == b"content-type") > LONGEST_CONTENT_TYPE:
        return f"Content-Type may have at most {LONGEST_CONTENT_TYPE} characters"
    return None


def _plain_cookies(header: bytes) -> bytes:
    """Python before 3.11.10 and 3.12.6 is slow to unescape a cookie. None of ours is escaped."""
    return b";".join(cookie for cookie in header.split(b";") if b"\\" not in cookie)
