"""The language that a request or a socket asks for."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language_from_request


def is_offered(code: str | None) -> bool:
    return code in dict(settings.LANGUAGES)


def accepted(header: str) -> str:
    """The best of ours for an `Accept-Language`, or else English."""
    request = HttpRequest()  # with no cookie, which Django would prefer
    request.META["HTTP_ACCEPT_LANGUAGE"] = header
    return get_language_from_request(request)
