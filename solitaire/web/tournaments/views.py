"""Tournaments: the list, the page of one, and what it is shared by."""

from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from leaderboard.models import Series, Tournament
from leaderboard.series.access import can_see, own_series
from leaderboard.tournaments import access
from leaderboard.tournaments.documents import (
    TournamentDocument,
    own_placing,
    placings,
    tournament_document,
)
from leaderboard.tournaments.entries import rehearsed_by
from leaderboard.tournaments.standings import those_who_know
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.web.moderation.views import review_of
from solitaire.web.sharing import link_previews
from solitaire.web.shell.pages import page, paged

from .podiums import podium_of
from .qr_and_calendar import calendar_entry, calendar_file, qr_picture

LISTED, ROWS, ROWS_ON_SCREEN = 20, 50, 12


def coming(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    """Those that can still be entered: the running ones, and then the soonest."""
    return tournaments.filter(ends_at__gt=timezone.now()).order_by("starts_at")


def ended_last(series: QuerySet[Series]) -> QuerySet[Series]:
    return series.alias(ended=Q(status=Series.Status.ENDED)).order_by("ended", "-created_at")


@page
def index(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    listed = access.listed_for(player)
    over = listed.filter(ends_at__lte=timezone.now()).order_by("-ends_at")
    own = own_series(player) if player else Series.objects.none()
    context = {
        "coming": coming(listed)[: 5 * LISTED],
        "over": over[:LISTED],
        "all_series": ended_last(own)[: 2 * LISTED],
    }
    return render(request, "tournaments/index.html", context)


@page
def tournament(request: HttpRequest, id: str) -> HttpResponse:
    player = viewer(request)
    found = access.find_tournament(id, player)
    document = tournament_document(found, player)
    pages = paged(request, range(document["players"]), ROWS)
    context = {
        **_shown(found, document),
        **(_own_part(found, document, player) if player else {}),
        "organisers": [document["organiser"], *document["co_organisers"]],
        "pages": pages,
        "rows": placings(found, player, (pages.number - 1) * ROWS, ROWS),
        "rounds": found.rounds.all(),
        "series": found.series if found.series and can_see(found.series, player) else None,
        "unfurl": link_previews.of_tournament(request, found),
    }
    return render(request, "tournaments/tournament.html", context)


@page
def round(request: HttpRequest, id: str, number: int) -> HttpResponse:
    """A game's `contest` is the path of its round."""
    return redirect("tournament", id)


@page
def screen(request: HttpRequest, id: str) -> HttpResponse:
    found = access.find_tournament(id, viewer(request))
    context = _shown(found, tournament_document(found, None))
    context["rows"] = placings(found, None, 0, ROWS_ON_SCREEN)
    return render(request, "tournaments/screen.html", context)


@page
def qr_code(request: HttpRequest, id: str) -> HttpResponse:
    return qr_picture(_link(request, access.find_tournament(id, viewer(request))))


@page
def calendar(request: HttpRequest, id: str) -> HttpResponse:
    found = access.find_tournament(id, viewer(request))
    link, times = _link(request, found), (found.starts_at, found.ends_at)
    entry = calendar_entry(found, link, *times, uid=link, sequence=found.version)
    return calendar_file("tournament.ics", [entry])


def _link(request: HttpRequest, tournament: Tournament) -> str:
    return request.build_absolute_uri(tournament.get_absolute_url())


def _shown(tournament: Tournament, document: TournamentDocument) -> dict[str, Any]:
    return {
        "tournament": document,
        "podium": podium_of(tournament) if tournament.finalised_at else [],
        "flags_count": tournament.scoring_version == 1,
        "late": [each["number"] for each in document["rounds"] if each["waiting_for_deal"]],
    }


def _own_part(
    tournament: Tournament, document: TournamentDocument, player: Player
) -> dict[str, Any]:
    attempts = player.attempts.filter(contest__round__tournament=tournament)
    reviews = [(each.contest.round.number, review_of(each)) for each in attempts.order_by("pk")]
    rounds = document["rounds"]
    unplayed = [each for each in rounds if not each["attempt"]]
    under_way = [
        each for each in rounds if each["attempt"] and each["attempt"]["state"] == "playing"
    ]
    me = own_placing(tournament, player)
    return {
        "me": me,
        "rank": me["rank"] if me else None,
        "rehearsed": [each.number for each in rehearsed_by(player).filter(tournament=tournament)],
        "organising": player in access.organisers_of(tournament),
        "knows": player.pk in those_who_know(tournament),
        "unplayed": unplayed,
        "next": next((each for each in under_way + unplayed if not each["waiting_for_deal"]), None),
        "reviews": [(number, review) for number, review in reviews if review],
    }
