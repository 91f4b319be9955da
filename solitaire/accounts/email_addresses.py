"""A player's optional address. Once they have confirmed it, it can reset their password."""

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from solitaire.api.problems import Forbidden, NotFound

from . import email_tokens, outgoing_mail, players
from .models import Letter, Player


def require_email() -> None:
    if not settings.SENDS_EMAIL:
        raise NotFound(_("This site sends no email"))


@transaction.atomic
def set_address(player: Player, address: str) -> None:
    """Giving an unconfirmed address again sends its letter again."""
    players.lock(player)
    if address != player.email:
        player.email, player.email_confirmed = address, False
        player.save(update_fields=["email", "email_confirmed"])
    if address and not player.email_confirmed:
        outgoing_mail.post(Letter.Kind.CONFIRMATION, address, player)


@transaction.atomic
def confirm_address(player: Player, token: str) -> None:
    """It takes the link and the account, so a mistyped address gives a stranger nothing."""
    players.lock(player)
    if not email_tokens.confirmations.check_token(player, token):
        raise Forbidden(_("This link is too old, or is for another account or address."))
    player.email_confirmed = True
    player.save(update_fields=["email_confirmed"])


def ask_for_reset(address: str) -> None:
    """This does the same work whether or not anyone has that address."""
    outgoing_mail.post(Letter.Kind.RESET, address, Player.objects.reached_at(address).first())
