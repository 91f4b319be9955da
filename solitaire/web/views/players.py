"""A player's profile and account, and the pages for signing in and up."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme

from leaderboard.dailies.days import today
from leaderboard.profiles.documents import profile_document
from solitaire.accounts.authentication import signed_in, viewer
from solitaire.accounts.documents import token_document
from solitaire.accounts.players import find_player

from .calendars import month_of
from .my_games import game_list
from .pages import page


@page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = find_player(name)
    profile = profile_document(player)
    context = {
        "profile": profile,
        "attempts": sum(record["attempts"] for record in profile["variants"]),
        "wins": sum(record["wins"] for record in profile["variants"]),
        "month": month_of(request, today(), player),
        **game_list(request, player),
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
