"""The host's choices, for every page. A process reads them again every few seconds."""

from time import monotonic

from django.db.models import F
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from .models import USUAL_TITLES, Page, PageLink, Site

KEPT_FOR = 3  # seconds

_site, _fresh_until = Site(), 0.0


def current_site() -> Site:
    """It is shared between threads, so never change it."""
    global _site, _fresh_until
    if monotonic() >= _fresh_until:
        _site, _fresh_until = read_site(), monotonic() + KEPT_FOR
    return _site


def last_known_site() -> Site:
    """For a page that must show while the database is away."""
    return _site


@receiver([post_save, post_delete], sender=Site)
@receiver([post_save, post_delete], sender=Page)
def forget_site(**kwargs: object) -> None:
    """In this process. The others see a change within `KEPT_FOR`."""
    global _fresh_until
    _fresh_until = 0


def read_site() -> Site:
    """In one query, which gives the site once for each of its pages."""
    rows = Site.objects.annotate(
        slug=F("pages__slug"), title=F("pages__title"), is_shown=F("pages__is_published")
    ).order_by("pages__position", "pages__pk")
    site: Site = next(iter(rows), Site())
    site.links = [
        PageLink(row.slug, USUAL_TITLES.get(row.title) or row.title) for row in rows if row.is_shown
    ]
    return site


def for_templates(request: HttpRequest) -> dict[str, object]:
    return {"site": SimpleLazyObject(current_site)}
