"""Pictures of games, dailies and tournaments."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.dateformat import format as written
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from rest_framework import serializers

from games.models import Game
from games.pictures.animations import gif_of
from games.pictures.painting import can_write
from games.pictures.stills import picture_of, poster_of, title_of
from games.play.access import visible_game
from games.variants.lookup import variant_of
from leaderboard.tournaments.access import find_tournament
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.accounts.tokens import find_token
from solitaire.api.scopes import READ, granted_by, require
from solitaire.api.throttle import Caller, address, spend
from solitaire.web.shell.pages import View, asked, page

from .anonymous_views import public, public_daily


class At(serializers.Serializer[Any]):
    at = serializers.IntegerField(min_value=0, default=None)


def _of_a_game(view: Callable[[HttpRequest, Game], HttpResponse]) -> View[[str]]:
    """It is public, unless the game is a club's: then it is for the members, and is not cached."""
    for_anyone = public(lambda request, id: view(request, visible_game(id, None)))
    for_members = page(lambda request, id: view(request, visible_game(id, _asker(request))))

    def picture(request: HttpRequest, /, id: str) -> HttpResponse:
        is_private = Game.objects.filter(pk=id).exclude(club="").exists()
        return (for_members if is_private else for_anyone)(request, id)

    return picture


@_of_a_game
def game(request: HttpRequest, game: Game) -> HttpResponse:
    png = picture_of(game, asked(request, At)["at"], _anyone_at(request))
    return HttpResponse(png, "image/png")


@_of_a_game
def animation(request: HttpRequest, game: Game) -> HttpResponse:
    spend("exports", address(request))
    name = f"{game.variant}-{game.id}.gif"
    saved_as = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(gif_of(game), "image/gif", headers=saved_as)


@public
def daily(request: HttpRequest, day: str, variant: str) -> HttpResponse:
    date = written(public_daily(request, day, variant).day, _("j F Y"))
    png = poster_of(_("Daily solitaire"), title_of(variant_of(variant)), date, _anyone_at(request))
    return HttpResponse(png, "image/png")


@public
def tournament(request: HttpRequest, id: str) -> HttpResponse:
    found = find_tournament(id, None)
    # The link's title has the name anyway.
    name = found.name if can_write(found.name) else pgettext("kind of game", "Tournament")
    # Translators: A date's format, in the letters of Django's `date` filter.
    start = _("%(time)s UTC") % {"time": written(found.starts_at, _("j F Y, H:i"))}
    return HttpResponse(
        poster_of(_("A solitaire tournament"), name, start, _anyone_at(request)), "image/png"
    )


def _asker(request: HttpRequest) -> Player | None:
    """The API gives an animation's address, so a program may come with its token."""
    if header := request.headers.get("Authorization"):
        token = find_token(header)
        require(granted_by(token.scopes), {READ})
        return token.player
    return viewer(request)


def _anyone_at(request: HttpRequest) -> Caller:
    return Caller(address=address(request))
