"""Tournaments: the list, setting one up, its page, and what it is shared by."""

from io import BytesIO
from typing import Any

import icalendar
import segno
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from rest_framework import serializers

from leaderboard.clubs.membership import clubs_of, organises
from leaderboard.fairplay.moderation import Bench, cases_for
from leaderboard.models import Tournament
from leaderboard.tournaments import access
from leaderboard.tournaments.documents import (
    PlacingDocument,
    TournamentDocument,
    own_placing,
    placings,
    tournament_document,
)
from leaderboard.tournaments.entries import PUT_OUT
from leaderboard.tournaments.serializers import MOST_ROUNDS
from leaderboard.tournaments.standings import those_who_know
from solitaire.accounts.authentication import signed_in, viewer
from solitaire.accounts.models import Player

from . import unfurls
from .moderation import review_of
from .pages import asked, page
from .rules import families, usual_game

LISTED, ROWS, ROWS_ON_SCREEN = 20, 50, 12
MEDALS, MOST_ON_PODIUM = 3, 8  # a rank may be shared
MINUTE, HOUR, DAY = 60, 3600, 86400
LENGTHS = (15 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR, 6 * HOUR, DAY, 3 * DAY, 7 * DAY, 31 * DAY)
LIMITS = (3 * MINUTE, 5 * MINUTE, 10 * MINUTE, 15 * MINUTE, 30 * MINUTE)


class LikeQuery(serializers.Serializer[Any]):
    like = serializers.SlugField(required=False, allow_blank=True)


def coming(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    """Those that can still be entered: the running ones, and then the soonest."""
    return tournaments.filter(ends_at__gt=timezone.now()).order_by("starts_at")


@page
def index(request: HttpRequest) -> HttpResponse:
    listed = access.listed_for(viewer(request))
    over = listed.filter(ends_at__lte=timezone.now()).order_by("-ends_at")
    context = {"coming": coming(listed)[: 5 * LISTED], "over": over[:LISTED]}
    return render(request, "web/tournaments/index.html", context)


@page
def new(request: HttpRequest) -> HttpResponse:
    """With `?like=`, the form begins with another tournament's terms."""
    player, like = viewer(request), asked(request, LikeQuery).get("like")
    model = access.find_tournament(like, player) if like else None
    return render(request, "web/tournaments/new.html", _form(player, model))


@page
def manage(request: HttpRequest, id: str) -> HttpResponse:
    player = signed_in(request)
    found = access.organised_tournament(id, player)
    entrants = found.entrants.filter(player__deleted_at=None)
    context = {
        **_form(player, found),
        "tournament": tournament_document(found, player),
        "editing": True,
        "path": found.path,
        "cases": cases_for(Bench(player, event=found), "open").count(),
        "names": entrants.order_by("-pk").values_list("player__username", flat=True)[:200],
        "put_out": entrants.filter(state__in=PUT_OUT).select_related("player")[:200],
    }
    return render(request, "web/tournaments/manage.html", context)


@page
def tournament(request: HttpRequest, id: str) -> HttpResponse:
    player = viewer(request)
    found = access.find_tournament(id, player)
    document = tournament_document(found, player)
    pages = Paginator(range(document["players"]), ROWS).get_page(request.GET.get("page"))
    context = {
        **_shown(found, document),
        **(_own_part(found, document, player) if player else {}),
        "pages": pages,
        "rows": placings(found, player, (pages.number - 1) * ROWS, ROWS),
        "rounds": found.rounds.all(),
        "unfurl": unfurls.of_tournament(request, found),
    }
    return render(request, "web/tournaments/tournament.html", context)


@page
def round(request: HttpRequest, id: str, number: int) -> HttpResponse:
    """A game's `contest` is the path of its round."""
    return redirect("tournament", id)


@page
def screen(request: HttpRequest, id: str) -> HttpResponse:
    found = access.find_tournament(id, viewer(request))
    context = _shown(found, tournament_document(found, None))
    context["rows"] = placings(found, None, 0, ROWS_ON_SCREEN)
    return render(request, "web/tournaments/screen.html", context)


@page
def qr_code(request: HttpRequest, id: str) -> HttpResponse:
    link = _link(request, access.find_tournament(id, viewer(request)))
    segno.make_qr(link).save(picture := BytesIO(), kind="svg", light="white", omitsize=True)
    return HttpResponse(picture.getvalue(), "image/svg+xml")


@page
def calendar(request: HttpRequest, id: str) -> HttpResponse:
    found = access.find_tournament(id, viewer(request))
    link, event, file = _link(request, found), icalendar.Event(), icalendar.Calendar()
    for name, value in {
        "uid": link,
        "dtstamp": timezone.now(),
        "sequence": found.version,
        "summary": found.name,
        "description": f"A solitaire tournament. Play at {link}",
        "url": link,
        "dtstart": found.starts_at,
        "dtend": found.ends_at,
    }.items():
        event.add(name, value)
    file.add("prodid", "-//Solitaire//Tournaments//EN")
    file.add("version", "2.0")
    file.add_component(event)
    saved_as = {"Content-Disposition": content_disposition_header(True, "tournament.ics")}
    return HttpResponse(file.to_ical(), "text/calendar; charset=utf-8", headers=saved_as)


def _link(request: HttpRequest, tournament: Tournament) -> str:
    return request.build_absolute_uri(tournament.get_absolute_url())


def _shown(tournament: Tournament, document: TournamentDocument) -> dict[str, Any]:
    top = placings(tournament, None, 0, MOST_ON_PODIUM) if tournament.finalised_at else []
    return {
        "tournament": document,
        "podium": [row for row in top if row["rank"] <= MEDALS and _has_scored(row)],
        "late": [each["number"] for each in document["rounds"] if each["waiting_for_deal"]],
    }


def _has_scored(row: PlacingDocument) -> bool:
    return bool(row["wins"] or row["cleared"] or row["revealed"])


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
        "rank": me["rank"] if me and _has_scored(me) else None,
        "organising": player in access.organisers_of(tournament),
        "knows": player.pk in those_who_know(tournament),
        "unplayed": unplayed,
        "next": next((each for each in under_way + unplayed if not each["waiting_for_deal"]), None),
        "reviews": [(number, review) for number, review in reviews if review],
    }


def _form(player: Player | None, model: Tournament | None) -> dict[str, Any]:
    length = int((model.ends_at - model.starts_at).total_seconds()) if model else HOUR
    games = list(model.rounds.values_list("variant", flat=True)) if model else []
    return {
        "terms": model or Tournament(scoring="moves", entry="link", undo=True),
        "games": games or [usual_game(player).id] * 3,
        "families": families(),
        "length": length,
        "lengths": sorted({*LENGTHS, length}),
        "limits": sorted({*LIMITS, model.seconds} if model and model.seconds else LIMITS),
        "clubs": [club for club in clubs_of(player) if organises(club, player)] if player else [],
        "most_rounds": MOST_ROUNDS,
    }
