from contextlib import suppress
from typing import cast

from django.contrib import auth
from django.db import transaction
from django.utils.translation import gettext
from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.api.bodies import Checked, Query
from solitaire.api.paging import CursorQuery, Page, newest_first
from solitaire.api.problems import Invalid, NotFound, Unauthenticated, required
from solitaire.api.routes import Created, route
from solitaire.api.scopes import ACCOUNT, EVERY_SCOPE, READ, granted_to, passed_on, require
from solitaire.api.streams import ZipArchive
from solitaire.api.throttle import Caller, address, spend
from solitaire.api.values import Empty

from . import (
    email_addresses,
    known_devices,
    name_claims,
    password_guesses,
    password_hashing,
    players,
    recovery_codes,
    serializers,
)
from .authentication import credential_of
from .documents import (
    AccountDocument,
    LanguageDocument,
    NewPlayerDocument,
    NewTokenDocument,
    PlayerDocument,
    TicketDocument,
    TokenDocument,
    language_document,
    player_document,
    token_document,
)
from .export import files_about
from .models import Player, Token
from .name_spelling import folded
from .signals import guest_signed_in
from .socket_identity import keep_signed_in
from .tickets import issue_ticket
from .tokens import issue_token


class PlayersView(APIView):
    authentication_classes = ()

    @route(
        "sign_up",
        spends="sign-ups",
        body=Empty | serializers.Registration,
        reader=serializers.registration_if_any,
    )
    def post(self, request: Request, body: Checked) -> Created[NewPlayerDocument]:
        """Become a guest with `{}`, or register with a name and a password.

        Registering gives a `recovery_code`.
        """
        player = _register(request, Player(), body) if body else players.new_guest()
        known_devices.remember(request, player)
        new: NewPlayerDocument = {"token": issue_token(player), "player": player_document(player)}
        if body:
            new["recovery_code"] = recovery_codes.issue_code(player)
        return Created(new)


class TokensView(APIView):
    @route(
        "create_token",
        scope=ACCOUNT,
        body=serializers.SignIn | serializers.TokenLabel,
        reader=serializers.sign_in_or_label,
    )
    def post(
        self, request: Request, viewer: Player | None, body: Checked
    ) -> Created[NewTokenDocument]:
        """Get a token with a name and a password, or another one when already signed in.

        A token makes none with a scope that it lacks.
        """
        scopes = passed_on(granted_to(request), body.get("scopes"))
        spend("sign-ins", address(request))
        if "username" in body:
            viewer = _sign_in(request, body)
            known_devices.remember(request, viewer)
        player = required(viewer)
        token = issue_token(player, body["label"], scopes)
        return Created({"token": token, "player": player_document(player)})

    @route("list_tokens", scope=ACCOUNT, query=CursorQuery)
    def get(self, request: Request, player: Player, query: Query) -> Page[TokenDocument]:
        """Your tokens, without their secrets."""
        tokens = player.tokens.select_related("app")
        return newest_first(query, tokens, lambda t: token_document(t, current=t == request.auth))


class TokenView(APIView):
    @route("revoke_token", scope=ACCOUNT)
    def delete(self, player: Player, id: str) -> None:
        """Revoke a token."""
        deleted, _ = player.tokens.filter(pk=id).delete()
        if not deleted:
            raise NotFound(gettext("You have no token with that id"))


class TicketsView(APIView):
    @route("create_ticket", scope=READ, spends="tickets", body=serializers.Scopes)
    def post(self, request: Request, player: Player, body: Checked) -> Created[TicketDocument]:
        """Get a ticket, with which a page on another origin opens one websocket.

        The socket has the ticket's scopes, and closes when your token is revoked.
        """
        scopes = passed_on(granted_to(request), body.get("scopes"))
        return Created({"ticket": issue_ticket(player, credential_of(request), scopes)})


class SessionView(APIView):
    @route(
        "open_session", body=serializers.Credentials | Empty, reader=serializers.browser_credentials
    )
    def post(
        self, request: Request, viewer: Player | None, body: Checked
    ) -> Created[PlayerDocument]:
        """Sign a browser in: as a guest with `{}`, or with a name and a password."""
        if body:
            spend("sign-ins", address(request))
            viewer = _sign_in(request, body)
        elif viewer is None:
            spend("sign-ups", address(request))
            viewer = players.new_guest()
        _sign_browser_in(request, viewer)
        if body:
            known_devices.remember(request, viewer)
        return Created(player_document(viewer))

    @route("close_session")
    def delete(self, request: Request) -> None:
        """Sign a browser out."""
        auth.logout(request._request)


