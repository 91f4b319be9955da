from typing import Any

from django.db import transaction
from django.db.models import F
from django.dispatch import receiver

from solitaire.accounts.models import Player
from solitaire.accounts.signals import player_changed

from .kinds import rerank
from .models import Board, Row


@receiver(player_changed)
def rerank_everywhere(player: Player, affects_results: bool, **kwargs: Any) -> None:
    """A ban takes a player off every board, and registering can put them on one. A new name is in
    no row, so final boards need only be drawn again."""
    boards = Board.objects.filter(contest__attempts__player=player)
    if not affects_results:
        boards = boards.filter(contest__finalised_at=None)
        transaction.on_commit(lambda: _outdate_drawings(player), robust=True)
    rerank(boards.values_list("contest", flat=True).distinct(), [player.pk])


@transaction.atomic
def _outdate_drawings(player: Player) -> None:
    """It waits for no lock, since whoever holds a board is giving it a new version anyway."""
    theirs = Board.objects.filter(pk__in=Row.objects.filter(player=player).values("board"))
    free = theirs.select_for_update(no_key=True, skip_locked=True)
    Board.objects.filter(pk__in=free.values("pk")).update(version=F("version") + 1)
