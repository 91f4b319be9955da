"""Holding each game's row and snapshots to its log."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from django.db import transaction

from solitaire.engine import deal

from . import store
from .events import Entry
from .folds import Fold, Snapshot, replay
from .models import Game

# What replaying a damaged log can raise: a refused move, a gap, or a deal of the wrong shape.
BROKEN_LOG = (ValueError, LookupError, TypeError, AttributeError)


class Fault(NamedTuple):
    game: Game
    text: str
    mend: Callable[[], object] | None = None


Check = Callable[[Game, list[Entry], Fold], Iterator[Fault]]


def check_every_game(checks: Sequence[Check]) -> Iterator[Fault]:
    """Replay each log once, and give it to every feature's `game_faults`."""
    for game in Game.objects.iterator():
        try:
            fold = replay(entries := store.read(game))
            if _differences(game, fold):
                game.refresh_from_db()  # it may have ended while we were reading
                fold = replay(entries := store.read(game))
        except BROKEN_LOG as error:
            yield Fault(game, f"Game {game.id}: its log does not replay: {error}")
        else:
            for check in checks:
                yield from check(game, entries, fold)


def game_faults(game: Game, entries: list[Entry], fold: Fold) -> Iterator[Fault]:
    mend = partial(_write_projections, game, fold)
    for column, value in _differences(game, fold).items():
        said = f"{column} is {getattr(game, column)}, but its log says {value}"
        yield Fault(game, f"Game {game.id}: {said}", mend)
    if not _snapshots_agree(game, fold):
        yield Fault(game, f"Game {game.id}: its snapshots are not what its log gives", mend)
    if game.seed and fold.play.opening != deal(fold.play.opening.variant, game.seed):
        yield Fault(game, f"Game {game.id}: its cards are not its seed's")


@transaction.atomic
def _write_projections(game: Game, fold: Fold) -> None:
    locked = Game.objects.select_for_update(no_key=True).filter(pk=game.pk)
    if locked.values_list(store.last_seq(), flat=True).get() == fold.seq:  # not played on since
        locked.update(**store.projection(fold))
    game.snapshots.filter(seq__lte=fold.seq).delete()
    if not game.packed_at:
        store.keep(game, fold.snapshots)


def _differences(game: Game, fold: Fold) -> dict[str, Any]:
    wanted = store.projection(fold)
    return {column: value for column, value in wanted.items() if getattr(game, column) != value}


def _snapshots_agree(game: Game, fold: Fold) -> bool:
    """The latest may be missing: a game that has none is given them when it is read."""
    if not fold.snapshots:
        return True
    kept = game.snapshots.filter(seq__lte=fold.seq).order_by("seq").values_list(*Snapshot._fields)
    return tuple(kept) == fold.snapshots[: len(kept)]
