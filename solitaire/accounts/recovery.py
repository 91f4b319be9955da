"""Getting back into an account whose password is forgotten, by its code or by a link."""

from collections.abc import Callable

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from solitaire.api.problems import Forbidden, Unauthenticated

from . import email_tokens, players, recovery_codes
from .models import Player


def recover(username: str, code: str, password: str) -> tuple[Player, str]:
    """The player, and their next code."""
    player = Player.objects.registered_as(username).first()
    if player and (next_code := _take_back(player, code, password, recovery_codes.is_code)):
        return player, next_code
    raise Unauthenticated(_("That name and recovery code do not match an account"))


def reset(token: str, password: str) -> tuple[Player, str]:
    player = email_tokens.named_in(token)
    if player and (next_code := _take_back(player, token, password, _is_reset_token)):
        return player, next_code
    raise Forbidden(_("This link has been used, or is too old. Ask for a new one."))


def _is_reset_token(player: Player, token: str) -> bool:
    return email_tokens.find_resetter(token) == player


def _take_back(
    player: Player, proof: str, password: str, is_valid: Callable[[Player, str], bool]
) -> str | None:
    """The next code. Whoever else got in loses their sessions, tokens and any code they made."""
    if not is_valid(player, proof):
        return _repeat(player, proof, password)
    players.refuse_if_banned(player)
    players.set_password(player, password)  # slow, so before the transaction
    with transaction.atomic():
        players.lock(player)
        if not is_valid(player, proof):  # again, or two who came at once could both use it
            return None
        players.save_password(player)
        player.tokens.all().delete()
        return recovery_codes.issue_code(player, spent=proof)


def _repeat(player: Player, proof: str, password: str) -> str | None:
    """The answer to a recovery may be lost, so the same request works again for a short while."""
    if not (recovery_codes.is_spent(player, proof) and player.check_password(password)):
        return None
    players.refuse_if_banned(player)
    return recovery_codes.issue_code_again(player, proof, timezone.now() - players.RETRIES_WITHIN)
