"""A series' calendar feed."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from leaderboard.models import Series
from leaderboard.series.access import find_series
from leaderboard.series.recurrence import free_starts
from leaderboard.tournaments.models import Organised
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.api.languages import active_language
from solitaire.web.shell.pages import page
from solitaire.web.tournaments.qr_and_calendar import calendar_entry, calendar_file

LATEST, AHEAD = 100, 12  # events that have been made, and times that are still to get one


def feed_path(series: Series, player: Player | None) -> str:
    """A calendar app is not signed in, so each member of a club has an address of their own.

    Nor has it the reader's cookie, so the address names their language.
    """
    query = {"key": _key(series.id, str(player.pk))} if player and series.is_private else {}
    if (language := active_language()) != settings.LANGUAGE_CODE:
        query["language"] = language
    return reverse("series_calendar", args=[series.id], query=query)


@page
def feed(request: HttpRequest, id: str) -> HttpResponse:
    """An entry's id is its number in the series, so a planned time becomes its event in place."""
    series = find_series(id, _holder(id, request.GET.get("key", "")) or viewer(request))
    link = request.build_absolute_uri(series.get_absolute_url())
    numbered = list(enumerate(_occasions(series), 1))[-LATEST - AHEAD :]
    entries = (
        calendar_entry(terms, link, start, end, uid=f"{link}#{number}")
        for number, (terms, start, end) in numbered
    )
    about = {
        "name": series.name,
        "x-wr-calname": series.name,
        "refresh-interval": timedelta(hours=6),
    }
    return calendar_file("series.ics", entries, **about)


def _occasions(series: Series) -> Iterator[tuple[Organised, datetime, datetime]]:
    yield from ((event, event.starts_at, event.ends_at) for event in series.events)
    if series.status == Series.Status.ACTIVE:
        left = AHEAD if series.count is None else max(0, series.count - series.held.count())
        for start in islice(free_starts(series), min(left, AHEAD)):
            yield series, start, start + series.length


def _key(id: str, player: str) -> str:
    proof = salted_hmac("series calendar", f"{id} {player}", algorithm="sha256")
    return f"{player}-{proof.hexdigest()}"


def _holder(id: str, key: str) -> Player | None:
    player = key.partition("-")[0]
    if not constant_time_compare(key, _key(id, player)):
        return None
    return Player.objects.filter(pk=int(player), is_banned=False).first()
