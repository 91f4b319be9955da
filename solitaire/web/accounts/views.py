"""A player's account, and the pages for signing in, signing up and getting back in."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve, reverse
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme

from leaderboard.contests.kinds import find_contest
from leaderboard.duels.open_challenges import visible_challenge
from solitaire.accounts.authentication import signed_in, viewer
from solitaire.accounts.documents import safeguards_document
from solitaire.accounts.email_addresses import require_email
from solitaire.accounts.email_tokens import confirmations, find_resetter
from solitaire.accounts.models import Player
from solitaire.accounts.name_claims import next_change
from solitaire.accounts.oauth.registry import allowed_by, apps_by
from solitaire.api.scopes import IN_WORDS
from solitaire.site.joining import find_invitation
from solitaire.web.shell.pages import allow_popup, page


@page
def account(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    context = {
        "allowed_apps": allowed_by(player),
        "next_name_change": next_change(player),
        "safeguards": safeguards_document(player),
        "sends_pushes": settings.PUSH,
    }
    return render(request, "accounts/account.html", context)


@page
def developers(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    context = {
        "tokens": player.tokens.filter(app=None).order_by("-created_at"),
        "scopes": IN_WORDS,
        "allowed_apps": allowed_by(player),
        "own_apps": apps_by(player),
        "sends_webhooks": settings.WEBHOOKS,
    }
    return render(request, "accounts/developers.html", context)


@page
def deleted(request: HttpRequest) -> HttpResponse:
    return redirect("account") if viewer(request) else render(request, "accounts/deleted.html")


@allow_popup
@page
def sign_in_or_up(request: HttpRequest, template: str) -> HttpResponse:
    """A registered player who is signed in already is sent straight to `next`."""
    player = viewer(request)
    if player and not player.is_guest:
        return redirect(_next(request))
    return _sign_in_page(
        request, template, after_signing_in=_without_the_guest(_next(request), player)
    )


@page
def join(request: HttpRequest, code: str) -> HttpResponse:
    """An invitation's link. Opening it uses nothing up, since chats open links too."""
    player, invitation = viewer(request), find_invitation(code)
    if player and not player.is_guest:
        return redirect(_next(request))
    works = invitation is not None and invitation.works
    return _sign_in_page(request, "accounts/signup.html", code=code, is_invited=works)


@allow_popup
@page
def new_code(request: HttpRequest) -> HttpResponse:
    return _sign_in_page(request, "accounts/new_code.html")


@allow_popup
@page
def recover(request: HttpRequest) -> HttpResponse:
    """Also for one who is still signed in, since a change of password takes the old one."""
    return _sign_in_page(request, "accounts/recover.html")


@page
def reset(request: HttpRequest, token: str) -> HttpResponse:
    require_email()
    return _sign_in_page(request, "accounts/reset.html", token=token, player=find_resetter(token))


@page
def confirm_email(request: HttpRequest, token: str) -> HttpResponse:
    """Opening it changes nothing, since mail filters open links too."""
    require_email()
    context = {"token": token, "valid": confirmations.check_token(signed_in(request), token)}
    return render(request, "accounts/confirm_email.html", context)


def _sign_in_page(request: HttpRequest, template: str, **context: object) -> HttpResponse:
    context |= {"next": _next(request), "sends_email": settings.SENDS_EMAIL}
    return render(request, template, context)


def _next(request: HttpRequest) -> str:
    """A path on this site, or else the home page."""
    path = request.GET.get("next", "")
    ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return iri_to_uri(path) if ours else reverse("home")


def _without_the_guest(path: str, guest: Player | None) -> str:
    """Where `path` leads once the guest has become someone else, who can see neither the guest's
    sealed game nor their duel."""
    with suppress(Resolver404):
        match = resolve(urlsplit(path).path)
        if guest and match.url_name == "duel":
            challenge = visible_challenge(match.kwargs["id"], guest)
            return path if challenge and challenge.rival is None else reverse("duels")
        if guest and match.url_name == "game":
            game = guest.games.filter(pk=match.kwargs["id"], sealed=True).first()
            if game and (contest := find_contest(game.contest)):
                return _without_the_guest(contest.get_absolute_url(), guest)
    return path
