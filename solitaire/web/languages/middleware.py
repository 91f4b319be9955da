from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from solitaire.api.languages import accepted, active_language, is_offered

View = Callable[[HttpRequest], HttpResponse]


def choose_language(get_response: View) -> View:
    """Not Django's middleware, which would let a cookie decide for the API and for pictures.

    Only a page follows what its reader has chosen, which `page` sees to.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        fixed = _fixed_by_address(request)
        with translation.override(fixed or accepted(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))):
            response = get_response(request)
            response.headers.setdefault("Content-Language", active_language())
        if not fixed:
            patch_vary_headers(response, ["Accept-Language"])
        return response

    return middleware


def _fixed_by_address(request: HttpRequest) -> str | None:
    if request.path_info.startswith("/admin/"):
        return settings.LANGUAGE_CODE
    named = None if request.path_info.startswith("/api/") else request.GET.get("language")
    return named if is_offered(named) else None
