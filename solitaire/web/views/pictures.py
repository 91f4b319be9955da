"""Pictures of games, dailies and tournaments."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.dateformat import format as written
from django.utils.http import content_disposition_header
from rest_framework import serializers

from games.pictures.animations import gif_of
from games.pictures.stills import picture_of, poster_of
from games.play.access import visible_game
from leaderboard.tournaments.access import find_tournament
from solitaire.api.throttle import Caller, address, spend
from solitaire.engine import VARIANTS

from .pages import asked
from .public import public, public_daily


class At(serializers.Serializer[Any]):
    at = serializers.IntegerField(min_value=0, default=None)


@public
def game(request: HttpRequest, id: str) -> HttpResponse:
    png = picture_of(visible_game(id, None), asked(request, At)["at"], _anyone_at(request))
    return HttpResponse(png, "image/png")


@public
def animation(request: HttpRequest, id: str) -> HttpResponse:
    game = visible_game(id, None)
    spend("exports", address(request))
    saved_as = {"Content-Disposition": content_disposition_header(True, f"{game.variant}-{id}.gif")}
    return HttpResponse(gif_of(game), "image/gif", headers=saved_as)


@public
def daily(request: HttpRequest, day: str, variant: str) -> HttpResponse:
    date = written(public_daily(request, day, variant).day, "j F Y")
    png = poster_of("Daily solitaire", VARIANTS[variant].name, date, _anyone_at(request))
    return HttpResponse(png, "image/png")


@public
def tournament(request: HttpRequest, id: str) -> HttpResponse:
    found = find_tournament(id, None)
    # The picture's font has few other letters, and the link's title has the name in any case.
    name = found.name if found.name.isascii() and found.name.isprintable() else "Tournament"
    start = written(found.starts_at, r"j F Y, H:i \U\T\C")
    return HttpResponse(
        poster_of("A solitaire tournament", name, start, _anyone_at(request)), "image/png"
    )


def _anyone_at(request: HttpRequest) -> Caller:
    return Caller(address=address(request))
