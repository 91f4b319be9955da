from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from solitaire.api.languages import accepted, is_offered

View = Callable[[HttpRequest], HttpResponse]

FOR_PROGRAMS = ("/api/", "/oauth/token", "/oauth/revoke", "/.well-known/")


def choose_language(get_response: View) -> View:
    """Not Django's middleware, which would let a cookie decide the language of the API.

    It leaves the session alone, as pictures and embeds must. `page` applies an account's choice.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        language, varies_with = _language_of(request)
        with translation.override(language):
            response = get_response(request)
            response.headers.setdefault("Content-Language", translation.get_language())
        if varies_with:
            patch_vary_headers(response, varies_with)
        return response

    return middleware


def _language_of(request: HttpRequest) -> tuple[str, list[str]]:
    """With the headers that it depends on."""
    if request.path_info.startswith("/admin/"):
        return settings.LANGUAGE_CODE, []
    browsers = accepted(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
    if request.path_info.startswith(FOR_PROGRAMS):
        return browsers, ["Accept-Language"]
    if is_offered(named := request.GET.get("language", "")):
        return named, []
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    return chosen if is_offered(chosen) else browsers, ["Accept-Language", "Cookie"]
