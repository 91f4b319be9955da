"""A race in a list. `progress` has the whole of one."""

from typing import Annotated, TypedDict

from django.db.models import Prefetch, QuerySet

from leaderboard.contests.models import Attempt
from solitaire.api.values import Time, iso

from .hosts import is_unattended
from .models import Race, Status


class RaceSummaryDocument(TypedDict):
    id: str
    variant: str
    status: Status
    host: str
    host_away: Annotated[bool, "It is a lobby, and its host has not looked for two minutes."]
    seconds: int
    public: bool
    players: Annotated[list[str], "In the order in which they joined."]
    rematch: Annotated[str | None, "The id of the race that follows."]
    created_at: Time


def for_listing(races: QuerySet[Race]) -> QuerySet[Race]:
    seats = Attempt.objects.select_related("player").order_by("pk")
    return races.select_related("host", "rematch").prefetch_related(Prefetch("attempts", seats))


def race_summary(race: Race) -> RaceSummaryDocument:
    return {
        "id": race.code,
        "variant": race.variant,
        "status": race.status,
        "host": race.host.username,
        "host_away": not race.started and is_unattended(race),
        "seconds": race.seconds,
        "public": race.public,
        "players": [seat.player.username for seat in race.attempts.all()],
        "rematch": race.rematch.code if race.rematch else None,
        "created_at": iso(race.created_at),
    }
