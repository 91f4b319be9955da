"""Links that `{% url %}` cannot write alone."""

from functools import cache
from typing import Any

from django import template
from django.http import HttpRequest
from django.template.defaultfilters import stringfilter
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from leaderboard.reminders.inbox import unread_document
from solitaire.accounts.models import Player
from solitaire.accounts.names import shown_name

register = template.Library()
register.filter(stringfilter(shown_name))

_SIGN_IN_PAGES = ("signin", "signup", "join", "recover", "reset", "new_code")
_SECTIONS = ("dailies", "races", "tournaments", "clubs", "variants")

_path_of = cache(reverse)


@register.simple_tag
def url_pattern(name: str) -> str:
    """A path such as /games/{id}, for a script to fill in."""
    return reverse(name, kwargs={"id": "ID"}).replace("ID", "{id}")


@register.simple_tag(takes_context=True)
def sign_in_url(context: template.Context, name: str) -> str:
    """The path of a page for signing in or up, which then leads back to where the visitor was."""
    request = context.get("request")
    if request is None or request.resolver_match is None:
        return reverse(name)
    signing_in = request.resolver_match.url_name in _SIGN_IN_PAGES
    back = request.GET.get("next", "") if signing_in else request.get_full_path()
    return reverse(name, query={"next": back} if back not in ("", reverse("home")) else None)


@register.simple_tag
def section_of(path: str) -> str:
    """The name of the header's link that a page comes under, if any."""
    return next((name for name in _SECTIONS if path.startswith(_path_of(name))), "")


@register.inclusion_tag("reminders/bell.html")
def inbox_bell(player: Player) -> dict[str, Any]:
    """The header's link to the inbox, with its count. It costs one query."""
    return {"inbox": unread_document(player.pk)}


@register.filter
def player_link(name: str) -> str:
    if shown_name(name) != name:
        return format_html('<span class="name muted">{}</span>', shown_name(name))
    return format_html('<a class="name" href="{}">{}</a>', reverse("profile", args=[name]), name)


@register.filter
def player_links(names: list[str]) -> str:
    return format_html_join(", ", "{}", ([player_link(name)] for name in names))


@register.filter
def address(request: HttpRequest, path: str) -> str:
    return request.build_absolute_uri(path)
