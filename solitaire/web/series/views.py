"""A series: its next event and its league, and its organisers' page."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from leaderboard.models import Entrant, Tournament
from leaderboard.series.access import find_series, organised_series
from leaderboard.series.documents import series_document
from leaderboard.series.lifecycle import next_start
from leaderboard.tournaments.access import organisers_of
from solitaire.accounts.authentication import signed_in, viewer
from solitaire.accounts.models import Player
from solitaire.web.seasons.views import table_context
from solitaire.web.sharing import link_previews
from solitaire.web.shell.pages import page
from solitaire.web.tournaments.organisers import form_for
from solitaire.web.tournaments.qr_and_calendar import qr_picture
from solitaire.web.tournaments.views import coming

from .calendars import feed_path
from .schedules import schedule_of

LISTED = 12


@page
def series(request: HttpRequest, id: str) -> HttpResponse:
    player = viewer(request)
    found = find_series(id, player)
    calendar = request.build_absolute_uri(feed_path(found, player))
    context = {
        **table_context(request, found.league),
        **next_event_context(found.events, player),
        "series": series_document(found),
        "club": found.club if found.is_private else None,
        "schedule": schedule_of(found),
        "organising": player in organisers_of(found),
        "tournaments": found.events.reverse()[:LISTED],
        "unfurl": link_previews.of_series(request, found),
        "calendar": calendar,
        "subscription": f"webcal:{calendar.partition(':')[2]}",
    }
    return render(request, "series/series.html", context)


@page
def manage(request: HttpRequest, id: str) -> HttpResponse:
    player = signed_in(request)
    found = organised_series(id, player)
    context = {"series": series_document(found), "editing": True, "start": next_start(found)}
    return render(request, "series/manage.html", form_for(player, found) | context)


@page
def qr_code(request: HttpRequest, id: str) -> HttpResponse:
    found = find_series(id, viewer(request))
    return qr_picture(request.build_absolute_uri(found.get_absolute_url()))


def next_event_context(events: QuerySet[Tournament], player: Player | None) -> dict[str, Any]:
    """For `next_event.html`: the one that is running, or else the soonest."""
    event = coming(events).first()
    entry = event.entrants.filter(player=player).first() if event and player else None
    return {"event": event, "may_join": entry is None or entry.state == Entrant.State.LEFT}
