from functools import cache
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.views import i18n
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from solitaire.accounts.authentication import viewer
from solitaire.accounts.players import set_language
from solitaire.api.languages import is_offered
from solitaire.web.shell.pages import explained


@require_POST
@explained
def switch(request: HttpRequest) -> HttpResponse:
    """The browser remembers the choice, and so does the account that is signed in."""
    if is_offered(language := request.POST.get("language", "")) and (player := viewer(request)):
        set_language(player, language)
    return i18n.set_language(request)


@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def catalogue(request: HttpRequest, version: str) -> HttpResponse:
    """Its address has its language and `catalogue_version`, so it can be kept for good."""
    return HttpResponse(_script(translation.get_language()), "text/javascript; charset=utf-8")


@cache
def catalogue_version(language: str) -> str:
    return sha256(_script(language)).hexdigest()[:10]


@cache
def _script(language: str) -> bytes:
    with translation.override(language):
        # Naming a package leaves out the catalogues of the others, such as the admin's.
        return i18n.JavaScriptCatalog(packages=["solitaire.web.shell"]).get(HttpRequest()).content
