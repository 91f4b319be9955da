"""Whom a player follows and has blocked."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from leaderboard.dailies.days import find_daily, parse_day
from leaderboard.duels.open_challenges import is_following_only
from leaderboard.friends.relations import blocked_by, followed_by
from solitaire.accounts.authentication import viewer
from solitaire.accounts.players import find_player
from solitaire.api.problems import NotFound, required
from solitaire.web.shell.pages import asked, page, paged

from .results import friends_results
from .serializers import PlayerQuery

ROWS = 50


@page
def friends(request: HttpRequest) -> HttpResponse:
    """With `?name=`, it leads to that player's profile."""
    player = required(viewer(request))
    if name := asked(request, PlayerQuery).get("name"):
        with suppress(NotFound):
            return redirect("profile", find_player(name).username)
    context = {
        "unknown": name,
        "pages": paged(request, followed_by(player), ROWS),
        "blocked": blocked_by(player),
        "following_only": is_following_only(player),
    }
    return render(request, "friends/friends.html", context)


@page
def after_daily(request: HttpRequest, day: str, variant: str) -> HttpResponse:
    """The part of a board's result that its script fetches as the game ends."""
    results = friends_results(find_daily(parse_day(day), variant), viewer(request), with_own=False)
    return render(request, "friends/results.html", {"results": results})
