"""Reading and appending a game's events.

A log is either rows of `Event` or, once `packing` has replaced them, one `PackedLog`. Readers look
for the rows first, so that one who comes between the two forms finds the second.
"""

import json
import threading
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from datetime import datetime
from functools import lru_cache
from typing import Any

from cachetools import LRUCache, cached
from django.db import IntegrityError, connection, transaction
from django.db.models import Case, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Coalesce
from django.db.models.lookups import IsNull

from solitaire.api.throttle import Caller
from solitaire.engine import Move, Position
from solitaire.live.feeds import announce

from . import cache, replayer
from .events import Entry, lowest_depth, standing_moves
from .folds import EVERY, Fold, Snapshot, replay
from .models import Event, Game, KeptSnapshot, PackedLog
from .packed_format import layout_digest, unpack
from .signals import game_ended
from .snapshots import depth_at, resume

FEED = "games"
SNAPSHOTS_IN_MEMORY = 5_000

_TABLE = "games_event (game_id, seq, type, at, move, data)"
_INSERT = f"INSERT INTO {_TABLE} VALUES (%s, %s, %s, %s, %s, %s)"
_COPY = f"COPY {_TABLE} FROM STDIN"
# For SQLite. `executemany` would wait for the interpreter after each row, holding the write lock.
_COLUMNS = ", ".join(f"json_extract(value, '$[{column}]')" for column in range(6))
_INSERT_FROM_JSON = f"INSERT INTO {_TABLE} SELECT {_COLUMNS} FROM json_each(%s)"


class Overtaken(Exception):
    """Another event took that seq first. Nothing was appended."""


def read(game: Game, after: int = -1, until: int | None = None) -> list[Entry]:
    # With event `after` too, so that having no news differs from having no rows.
    rows = [] if game.packed_at else _events(game, after - 1, until).values_list(*Entry._fields)
    if not rows:
        return _unpacked(game, after, until)
    return [Entry(*row) for row in rows if row[0] > after]


def read_each(games: Sequence[Game]) -> dict[str, list[Entry]]:
    """These games' whole logs, by their ids."""
    logs: dict[str, list[Entry]] = {game.id: [] for game in games}
    events = Event.objects.filter(game__in=[game.id for game in games if not game.packed_at])
    for id, *row in events.order_by("game", "seq").values_list("game", *Entry._fields):
        logs[id].append(Entry(*row))
    packed = PackedLog.objects.filter(game__in=[id for id, log in logs.items() if not log])
    return logs | {id: unpack(data) for id, data in packed.values_list("game", "events")}


def moves(game: Game, after: int = -1, until: int | None = None) -> list[str]:
    """The `move` of each event, which is empty for those that are none."""
    rows = list(_events(game, after, until).values_list("move", flat=True))
    return rows or [entry.move for entry in _unpacked(game, after, until)]


def opening(game: Game) -> Fold:
    return replay(read(game, until=0))


def load(game: Game, last_seq: int | None = None) -> Fold:
    """The game as it stands. Give `last_seq`, if you have just read it, to save a query."""
    known = cache.recall(game.id)
    if known and (known.play.ending or (last_seq is not None and known.seq >= last_seq)):
        return known
    after = known.seq if known else -1
    tail = read(game, after, until=after + EVERY + 1)
    if len(tail) <= EVERY and (not known or known.reaches(entry.move for entry in tail)):
        fold = replay(tail, known)
    else:
        fold = load_at(game, None)
    transaction.on_commit(lambda: cache.remember(game.id, fold))
    return fold


def load_at(game: Game, seq: int | None, following: Sequence[Move | str] = ()) -> Fold:
    """The game after that event, or after its last, and ready for the moves that are `following`.

    It is read from the nearest snapshot, so the cost does not grow with the game's length.
    """
    latest = _snapshot_before(game, None if seq is None else seq + 1)
    snapshots = [latest] if latest else []
    start, depth = (latest.seq, depth_at(latest)) if latest else (0, 0)
    tail = read(game, start, seq)
    lowest = lowest_depth(depth, [*(entry.move for entry in tail), *following])
    while snapshots and snapshots[0].floor >= max(lowest, 1):
        if earlier := _snapshot_before(game, snapshots[0].seq, floor=snapshots[0].floor):
            snapshots.insert(0, earlier)
        else:  # it has just been packed
            snapshots, tail = [], read(game, 0, seq)
    # The tail is long only in a game that has not been read since before there were snapshots.
    work, (deal,) = max(len(tail), len(following)), read(game, until=0)
    fold = replayer.run(Caller(game.owner_id), work, resume, deal, snapshots, tail, len(following))
    if game.status == Game.Status.ACTIVE and not fold.play.ending:
        keep(game, fold.snapshots)
    if snapshots:
        began = Game.objects.filter(pk=game.pk).values_list(first_move_at(), flat=True).get()
        fold = fold._replace(first_move_at=began if began and began <= fold.at else None)
    return fold._replace(snapshots=())


def keep(game: Game, snapshots: Iterable[Snapshot]) -> None:
    rows = [KeptSnapshot(game=game, **snapshot._asdict()) for snapshot in snapshots]
    KeptSnapshot.objects.bulk_create(rows, ignore_conflicts=True)


def last_seq(game: str = "pk") -> Coalesce:
    """An annotation: the seq of the latest event of the game in this field."""
    rows = Event.objects.filter(game=OuterRef(game)).order_by("-seq")
    return Coalesce(Subquery(rows.values("seq")[:1]), _of_packed("last_seq", game))


def first_move_at() -> Coalesce:
    """An annotation for games, which is null before the first move."""
    return Coalesce(_first_at(Event.Type.MOVED), _of_packed("first_move_at"))


