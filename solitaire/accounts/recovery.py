"""Getting back into an account whose password is forgotten, by its code or by a link."""

from collections.abc import Callable

from django.db import transaction

from solitaire.api.problems import Forbidden, Unauthenticated

from . import codes, links, players
from .models import Player


def recover(username: str, code: str, password: str) -> tuple[Player, str]:
    """The player, and their next code."""

    def holder() -> Player:
        if player := codes.find_holder(username, code):
            return player
        raise Unauthenticated("That name and recovery code do not match an account")

    return _take_back(holder, password)


def reset(token: str, password: str) -> tuple[Player, str]:
    return _take_back(lambda: resetter(token), password)


def resetter(token: str) -> Player:
    if player := links.find_resetter(token):
        return player
    raise Forbidden("This link has been used, or is too old. Ask for a new one.")


def _take_back(prove: Callable[[], Player], password: str) -> tuple[Player, str]:
    """Whoever else got in is put out: their sessions, their tokens and any code that they made."""
    player = prove()
    players.refuse_if_banned(player)
    players.set_password(player, password)  # slow, so before the transaction
    with transaction.atomic():
        players.lock(player)
        prove()  # again, or two who came at once could both use it
        players.save_password(player)
        player.tokens.all().delete()
        return player, codes.issue_code(player)
