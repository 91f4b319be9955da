"""What a home screen needs: the manifest, and a worker that keeps a page for when it is offline."""

from hashlib import sha256

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

ICON_SIZES = (192, 512)
OFFLINE = "install/offline.html"


@require_safe
@cache_control(max_age=24 * 3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"install/assets/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    document = {
        "name": "Solitaire",
        "description": "Daily solitaire deals, live races and replays. Free, with no adverts.",
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#1d6b50",
        "theme_color": "#1d6b50",
        "icons": icons,
        "shortcuts": [{"name": "Current dailies", "url": reverse("day", args=["today"])}],
    }
    return JsonResponse(document, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """Not a static file, since a worker sees only the pages below its own address."""
    edition = sha256(render_to_string(OFFLINE).encode()).hexdigest()[:12]
    script = render_to_string("install/worker.js", {"edition": edition})
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """It is kept in the browser, so it holds nothing of the player's."""
    return HttpResponse(render_to_string(OFFLINE))