def is_assisted() -> Case:
    """An annotation for games. An active one's row is not kept up, so its log is asked."""
    hinted = IsNull(_first_at(Event.Type.HINTED), False)
    return Case(When(status=Game.Status.ACTIVE, then=hinted), default="assisted")


def any_was_dealt(games: QuerySet[Game], opening: Position) -> bool:
    layout = opening.layout()
    return (
        Event.objects.filter(game__in=games, seq=0, data__layout=layout).exists()
        or PackedLog.objects.filter(game__in=games, layout_digest=layout_digest(layout)).exists()
    )


def append(game: Game, entries: Sequence[Entry], fold: Fold) -> None:
    """Add events, all or none. `fold` is the game after them. Raises Overtaken."""
    ended = fold.play.ending is not None
    # Now, while no lock is held.
    line = _line(game, entries, fold) if game.contest and fold.play.status == "won" else []
    snapshots = [snapshot for snapshot in fold.snapshots if snapshot.seq >= entries[0].seq]
    one_statement = len(entries) == 1 and not (ended or snapshots or connection.in_atomic_block)
    with nullcontext() if one_statement else transaction.atomic():
        insert(game, entries)
        if snapshots:
            keep(game, snapshots)
        if ended:
            Game.objects.filter(pk=game.pk).update(**projection(fold))
            game_ended.send(Game, game=game, winning_line=line)
    transaction.on_commit(lambda: cache.remember(game.id, fold))
    announce(FEED, game.id, version(fold.seq, game.sealed, game.deadline))


def insert(game: Game, entries: Sequence[Entry]) -> None:
    """Plain SQL, because building the statement with the ORM costs more than the whole move."""
    as_stored = connection.ops.adapt_datetimefield_value
    if len(entries) > 1:
        as_stored = lru_cache(1)(as_stored)  # the moves of one list share their time
    rows = [
        (game.id, seq, str(type), as_stored(at), move, None if data is None else json.dumps(data))
        for seq, type, at, move, data in entries
    ]
    try:
        with connection.cursor() as cursor:
            if len(rows) == 1:
                cursor.execute(_INSERT, rows[0])
            elif connection.vendor == "postgresql":
                with connection.wrap_database_errors, cursor.copy(_COPY) as copy:
                    for row in rows:
                        copy.write_row(row)
            else:
                cursor.execute(_INSERT_FROM_JSON, [json.dumps(rows)])
    except IntegrityError as error:
        raise Overtaken from error


def projection(fold: Fold) -> dict[str, Any]:
    """The columns of Game that follow from its log. Until it ends, they stay as they began."""
    play = fold.play
    if play.ending is None:
        zeroes = dict.fromkeys(("seq", "moves", "cleared", "paused_seconds"), 0)
        return {"status": "active", "ended_at": None, "assisted": False, "score": None, **zeroes}
    return {
        "status": play.status,
        "ended_at": fold.at,
        "assisted": fold.assisted,
        "seq": fold.seq,
        "moves": play.moves,
        "cleared": play.position.cleared,
        "score": play.score,
        "paused_seconds": fold.pauses.seconds,
    }


def version(seq: int, sealed: bool, deadline: datetime | None) -> int:
    """Rises with each event, when the seal is lifted, and when the deadline is brought forward."""
    return 2 * seq + (not sealed) - (int(deadline.timestamp()) if deadline else 0)


def _events(game: Game, after: int, until: int | None) -> QuerySet[Event]:
    events = Event.objects.filter(game=game, seq__gt=after).order_by("seq")
    return events if until is None else events.filter(seq__lte=until)


def _unpacked(game: Game, after: int = -1, until: int | None = None) -> list[Entry]:
    packed = PackedLog.objects.filter(game=game).values_list("events", flat=True)
    return [entry for data in packed for entry in unpack(data, after, until)]


def _of_packed(column: str, game: str = "pk") -> Subquery:
    return Subquery(PackedLog.objects.filter(game=OuterRef(game)).values(column))


def _first_at(type: str) -> Subquery:
    """Not `Exists`, which PostgreSQL may answer by one scan of the whole site's events."""
    rows = Event.objects.filter(game=OuterRef("pk"), type=type).order_by("seq")
    return Subquery(rows.values("at")[:1])


def _snapshot_before(game: Game, seq: int | None, floor: int | None = None) -> Snapshot | None:
    """The latest one before that event, and with a floor below that one."""
    below = {name: most for name, most in {"seq": seq, "floor": floor}.items() if most is not None}
    if game.packed_at:
        fitting = (
            each
            for each in reversed(_snapshots_of_packed(game))
            if all(getattr(each, name) < most for name, most in below.items())
        )
        return next(fitting, None)
    kept = game.snapshots.filter(**{f"{name}__lt": most for name, most in below.items()})
    row = kept.order_by("-seq").values_list(*Snapshot._fields).first()
    return Snapshot(*row) if row else None


@cached(LRUCache(SNAPSHOTS_IN_MEMORY, lambda kept: len(kept) + 1), lock=threading.Lock())
def _snapshots_of_packed(game: Game) -> tuple[Snapshot, ...]:
    """None are stored, so a process replays a long game once, and a short one each time."""
    if game.seq <= 3 * EVERY:
        return ()
    return replayer.run(Caller(game.owner_id), game.seq, replay, read(game)).snapshots


def _line(game: Game, entries: Sequence[Entry], fold: Fold) -> list[str]:
    """The moves that will stand once these events are added."""
    if fold.bottom == 0:
        return [str(move) for move in fold.play.line()]
    with replayer.turn(Caller(game.owner_id), fold.seq // 10):  # far less work than a replay
        earlier = moves(game, until=entries[0].seq - 1)
        return standing_moves([*earlier, *(entry.move for entry in entries)])
