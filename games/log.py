"""Reading and appending a game's events."""

import json
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from typing import Any

from django.db import IntegrityError, connection, transaction
from django.db.models import OuterRef, Subquery

from solitaire.live.feeds import announce

from . import cache
from .folding import Entry, Fold, folds
from .models import Event, Game
from .signals import game_ended

FEED = "games"

_TABLE = "games_event (game_id, seq, type, at, move, data)"
_INSERT = f"INSERT INTO {_TABLE} VALUES (%s, %s, %s, %s, %s, %s)"
_COPY = f"COPY {_TABLE} FROM STDIN"


class Overtaken(Exception):
    """Another event took that seq first. Nothing was appended."""


def read(game: Game, after: int = -1, until: int | None = None) -> list[Entry]:
    events = Event.objects.filter(game=game, seq__gt=after).order_by("seq")
    if until is not None:
        events = events.filter(seq__lte=until)
    return [Entry(*row) for row in events.values_list(*Entry._fields)]


def load(game: Game, last_seq: int | None = None) -> Fold:
    """The game as it stands. Give `last_seq`, if you have just read it, to save a query."""
    known = cache.recall(game.id)
    if known and (known.play.ending or (last_seq is not None and known.seq >= last_seq)):
        return known
    fold = replay(read(game, known.seq if known else -1), known)
    transaction.on_commit(lambda: cache.remember(game.id, fold))
    return fold


def replay(entries: Iterable[Entry], start: Fold | None = None) -> Fold:
    """The game after all these events, with no cache."""
    last = deque(folds(entries, start), maxlen=1)
    if fold := last[0][1] if last else start:
        return fold
    raise ValueError("The log is empty")


def last_seq(game: str = "pk") -> Subquery:
    """An annotation: the seq of the latest event of the game in this field."""
    return Subquery(Event.objects.filter(game=OuterRef(game)).order_by("-seq").values("seq")[:1])


def append(game: Game, entries: Sequence[Entry], fold: Fold) -> None:
    """Add events, all or none. `fold` is the game after them. Raises Overtaken."""
    ended = fold.play.ending is not None
    one_statement = len(entries) == 1 and not ended and not connection.in_atomic_block
    with nullcontext() if one_statement else transaction.atomic():
        insert(game, entries)
        if ended:
            Game.objects.filter(pk=game.pk).update(**projection(fold))
            game_ended.send(Game, game=game, fold=fold)
    transaction.on_commit(lambda: cache.remember(game.id, fold))
    announce(FEED, game.id, version(fold.seq, game.sealed))


def insert(game: Game, entries: Sequence[Entry]) -> None:
    """Plain SQL, because building the statement with the ORM costs more than the whole move.

    Several entries need the caller's transaction.
    """
    as_stored = connection.ops.adapt_datetimefield_value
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
                cursor.executemany(_INSERT, rows)
    except IntegrityError as error:
        raise Overtaken from error


def projection(fold: Fold) -> dict[str, Any]:
    """The columns of Game that follow from its log. Until it ends, they stay as they began."""
    play = fold.play
    if play.ending is None:
        zeroes = dict.fromkeys(("seq", "moves", "cleared"), 0)
        return {"status": "active", "ended_at": None, "assisted": False, **zeroes}
    return {
        "status": play.status,
        "ended_at": fold.at,
        "assisted": fold.assisted,
        "seq": fold.seq,
        "moves": play.moves,
        "cleared": play.position.cleared,
    }


def version(seq: int, sealed: bool) -> int:
    """Rises with each event, and when the seal is lifted."""
    return 2 * seq + (not sealed)
