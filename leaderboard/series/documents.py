from itertools import chain
from typing import Annotated, TypedDict

from django.utils import timezone

from leaderboard.iterables import grouped
from leaderboard.tournaments.access import co_organisers_in, organiser_of_each
from leaderboard.tournaments.models import Tournament
from solitaire.accounts.models import Player
from solitaire.api.values import Time, iso

from .models import Series
from .recurrence import free_starts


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
    return series_documents([series])[0]


def series_documents(found: list[Series]) -> list[SeriesDocument]:
    events = Tournament.objects.filter(series__in=found, cancelled=False)
    in_order = events.only("series", "starts_at", "entry", "club").order_by(
        "starts_at", "created_at"
    )
    held = grouped((event.series_id, event) for event in in_order)
    helpers = co_organisers_in([series.pk for series in found], Series)
    organisers = organiser_of_each(found)
    return [_document(each, held[each.pk], organisers[each.pk], helpers[each.pk]) for each in found]


def _document(
    series: Series, held: list[Tournament], organiser: Player, co_organisers: list[str]
) -> SeriesDocument:
    coming = (event.starts_at for event in held if event.starts_at > timezone.now())
    has_ended = series.status == Series.Status.ENDED
    start = None if has_ended else next(chain(coming, free_starts(series)))
    return {
        "id": series.id,
        "name": series.name,
        "description": series.description,
        "notice": series.notice,
        "status": Series.Status(series.status),
        "pause_reason": Series.Pause(series.pause_reason) if series.pause_reason else None,
        "organiser": organiser.username,
        "co_organisers": sorted(co_organisers),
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
        "tournaments": [event.pk for event in held if series.shows(event)],
    }
