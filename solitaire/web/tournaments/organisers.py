"""An organiser's pages: setting a tournament up, and managing it."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from rest_framework import serializers

from leaderboard.clubs.membership import clubs_run_by, find_club
from leaderboard.fairplay.moderation import Jurisdiction, cases_for
from leaderboard.models import Series, Tournament
from leaderboard.tournaments import access
from leaderboard.tournaments.documents import tournament_document
from leaderboard.tournaments.entries import PUT_OUT
from leaderboard.tournaments.serializers import MOST_ROUNDS
from solitaire.accounts.authentication import signed_in, viewer
from solitaire.accounts.models import Player
from solitaire.engine import VARIANTS, Variant
from solitaire.web.rules.favourites import contest_game, recent_games
from solitaire.web.rules.inventions import offered_inventions
from solitaire.web.rules.serializers import ContestQuery
from solitaire.web.shell.pages import asked, page

MINUTE, HOUR, DAY = 60, 3600, 86400
LENGTHS = (15 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR, 6 * HOUR, DAY, 3 * DAY, 7 * DAY, 31 * DAY)
LIMITS = (3 * MINUTE, 5 * MINUTE, 10 * MINUTE, 15 * MINUTE, 30 * MINUTE)


class LikeQuery(ContestQuery):
    like = serializers.SlugField(required=False, allow_blank=True)
    club = serializers.SlugField(required=False, allow_blank=True)


@page
def new(request: HttpRequest) -> HttpResponse:
    """With `?like=`, the form begins with another tournament's terms. `?variant=` sets its game,
    and `?club=` whom it is for."""
    player, query = viewer(request), asked(request, LikeQuery)
    model = access.find_tournament(query["like"], player) if query.get("like") else None
    form = form_for(player, model, query.get("variant"))
    if query.get("club"):
        form["terms"].entry, form["terms"].club = "club", find_club(query["club"], player)
    return render(request, "tournaments/new.html", form)


@page
def manage(request: HttpRequest, id: str) -> HttpResponse:
    player = signed_in(request)
    found = access.organised_tournament(id, player)
    entrants = found.entrants.filter(player__deleted_at=None)
    context = {
        **form_for(player, found),
        "tournament": tournament_document(found, player),
        "editing": True,
        "start": found.starts_at,
        "path": found.path,
        "cases": cases_for(Jurisdiction(player, event=found), "open").count(),
        "names": entrants.order_by("-pk").values_list("player__username", flat=True)[:200],
        "put_out": entrants.filter(state__in=PUT_OUT).select_related("player")[:200],
    }
    return render(request, "tournaments/manage.html", context)


def form_for(
    player: Player | None, model: Tournament | Series | None, game: Variant | None = None
) -> dict[str, Any]:
    """What `fields.html` needs, to begin with the terms of a `model`."""
    length, games = HOUR, []
    if isinstance(model, Series):
        length, games = model.length // timedelta(seconds=1), model.variants
    elif model:
        length = (model.ends_at - model.starts_at) // timedelta(seconds=1)
        games = list(model.rounds.values_list("variant", flat=True))
    games = games or [(game or contest_game(recent_games(player))).id] * 3
    offered = [*VARIANTS.values(), *(each.variant for each in offered_inventions(player, *games))]
    return {
        "terms": model or Tournament(scoring="moves", entry="link", undo=True),
        "games": games,
        "length": length,
        "lengths": sorted({*LENGTHS, length}),
        "limits": sorted({*LIMITS, model.seconds} if model and model.seconds else LIMITS),
        "clubs": clubs_run_by(player) if player else [],
        "numbered": [variant.id for variant in offered if variant.microsoft_deals],
        "most_rounds": MOST_ROUNDS,
    }
