"""The host's pages, colour and logo. A new look has new addresses, so no cache keeps the old."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from solitaire.site.colours import dark_shades, light_shades
from solitaire.site.markup import as_html
from solitaire.site.models import Icon, Page
from solitaire.site.privacy import stored_data
from solitaire.web.shell.pages import page

cached_for_a_month = cache_control(public=True, max_age=30 * 24 * 3600)


@page
def hosts_page(request: HttpRequest, slug: str) -> HttpResponse:
    found = get_object_or_404(Page, slug=slug)
    if not (found.is_published or getattr(request.user, "is_staff", False)):
        raise Http404
    context = {
        "page": found,
        "text": as_html(found.text),
        "stored": stored_data() if found.lists_stored_data else None,
    }
    return render(request, "site/page.html", context)


@require_safe
@cached_for_a_month
def accent(request: HttpRequest, colour: str) -> HttpResponse:
    """A file, since the site's policy allows no style within a page."""
    context = {"light": light_shades(f"#{colour}"), "dark": dark_shades(f"#{colour}")}
    return render(request, "site/accent.css", context, "text/css")


@require_safe
@cached_for_a_month
def icon(request: HttpRequest, version: str, name: str) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(Icon, name=name, version=version).png), "image/png")
