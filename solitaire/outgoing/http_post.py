"""One POST, to an address that is checked first."""

import asyncio
import re
import ssl
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import httpx
from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from solitaire.engine.sentences import Sentence, in_english

from .addresses import BadAddress, parse, permitted_addresses

SECONDS_TO_CONNECT = 4  # to each address, so that a second one gets its turn


class Outcome(NamedTuple):
    answer: int | None = None
    error: str = ""
    rest: float = 0  # seconds for which the receiver wants no more


def post(address: str, headers: dict[str, str], content: bytes) -> Outcome:
    try:
        url = parse(address)
        return asyncio.run(_post(url, permitted_addresses(url), headers, content))
    except BadAddress as error:
        return Outcome(error=str(error))
    except (TimeoutError, httpx.TimeoutException):
        return Outcome(error=in_english(_too_slow()))
    except (httpx.HTTPError, httpx.InvalidURL, OSError):
        return Outcome(error=gettext_noop("It broke the connection, or did not speak HTTP."))


async def _post(
    url: httpx.URL, addresses: list[str], headers: dict[str, str], content: bytes
) -> Outcome:
    """The transport is used bare: it knows no proxy, cookie or redirect. No body is read."""
    seconds = settings.WEBHOOK_TIMEOUT  # for the whole call, however slowly its answer trickles in
    timeouts = httpx.Timeout(seconds, connect=SECONDS_TO_CONNECT).as_dict()
    async with asyncio.timeout(seconds), httpx.AsyncHTTPTransport(verify=_tls()) as transport:
        for address in addresses:
            request = httpx.Request(
                "POST",
                url.copy_with(host=address),
                headers=headers | {"Host": url.netloc.decode()},
                content=content,
                extensions={"sni_hostname": url.raw_host.decode(), "timeout": timeouts},
            )
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                response = await transport.handle_async_request(request)
                await response.aclose()
                return _outcome(response)
    return Outcome(error=gettext_noop("It took no connection, or its certificate is not valid."))


def _outcome(response: httpx.Response) -> Outcome:
    status, headers = response.status_code, response.headers
    # Discord says when its allowance is spent, before it has to refuse anything.
    is_spent = headers.get("X-RateLimit-Remaining") == "0"
    rest = _seconds(headers.get("X-RateLimit-Reset-After", "")) if is_spent else 0
    if response.is_success:
        return Outcome(status, rest=rest)
    error = in_english(_answered(status, response.is_redirect))
    return Outcome(status, error, max(rest, _seconds(headers.get("Retry-After", ""))))


def in_words(error: str, answer: int | None) -> str:
    """An outcome's `error` is stored in English. This is the same in its reader's language."""
    with_figures = _too_slow(), _answered(answer, False), _answered(answer, True)
    return next((str(each) for each in with_figures if in_english(each) == error), _(error))


def _too_slow() -> Sentence:
    return Sentence("It did not answer within {count} seconds.", count=settings.WEBHOOK_TIMEOUT)


def _answered(status: int | None, is_redirect: bool) -> Sentence:
    if is_redirect:
        return Sentence("It answered {status}. Redirects are not followed.", status=status)
    # Translators: “It” is another server, and the status is a number such as 404.
    return Sentence("It answered {status}.", status=status)


def _seconds(header: str) -> float:
    return float(header) if re.fullmatch(r"[0-9]{1,5}(\.[0-9]+)?", header) else 0


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()
