from django.contrib import auth
from django.db import transaction
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.api.bodies import body, sent
from solitaire.api.paging import CursorQuery, Page, newest_first
from solitaire.api.problems import (
    Invalid,
    NotFound,
    Unauthenticated,
)
from solitaire.api.routes import Created, route
from solitaire.api.throttle import address, spend
from solitaire.api.values import Empty

from . import guesses, hashing, places, players, serializers
from .authentication import signed_in, viewer
from .credentials import keep_signed_in
from .documents import (
    NewTokenDocument,
    PlayerDocument,
    TokenDocument,
    new_token_document,
    player_document,
    token_document,
)
from .models import Player, Token
from .tokens import issue_token


class PlayersView(APIView):
    authentication_classes = ()

    @route("sign_up", body=Empty | serializers.Registration)
    def post(self, request: Request) -> Created[NewTokenDocument]:
        """Become a guest with `{}`, or register with a name and a password."""
        player = _sign_up(request)
        places.remember(request, player)
        return Created(new_token_document(issue_token(player), player))


class TokensView(APIView):
    @route("create_token", body=serializers.SignIn | serializers.TokenLabel)
    def post(self, request: Request) -> Created[NewTokenDocument]:
        """Get a token with a name and a password, or another one when already signed in."""
        label = body(request, serializers.TokenLabel)["label"]
        player = viewer(request)
        if player is None or _has_credentials(request):
            player = _sign_in(request)
            places.remember(request, player)
        else:
            spend("sign-ins", address(request))
        return Created(new_token_document(issue_token(player, label), player))

    @route("list_tokens", Unauthenticated, query=CursorQuery)
    def get(self, request: Request) -> Page[TokenDocument]:
        """Your tokens, without their secrets."""
        tokens = signed_in(request).tokens.all()
        return newest_first(request, tokens, lambda t: token_document(t, current=t == request.auth))


class TokenView(APIView):
    @route("revoke_token", Unauthenticated)
    def delete(self, request: Request, id: str) -> None:
        """Revoke a token."""
        deleted, _ = signed_in(request).tokens.filter(pk=id).delete()
        if not deleted:
            raise NotFound("You have no token with that id")


class SessionView(APIView):
    @route("open_session", body=serializers.Credentials | Empty)
    def post(self, request: Request) -> Created[PlayerDocument]:
        """Sign a browser in: as a guest with `{}`, or with a name and a password."""
        SessionAuthentication().enforce_csrf(request)  # or another site could choose your account
        if _has_credentials(request):
            player = _sign_in(request)
        else:
            player = viewer(request) or _sign_up(request)
        auth.login(request._request, player)
        if _has_credentials(request):
            places.remember(request, player)
        return Created(player_document(player))

    @route("close_session")
    def delete(self, request: Request) -> None:
        """Sign a browser out."""
        auth.logout(request._request)


class MeView(APIView):
    @route("get_me", Unauthenticated)
    def get(self, request: Request) -> PlayerDocument:
        """Who you are."""
        return player_document(signed_in(request))

    @route("change_me", Unauthenticated, body=serializers.Registration | serializers.PasswordChange)
    def patch(self, request: Request) -> PlayerDocument:
        """Register as a guest, keeping your games, or change your password.

        A new password signs every other browser out.
        """
        player = signed_in(request)
        if player.is_guest:
            spend("sign-ins to one account", player.pk)
            _register(request, player)
            if request.auth is None:
                keep_signed_in(request._request, player)
        else:
            _change_password(request, player)
        places.remember(request, player)
        return player_document(player)

    @route("delete_me", Unauthenticated, body=serializers.Confirmation)
    def delete(self, request: Request) -> None:
        """Delete your account. Its games and results stay, without your name."""
        player = signed_in(request)
        password = body(request, serializers.Confirmation)["current_password"]
        if not player.is_guest:
            with guesses.attempt(request, player.username):
                players.confirm_password(player, password)
        players.delete_account(player)
        auth.logout(request._request)


def _has_credentials(request: Request) -> bool:
    return "username" in request.data or "password" in request.data


def _sign_up(request: Request) -> Player:
    spend("sign-ups", address(request))
    if _has_credentials(request) or sent(request).get("bot"):
        return _register(request, Player())
    return players.new_guest()


def _register(request: Request, player: Player) -> Player:
    registration = body(request, serializers.Registration)
    with hashing.turn(address(request)):
        return players.register(player, **registration)


def _sign_in(request: Request) -> Player:
    spend("sign-ins", address(request))
    credentials = body(request, serializers.Credentials)
    with guesses.attempt(request, credentials["username"]):
        return players.sign_in(**credentials)


def _change_password(request: Request, player: Player) -> None:
    change = body(request, serializers.PasswordChange)
    if change.get("username", player.username) != player.username:
        raise Invalid("username: A registered name cannot change.")
    with guesses.attempt(request, player.username):
        players.choose_password(player, change["password"], current=change["current_password"])
    with transaction.atomic():  # so that this browser is at no moment signed out
        players.save_password(player)
        others = player.tokens.all()
        if isinstance(request.auth, Token):
            others = others.exclude(pk=request.auth.pk)
        else:
            keep_signed_in(request._request, player)
        if change["revoke_tokens"]:
            others.delete()
