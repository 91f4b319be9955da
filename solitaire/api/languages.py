"""The language that a request or a socket asks for."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language, get_language_from_request


def is_offered(code: str | None) -> bool:
    return code in dict(settings.LANGUAGES)


def active_language() -> str:
    return get_language() or settings.LANGUAGE_CODE


def accepted(header: str) -> str:
    """The best of ours for an `Accept-Language`, or else English."""
    request = HttpRequest()  # with no cookie, which Django would prefer
    request.META["HTTP_ACCEPT_LANGUAGE"] = header
    return get_language_from_request(request)


def of_socket(scope: Mapping[str, Any]) -> str:
    """A page cannot choose a websocket's headers, so it names its language in the address."""
    named = dict(parse_qsl(scope["query_string"].decode("latin-1"))).get("language", "")
    header = dict(scope["headers"]).get(b"accept-language", b"")
    return named if is_offered(named) else accepted(header.decode("latin-1"))
