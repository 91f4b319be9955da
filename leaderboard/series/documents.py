from typing import Annotated, TypedDict

from leaderboard.tournaments.access import co_organisers_of, organiser_of
from solitaire.api.values import Time, iso

from .lifecycle import next_start
from .models import Series


class SeriesRound(TypedDict):
    variant: str


class SeriesDocument(TypedDict):
    id: str
    name: str
    description: str
    notice: Annotated[str, "Pinned by an organiser."]
    status: Series.Status
    pause_reason: Annotated[
        Series.Pause | None, "`blocked` if its next event could not be made. Resuming says why."
    ]
    organiser: str
    co_organisers: list[str]
    every: Series.Every
    time_zone: str
    count: Annotated[int | None, "The series ends after this many events."]
    best_events: Annotated[int | None, "Only this many of a player's events count in the league."]
    starts_at: Annotated[
        Time | None, "Of the next event, or of the one that resuming would make. `null` once ended."
    ]
    ends_at: Time | None
    rounds: list[SeriesRound]
    scoring: Series.Scoring
    seconds: int | None
    undo: bool
    entry: Series.Entry
    club: str | None
    bots: bool
    tournaments: Annotated[list[str], "Its events so far, in order, the next one included."]


def series_document(series: Series) -> SeriesDocument:
    start = None if series.status == Series.Status.ENDED else next_start(series)
    return {
        "id": series.id,
        "name": series.name,
        "description": series.description,
        "notice": series.notice,
        "status": Series.Status(series.status),
        "pause_reason": Series.Pause(series.pause_reason) if series.pause_reason else None,
        "organiser": organiser_of(series).username,
        "co_organisers": sorted(co_organisers_of(series).values_list("username", flat=True)),
        "every": Series.Every(series.every),
        "time_zone": series.time_zone,
        "count": series.count,
        "best_events": series.best_events,
        "starts_at": iso(start),
        "ends_at": iso(start + series.length) if start else None,
        "rounds": [{"variant": id} for id in series.variants],
        "scoring": Series.Scoring(series.scoring),
        "seconds": series.seconds,
        "undo": series.undo,
        "entry": Series.Entry(series.entry),
        "club": series.club_id,
        "bots": series.bots,
        "tournaments": list(series.events.values_list("pk", flat=True)),
    }
