"""The tokens in the links that letters carry. Django signs them, so none is stored."""

from django.contrib.auth.tokens import PasswordResetTokenGenerator, default_token_generator
from django.utils.http import base36_to_int, int_to_base36

from .models import Player


class _ConfirmationTokens(PasswordResetTokenGenerator):
    key_salt = "email confirmations"

    def _make_hash_value(self, user: Player, timestamp: int) -> str:
        """Unlike a reset's, it must outlast the sign-in that its page asks for."""
        return ascii((user.pk, user.email, timestamp))


confirmations = _ConfirmationTokens()


def reset_token(player: Player) -> str:
    """It lapses with time, and with a new password, address or sign-in."""
    return f"{int_to_base36(player.pk)}-{default_token_generator.make_token(player)}"


def named_in(token: str) -> Player | None:
    """The player that a reset's token is for, whether or not it is valid."""
    try:
        key = base36_to_int(token.partition("-")[0])
    except ValueError:
        return None
    return Player.objects.filter(pk=key, email_confirmed=True).first()


def find_resetter(token: str) -> Player | None:
    player = named_in(token)
    return player if default_token_generator.check_token(player, token.partition("-")[2]) else None
