"""Many games with their moves, a few at a time."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import QuerySet

from games.log import replayer, store
from games.log.events import Entry, how_many_fit
from games.log.models import Game
from games.play.documents import GameRecord, game_record
from solitaire.api.bodies import Query
from solitaire.api.streams import JsonLines
from solitaire.api.throttle import Caller, caller

GAMES_A_BATCH, EVENTS_A_BATCH = 50, 5_000


def stream(games: QuerySet[Game], period: Query) -> JsonLines[GameRecord]:
    found = records(games, caller(period.request), period.get("since"), period.get("until"))
    return JsonLines(period.request, found)


def records(
    games: QuerySet[Game], by: Caller, since: datetime | None = None, until: datetime | None = None
) -> Iterator[list[GameRecord]]:
    games = games.filter(created_at__gte=since) if since else games
    games = games.filter(created_at__lt=until) if until else games
    return ([game_record(game, log) for game, log in batch] for batch in logs_of(games, by))


def logs_of(games: QuerySet[Game], by: Caller) -> Iterator[list[tuple[Game, list[Entry]]]]:
    """Oldest first. Each batch has queries of its own, so no cursor stays open between them."""
    following = games = games.annotate(events_held=store.last_seq() + 1).order_by(
        "created_at", "pk"
    )
    while batch := _batch(following):
        with replayer.turn(by, sum(vars(game)["events_held"] for game in batch)):
            logs = store.read_each(batch)
        yield [(game, logs[game.id]) for game in batch]
        last = batch[-1]
        following = games.filter(created_at__gte=last.created_at).exclude(
            created_at=last.created_at, pk__lte=last.pk
        )


def _batch(games: QuerySet[Game]) -> list[Game]:
    """Fewer games if they are long, but at least one."""
    found = list(games[:GAMES_A_BATCH])
    return found[: how_many_fit((vars(game)["events_held"] for game in found), EVENTS_A_BATCH)]
