"""Replacing finished games' events and snapshots with one row each."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from solitaire.jobs.backlogs import Backlog

from . import store
from .events import Entry, EventType, how_many_fit
from .models import Event, Game, KeptSnapshot, PackedLog
from .packed_format import layout_digest, pack

AFTER = timedelta(minutes=10)  # until then a game is often read, and its rows serve as well
# A batch holds SQLite's write lock for some milliseconds.
GAMES_A_BATCH, EVENTS_A_BATCH = 25, 2_000
PAGES_AT_ONCE = 500


def unpacked() -> QuerySet[Game]:
    return Game.objects.filter(packed_at=None, sealed=False, ended_at__isnull=False)


# With no `since`: a site that has just been upgraded has years to pack, and is well all the same.
TO_PACK = Backlog("packing", lambda: unpacked().filter(ended_at__lte=timezone.now() - AFTER))


def next_batch(games: QuerySet[Game]) -> list[Game]:
    """The oldest. Fewer if they are long, but at least one if there is any."""
    found = list(games.order_by("ended_at")[:GAMES_A_BATCH])
    return found[: how_many_fit((game.seq for game in found), EVENTS_A_BATCH)]


def pack_games(games: Sequence[Game]) -> None:
    """All or none. Raises ValueError for a log that does not read back the same."""
    logs = store.read_each(games)
    rows = {id: _packed_row(id, log) for id, log in logs.items()}  # while no lock is held
    with transaction.atomic():
        locked = unpacked().filter(pk__in=logs).select_for_update(no_key=True).order_by("pk")
        waiting = list(locked)
        PackedLog.objects.bulk_create(rows[game.id] for game in waiting)
        Event.objects.filter(game__in=waiting).delete()
        KeptSnapshot.objects.filter(game__in=waiting).delete()
        Game.objects.filter(pk__in=[game.id for game in waiting]).update(packed_at=timezone.now())
        for id, log in store.read_each(waiting).items():
            if log != logs[id]:
                raise ValueError(f"The log of {id} does not read back the same")


def release_space() -> bool:
    """Give some of SQLite's free pages back to the disk. Returns whether there were any.

    PostgreSQL's autovacuum lets new events use the old ones' space.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return False
    with connection.cursor() as cursor:
        (before,) = cursor.execute("PRAGMA freelist_count").fetchone()
        if before:
            cursor.executescript(f"PRAGMA incremental_vacuum({PAGES_AT_ONCE})")  # to its end
            cursor.execute("PRAGMA wal_checkpoint")
        return bool(cursor.execute("PRAGMA freelist_count").fetchone()[0] < before)


def _packed_row(id: str, log: list[Entry]) -> PackedLog:
    return PackedLog(
        game_id=id,
        events=pack(log),
        last_seq=log[-1].seq,
        first_move_at=next((entry.at for entry in log if entry.type == EventType.MOVED), None),
        layout_digest=layout_digest((log[0].data or {})["layout"]),
    )
