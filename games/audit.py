"""Holding each game's row to its log."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction

from solitaire.engine import deal

from . import log
from .folding import Fold
from .models import Game


def audit_games() -> Iterator[str]:
    """Replay every log, and describe each fault."""
    for game in Game.objects.iterator():
        try:
            fold = log.replay(log.read(game))
        except (ValueError, KeyError) as error:
            yield f"Game {game.id}: its log does not replay: {error}"
            continue
        if _differences(game, fold):
            game.refresh_from_db()  # it may have ended while we were reading
            fold = log.replay(log.read(game))
        for column, value in _differences(game, fold).items():
            yield f"Game {game.id}: {column} is {getattr(game, column)}, but its log says {value}"
        if game.seed and fold.play.opening != deal(fold.play.opening.variant, game.seed):
            yield f"Game {game.id}: its cards are not its seed's"


def rebuild_games() -> int:
    """Write every game's projection again from its log. Returns how many were wrong."""
    wrong = 0
    for id in Game.objects.values_list("pk", flat=True).iterator():
        with transaction.atomic():
            game = Game.objects.select_for_update(no_key=True).get(pk=id)
            if differences := _differences(game, log.replay(log.read(game))):
                wrong += Game.objects.filter(pk=id).update(**differences)
    return wrong


def _differences(game: Game, fold: Fold) -> dict[str, Any]:
    wanted = log.projection(fold)
    return {column: value for column, value in wanted.items() if getattr(game, column) != value}
