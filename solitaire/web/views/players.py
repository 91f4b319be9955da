"""A player's profile and account, and the pages for signing in and up."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme

from games.play.documents import game_summary
from games.replays.history import games_of
from games.replays.serializers import GameFilter
from leaderboard.dailies.days import today
from leaderboard.profiles.documents import profile_document
from solitaire.accounts.authentication import signed_in, viewer
from solitaire.accounts.documents import token_document
from solitaire.accounts.players import find_player

from .calendars import month_of
from .pages import asked, page

GAMES = 15


@page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player, wanted = find_player(name), asked(request, GameFilter)
    profile = profile_document(player)
    games = games_of(player, viewer(request)).filter(**wanted)
    pages = Paginator(games, GAMES).get_page(request.GET.get("page"))
    context = {
        "profile": profile,
        "own": player == viewer(request),
        "attempts": sum(record["attempts"] for record in profile["variants"]),
        "wins": sum(record["wins"] for record in profile["variants"]),
        "month": month_of(request, today(), player),
        "status": wanted.get("status"),
        "pages": pages,
        "games": [game_summary(game) for game in pages],
    }
    return render(request, "web/players/profile.html", context)


@page
def account(request: HttpRequest) -> HttpResponse:
    tokens = signed_in(request).tokens.order_by("-created_at")
    context = {"tokens": [token_document(token, current=False) for token in tokens]}
    return render(request, "web/players/account.html", context)


@page
def sign_in_or_up(request: HttpRequest, template: str) -> HttpResponse:
    """A registered player who is signed in already is sent straight to `next`."""
    player, onward = viewer(request), _next(request)
    if player and not player.is_guest:
        return redirect(onward)
    return render(request, template, {"next": onward})


def _next(request: HttpRequest) -> str:
    """A path on this site, or else the home page."""
    path = request.GET.get("next", "")
    ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return iri_to_uri(path) if ours else reverse("home")
