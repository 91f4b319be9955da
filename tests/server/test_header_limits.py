import asyncio

import httpx
import pytest

from solitaire.server.header_limits import with_bounded_headers


def ask(headers):
    """The answer of an application that sends back the cookies that reach it."""

    async def echo(scope, receive, send):
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": dict(scope["headers"])[b"cookie"]})

    transport = httpx.ASGITransport(with_bounded_headers(echo))
    client = httpx.AsyncClient(transport=transport, trust_env=False)
    return asyncio.run(client.get("http://localhost/", headers=headers))


def test_escaped_cookies_are_dropped_and_the_rest_are_kept():
    answer = ask({"Cookie": 'sessionid=abc; other="' + "\\" * 30_000 + '"; csrftoken=def'})
    assert answer.text == "sessionid=abc; csrftoken=def"


@pytest.mark.parametrize(
    ("headers", "cause"),
    [
        ({"Content-Type": 'a; b="' + ";" * 500}, "at most 500 characters"),
        ([("Accept", "a" * 1000)] * 33, "at most 32 KiB"),
    ],
)
def test_long_headers_are_refused(headers, cause):
    answer = ask(headers)
    assert (answer.status_code, answer.json()["code"]) == (400, "invalid")
    assert cause in answer.json()["detail"]
