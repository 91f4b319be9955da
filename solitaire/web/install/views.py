"""What a home screen needs: the manifest, and a worker that keeps a page for when it is offline."""

from hashlib import sha256

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from solitaire.site.current import current_site, read_site

GREEN = "#1d6b50"
OFFLINE = "install/offline.html"


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    site = current_site()
    icons = [
        {"src": src, "sizes": sizes, "type": "image/png", "purpose": purpose}
        for sizes, src in (("192x192", site.small_icon_url), ("512x512", site.large_icon_url))
        for purpose in ("any", "maskable")
    ]
    document = {
        "name": site.name,
        "description": site.welcome or _("Daily solitaire deals, live races and replays."),
        "lang": get_language(),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": site.accent or GREEN,
        "theme_color": site.accent or GREEN,
        "icons": icons,
        "shortcuts": [{"name": _("Current dailies"), "url": reverse("day", args=["today"])}],
    }
    return JsonResponse(document, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """Not a static file, since a worker sees only the pages below its own address.

    Pages ask for it in their own language, so a change of language replaces the page that it keeps.
    """
    context = {"site": current_site()}
    edition = sha256(render_to_string(OFFLINE, context).encode()).hexdigest()[:12]
    script = render_to_string("install/worker.js", {**context, "edition": edition})
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """It is kept in the browser, so it holds nothing of the player's, and the site as it is now."""
    return HttpResponse(render_to_string(OFFLINE, {"site": read_site()}))
