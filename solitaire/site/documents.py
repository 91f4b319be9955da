from typing import Annotated, Literal, TypedDict, cast

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from solitaire.api.values import Day, Time, iso

from .models import Invitation, Site

Joining = Literal["open", "invitation", "closed"]


class SitePageDocument(TypedDict):
    title: str
    url: str


class SiteAnnouncementDocument(TypedDict):
    text: Annotated[str, "One line of Markdown."]
    last_day: Day


class SiteDocument(TypedDict):
    name: str
    time_zone: Annotated[str, "In which the dailies' days begin."]
    welcome: str | None
    contact: Annotated[str | None, "An email address or a link."]
    accent: Annotated[str | None, "A colour, as `#rrggbb`."]
    logo: Annotated[str | None, "The address of a square PNG."]
    announcement: SiteAnnouncementDocument | None
    pages: list[SitePageDocument]
    featured: Annotated[list[str], "The ids of the variants to offer first."]
    joining: Annotated[Joining, "Who may register."]
    guests_welcome: bool


class SiteInvitationDocument(TypedDict):
    code: Annotated[str, "Register with it as `invitation`."]
    url: Annotated[str, "The page on which a person registers with it."]
    label: str
    uses: int
    most_uses: int | None
    last_day: Day | None
    revoked: bool
    created_at: Time


def site_document(request: HttpRequest, site: Site) -> SiteDocument:
    last_day = str(site.announced_until)
    return {
        "name": site.name,
        "time_zone": settings.SITE_ZONE.key,
        "welcome": site.welcome or None,
        "contact": site.contact or None,
        "accent": site.accent or None,
        "logo": link_to(request, site.logo_url) if site.logo_version else None,
        "announcement": (
            {"text": site.announcement, "last_day": last_day} if site.is_announcing else None
        ),
        "pages": [
            {"title": str(title), "url": link_to(request, reverse("site_page", args=[slug]))}
            for slug, title in site.links
        ],
        "featured": site.featured,
        "joining": cast(Joining, site.joining),
        "guests_welcome": site.guests_welcome,
    }


def invitation_document(request: HttpRequest, invitation: Invitation) -> SiteInvitationDocument:
    return {
        "code": invitation.code,
        "url": link_to(request, invitation.get_absolute_url()),
        "label": invitation.label,
        "uses": invitation.uses,
        "most_uses": invitation.most_uses,
        "last_day": str(invitation.last_day) if invitation.last_day else None,
        "revoked": invitation.is_revoked,
        "created_at": iso(invitation.created_at),
    }


def link_to(request: HttpRequest, path: str) -> str:
    """The host may be at localhost, which would be no use to whoever is sent the link."""
    return request.build_absolute_uri(settings.PUBLIC_URL + path)