class RegistrationView(APIView):
    @route(
        "register_browser",
        NotFound,
        body=serializers.BrowserRegistration,
        reader=serializers.browser_registration,
    )
    def post(
        self, request: Request, viewer: Player | None, body: Checked
    ) -> Created[AccountDocument]:
        """Register, and sign a browser in. A guest keeps their games.

        If the answer is lost, send the same again within ten minutes, for a new `recovery_code`.
        """
        spend("sign-ups", address(request))
        if email := body.pop("email"):
            email_addresses.require_email()
            spend("emails", address(request))
        guest = viewer if viewer and viewer.is_guest else None
        player = _registered_already(request, body) or _register(request, guest or Player(), body)
        if player == guest and request.auth is None:
            keep_signed_in(request._request, player)
        else:
            _sign_browser_in(request, player)
        known_devices.remember(request, player)
        if email:
            email_addresses.set_address(player, email)
        code = recovery_codes.issue_code(player)
        return Created({**player_document(player), "recovery_code": code})


class MeView(APIView):
    @route("get_me")
    def get(self, player: Player) -> PlayerDocument:
        """Who you are."""
        return player_document(player)

    @route(
        "change_me",
        scope=ACCOUNT,
        body=serializers.Registration | serializers.PasswordChange | serializers.NameChange,
        reader=serializers.account_change,
    )
    def patch(self, request: Request, player: Player, body: Checked) -> AccountDocument:
        """Register as a guest, keeping your games, or change your password or your name.

        The first two give a new `recovery_code`. A new password signs every other browser out, and
        revokes every other token unless `revoke_tokens` is false. A name can change once in 180
        days.
        """
        if "password" not in body:
            _change_name(request, player, body)
            return cast(AccountDocument, player_document(player))
        if player.is_guest:
            require(granted_to(request), EVERY_SCOPE)  # whoever chooses the password has them all
            spend("sign-ins to one account", player.pk)
            _register(request, player, body)
            if request.auth is None:
                keep_signed_in(request._request, player)
            code = recovery_codes.issue_code(player)
        else:
            code = _change_password(request, player, body)
        known_devices.remember(request, player)
        return {**player_document(player), "recovery_code": code}

    @route("delete_me", scope=ACCOUNT, body=serializers.Confirmation)
    def delete(self, request: Request, player: Player, body: Checked) -> None:
        """Delete your account. Its games and results stay, without your name."""
        if not player.is_guest:
            with password_guesses.attempt(request, player.username):
                players.confirm_password(player, body["current_password"])
        players.delete_account(player)
        auth.logout(request._request)


class LanguageView(APIView):
    @route("get_language")
    def get(self, player: Player) -> LanguageDocument:
        """The language that you have chosen, and those that the site has."""
        return language_document(player)

    @route("set_language", scope=ACCOUNT, body=serializers.LanguageChoice)
    def post(self, player: Player, body: Checked) -> LanguageDocument:
        """Choose the language of your pages, letters, pushes and chat messages.

        The API's own answers always follow `Accept-Language`.
        """
        players.set_language(player, body["language"] or "")
        return language_document(player)


class ExportView(APIView):
    @route("export_me", scope=ACCOUNT, spends="account exports")
    def get(self, request: Request, player: Player, by: Caller) -> ZipArchive:
        """All that is stored about you, as a ZIP of NDJSON files."""
        return ZipArchive(request, f"solitaire-{player.username}.zip", files_about(player, by))


def _sign_browser_in(request: Request, player: Player) -> None:
    before = request.user if request.auth is None else None  # a guest's token goes on working
    auth.login(request._request, player)
    if isinstance(before, Player) and before.is_guest and before != player:
        guest_signed_in.send(Player, guest=before, player=player)


def _register(request: Request, player: Player, registration: Checked) -> Player:
    with password_hashing.turn(address(request)):
        return players.register(player, **registration)


def _registered_already(request: Request, registration: Checked) -> Player | None:
    """The player whom an earlier try made, if this is a retry."""
    if players.is_new(registration["username"]):
        with suppress(Unauthenticated):
            return _sign_in(request, registration)
    return None


def _sign_in(request: Request, credentials: Checked) -> Player:
    with password_guesses.attempt(request, credentials["username"]):
        return players.sign_in(credentials["username"], credentials["password"])


def _change_name(request: Request, player: Player, change: Checked) -> None:
    with password_guesses.attempt(request, player.username):
        players.confirm_password(player, change["current_password"])
    if change["username"] != player.username:
        name_claims.rename(player, change["username"])
        known_devices.remember(request, player)


def _change_password(request: Request, player: Player, change: Checked) -> str:
    """Returns the new recovery code: whoever knew the old password could have made the last."""
    if folded(change.get("username", player.username)) != player.name_key:
        raise Invalid.of_field(
            "username", gettext("Change the name and the password one at a time.")
        )
    with password_guesses.attempt(request, player.username):
        players.confirm_password(player, change["current_password"])
        players.set_password(player, change["password"])  # slow, so before the transaction
    with transaction.atomic():  # so that this browser is at no moment signed out
        players.save_password(player)
        others = player.tokens.all()
        if isinstance(request.auth, Token):
            others = others.exclude(pk=request.auth.pk)
        else:
            keep_signed_in(request._request, player)
        if change["revoke_tokens"]:
            others.delete()
        return recovery_codes.issue_code(player)
