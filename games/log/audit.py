"""Holding each game's row and snapshots to its log."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from django.db import transaction

from solitaire.engine import deal

from . import store
from .bulk_replay import Logs, replay_batches
from .events import Entry
from .folds import BROKEN_LOG as BROKEN_LOG  # a migration imports it from here
from .folds import Fold, Snapshot, replay
from .models import Game

EVENTS_A_BATCH, GAMES_A_BATCH = 20_000, 500


class Fault(NamedTuple):
    game: Game
    text: str
    mend: Callable[[], object] | None = None


class Replayed(NamedTuple):
    game: Game
    entries: list[Entry]
    fold: Fold


Check = Callable[[Sequence[Replayed]], Iterator[Fault]]


def check_every_game(
    checks: Sequence[Check], on_progress: Callable[[int], object]
) -> Iterator[Fault]:
    """Replay each log once, and give them in batches to every feature's `game_faults`."""
    for games, logs, folds in replay_batches((games, _logs(games)) for games in _batches()):
        replays = []
        for game in games:
            try:
                replays.append(_replayed(game, logs, folds.get(game.id)))
            except BROKEN_LOG as error:
                yield Fault(game, f"Game {game.id}: its log does not replay: {error}")
        for check in checks:
            yield from check(replays)
        on_progress(len(games))


def _batches() -> Iterator[list[Game]]:
    batch: list[Game] = []
    events = 0
    for game in Game.objects.annotate(last_seq=store.last_seq()).iterator():
        batch.append(game)
        events += game.last_seq or 0
        if events >= EVENTS_A_BATCH or len(batch) == GAMES_A_BATCH:
            yield batch
            batch, events = [], 0
    if batch:
        yield batch


def _logs(games: Sequence[Game]) -> Logs:
    """None of them if one is damaged, so that each is then read by itself."""
    try:
        return store.read_each(games)
    except BROKEN_LOG:
        return {}


def _replayed(game: Game, logs: Logs, fold: Fold | None) -> Replayed:
    if fold and not _differences(game, fold):
        return Replayed(game, logs[game.id], fold)
    game.refresh_from_db()  # it may have ended while we were reading
    return Replayed(game, entries := store.read(game), replay(entries))


def game_faults(replays: Sequence[Replayed]) -> Iterator[Fault]:
    for game, _, fold in replays:
        yield from _faults_of(game, fold)


def _faults_of(game: Game, fold: Fold) -> Iterator[Fault]:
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
    if game.packed_at or not fold.snapshots:
        return True
    kept = game.snapshots.filter(seq__lte=fold.seq).order_by("seq").values_list(*Snapshot._fields)
    return tuple(kept) == fold.snapshots[: len(kept)]
