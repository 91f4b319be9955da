from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.api.bodies import Checked
from solitaire.api.problems import Forbidden, NotFound, Unauthenticated
from solitaire.api.routes import Created, route
from solitaire.api.scopes import ACCOUNT
from solitaire.api.throttle import address, spend

from . import (
    email_addresses,
    known_devices,
    password_guesses,
    password_hashing,
    players,
    recovery,
    recovery_codes,
    serializers,
)
from .documents import (
    NewCodeDocument,
    RecoveredDocument,
    SafeguardsDocument,
    player_document,
    safeguards_document,
)
from .models import Player


class RecoveryView(APIView):
    authentication_classes = ()

    @route("recover", Unauthenticated, spends="recoveries", body=serializers.Recovery)
    def post(self, request: Request, body: Checked) -> RecoveredDocument:
        """Choose a new password with your recovery code.

        Every browser is signed out and every token revoked. The code works once, and the answer
        has the next. If the answer is lost, send the same again within ten minutes.
        """
        with password_hashing.turn(address(request)):
            player, code = recovery.recover(**body)
        known_devices.remember(request, player)
        return {"recovery_code": code, "player": player_document(player)}


class ResetLinkView(APIView):
    authentication_classes = ()

    @route("ask_for_reset", NotFound, spends="emails", body=serializers.Address)
    def post(self, body: Checked) -> None:
        """Have a link that resets your password sent to your confirmed address.

        The answer is the same for any address.
        """
        email_addresses.require_email()
        email_addresses.ask_for_reset(body["email"])


class ResetView(APIView):
    authentication_classes = ()

    @route(
        "reset_password",
        Unauthenticated,
        Forbidden,
        NotFound,
        spends="recoveries",
        body=serializers.Reset,
    )
    def post(self, request: Request, body: Checked) -> RecoveredDocument:
        """Choose a new password with the token from that link. The rest is as with a code."""
        email_addresses.require_email()
        with password_hashing.turn(address(request)):
            player, code = recovery.reset(**body)
        known_devices.remember(request, player)
        return {"recovery_code": code, "player": player_document(player)}


class SafeguardsView(APIView):
    @route("get_safeguards", scope=ACCOUNT)
    def get(self, player: Player) -> SafeguardsDocument:
        """Your ways back in, should you forget your password."""
        return safeguards_document(player)

    @route("renew_recovery_code", scope=ACCOUNT, body=serializers.Confirmation)
    def post(self, request: Request, player: Player, body: Checked) -> Created[NewCodeDocument]:
        """Make a new recovery code. The old one stops working."""
        _require_password(request, player, body)
        return Created({"recovery_code": recovery_codes.issue_code(player)})


class EmailView(APIView):
    @route("set_email", NotFound, scope=ACCOUNT, body=serializers.AddressChange)
    def post(self, request: Request, player: Player, body: Checked) -> SafeguardsDocument:
        """Give your address. It is sent a link, and is of no use until you confirm it."""
        email_addresses.require_email()
        spend("emails", address(request))
        _require_password(request, player, body)
        email_addresses.set_address(player, body["email"])
        return safeguards_document(player)

    @route("remove_email", scope=ACCOUNT)
    def delete(self, player: Player) -> None:
        """Have your address forgotten."""
        email_addresses.set_address(player, "")


class EmailConfirmationView(APIView):
    @route(
        "confirm_email", NotFound, scope=ACCOUNT, spends="recoveries", body=serializers.LinkToken
    )
    def post(self, player: Player, body: Checked) -> SafeguardsDocument:
        """Confirm your address with the token from its link."""
        email_addresses.require_email()
        email_addresses.confirm_address(player, body["token"])
        return safeguards_document(player)


def _require_password(request: Request, player: Player, body: Checked) -> None:
    if player.is_guest:
        raise Forbidden(_("Register first: a guest has no password to forget"))
    with password_guesses.attempt(request, player.username):
        players.confirm_password(player, body["current_password"])
