"""Holding each game's row and snapshots to its log."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction

from solitaire.engine import deal

from . import store
from .folds import Fold, Snapshot, replay
from .models import Game

# What replaying a damaged log can raise: a refused move, a gap, or a deal of the wrong shape.
BROKEN_LOG = (ValueError, LookupError, TypeError, AttributeError)


def faults(broken: dict[str, str]) -> Iterator[str]:
    """Replay every log, and describe each fault. Logs that do not replay are put in `broken`."""
    for game, fold in _replayed(broken):
        if _differences(game, fold):
            game.refresh_from_db()  # it may have ended while we were reading
            fold = replay(store.read(game))
        for column, value in _differences(game, fold).items():
            yield f"Game {game.id}: {column} is {getattr(game, column)}, but its log says {value}"
        if not _snapshots_agree(game, fold):
            yield f"Game {game.id}: its snapshots are not what its log gives"
        if game.seed and fold.play.opening != deal(fold.play.opening.variant, game.seed):
            yield f"Game {game.id}: its cards are not its seed's"


def rebuild(broken: dict[str, str]) -> int:
    """Write every game's projections again from its log. Returns how many were wrong."""
    wrong = 0
    for game, fold in _replayed(broken):
        differences = _differences(game, fold)
        if differences or not _snapshots_agree(game, fold):
            with transaction.atomic():
                locked = Game.objects.select_for_update(no_key=True).filter(pk=game.pk)
                if (
                    differences
                    and locked.values_list(store.last_seq(), flat=True).get() == fold.seq
                ):
                    locked.update(**differences)  # unless it has been played on meanwhile
                game.snapshots.filter(seq__lte=fold.seq).delete()
                store.keep(game, fold.snapshots)
            wrong += 1
    return wrong


def _replayed(broken: dict[str, str]) -> Iterator[tuple[Game, Fold]]:
    for game in Game.objects.iterator():
        try:
            fold = replay(store.read(game))
        except BROKEN_LOG as error:
            broken[game.id] = f"Game {game.id}: its log does not replay: {error}"
        else:
            yield game, fold


def _differences(game: Game, fold: Fold) -> dict[str, Any]:
    wanted = store.projection(fold)
    return {column: value for column, value in wanted.items() if getattr(game, column) != value}


def _snapshots_agree(game: Game, fold: Fold) -> bool:
    """The latest may be missing: a game that has none is given them when it is read."""
    if not fold.snapshots:
        return True
    kept = game.snapshots.filter(seq__lte=fold.seq).order_by("seq").values_list(*Snapshot._fields)
    return tuple(kept) == fold.snapshots[: len(kept)]
