"""A player's clubs, one club, and an invitation to it."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from leaderboard.clubs.documents import club_document, club_documents, invitation_document
from leaderboard.clubs.membership import clubs_of, find_club, invited_to, organises
from leaderboard.dailies.midnights import today
from leaderboard.fairplay.moderation import Jurisdiction, cases_for
from leaderboard.seasons.lifecycle import current_season, seasons_of, site_season
from solitaire.accounts.authentication import signed_in, viewer
from solitaire.web.dailies.views import tiles_of
from solitaire.web.seasons.views import leaders_of
from solitaire.web.series.views import next_event_context
from solitaire.web.shell.pages import page
from solitaire.web.tournaments.views import ended_last

TOURNAMENTS, SERIES = 5, 20
USUAL_SEASON = timedelta(days=27)  # after its first day: four weeks in all


@page
def index(request: HttpRequest) -> HttpResponse:
    player, season = viewer(request), site_season(today())
    own = club_documents(list(clubs_of(player).order_by("name")), player) if player else []
    context = {"clubs": own, "season": season, "standings": leaders_of(season, player)}
    return render(request, "clubs/index.html", context)


@page
def club(request: HttpRequest, id: str) -> HttpResponse:
    player = signed_in(request)
    club = find_club(id, player)
    seasons = seasons_of(club)
    current = current_season(club)
    events = club.tournaments.filter(cancelled=False)
    members, barred = list(club.members.order_by("name_key")), set(club.barred)
    unfinished = events.filter(finalised_at=None).values_list("name", flat=True)
    context = {
        **next_event_context(events, player),
        "all_series": ended_last(club.series.all())[:SERIES],
        "club": club_document(club, player),
        "organising": organises(club, player),
        "cases": cases_for(Jurisdiction(player, club), "open"),
        "tournaments": events.order_by("-starts_at")[:TOURNAMENTS],
        "unfinished": [_("“%(name)s”") % {"name": name} for name in unfinished],
        "members": members,
        "heirs": [each for each in members if each != player and not each.is_banned],
        "former": [(each, each in barred) for each in club.former_members.order_by("name_key")],
        "tiles": tiles_of(today(), player, club),
        "today": today(),
        "seasons": seasons,
        "season": current,
        "standings": leaders_of(current, player) if current else [],
        "terms": {"first_day": str(today()), "last_day": str(today() + USUAL_SEASON)},
    }
    return render(request, "clubs/club.html", context)


@page
def invitation(request: HttpRequest, invite: str) -> HttpResponse:
    player, club = viewer(request), invited_to(invite)
    if player and club.members.contains(player):
        return redirect("club", club.id)
    barred = player and club.barred.contains(player)
    context = {"club": invitation_document(club), "invite": invite, "barred": barred}
    return render(request, "clubs/invitation.html", context)
