from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.views import APIView

from games.play.documents import GameDocument, as_dealt, as_it_stands
from leaderboard.boards.serializers import StandingsPageQuery, StandingsQuery, wants_bots
from leaderboard.contests.attempts import start_attempt
from leaderboard.contests.spreadsheets import spreadsheet
from leaderboard.fairplay.visits import note_visit
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.bodies import Checked, Query, checked, sent
from solitaire.api.paging import OffsetQuery, Page, Ranking, in_order, limit, newest_first, page
from solitaire.api.problems import Closed
from solitaire.api.routes import Created, CsvFile, Runs, route
from solitaire.api.scopes import ORGANISE, PLAY

from . import entries, lifecycle, organisers
from .access import find_tournament, listed_for, organised_tournament, own_tournaments, with_status
from .documents import (
    EntrantDocument,
    PlacingDocument,
    TournamentDocument,
    entrant_document,
    own_placing,
    placings,
    sheet_of,
    tournament_document,
    tournament_documents,
)
from .models import Entrant, Tournament
from .serializers import (
    Amendment,
    EntrantRuling,
    NewOrganiser,
    TournamentChange,
    TournamentsQuery,
    TournamentTerms,
)
from .standings import table_of


def _change(request: Request, tournament: Tournament) -> Checked:
    present = dict(tournament_document(tournament, None))
    if tournament.status != "scheduled":
        return _amendment(request, tournament, present)
    del present["rounds"]
    if sent(request).get("club") not in (None, tournament.club_id):
        del present["entry"]  # a club makes it private, as it does a new one
    return checked(request, TournamentChange, over=present)


def _amendment(request: Request, tournament: Tournament, present: Checked) -> Checked:
    fixed = TournamentChange().fields.keys() - Amendment().fields.keys()
    if any(sent(request)[name] != present[name] for name in fixed & sent(request).keys()):
        raise Closed(lifecycle.STARTED)
    body = checked(request, Amendment, over={**present, "ends_at": tournament.ends_at})
    if body["ends_at"] > tournament.ends_at:
        raise Closed(_("This tournament has started, so it can end sooner but not later"))
    return body


def _list(
    query: Query, tournaments: QuerySet[Tournament], viewer: Player | None
) -> Page[TournamentDocument]:
    wanted = with_status(tournaments, query.get("status"))
    found = newest_first(query, wanted.select_related("club__organiser"), lambda each: each)
    return {"results": tournament_documents(found["results"], viewer), "next": found["next"]}


class TournamentsView(APIView):
    @route("list_tournaments", query=TournamentsQuery)
    def get(self, viewer: Player | None, query: Query) -> Page[TournamentDocument]:
        """The public tournaments, your own and your clubs', newest first."""
        return _list(query, listed_for(viewer), viewer)

    @route("create_tournament", scope=ORGANISE, spends="new tournaments", body=TournamentTerms)
    def post(self, player: Player, body: Checked) -> Created[TournamentDocument]:
        """Set a tournament up, with you as its organiser."""
        return Created(tournament_document(lifecycle.create_tournament(player, **body), player))


class MyTournamentsView(APIView):
    @route("list_my_tournaments", query=TournamentsQuery)
    def get(self, player: Player, query: Query) -> Page[TournamentDocument]:
        """Those that you organise or have entered, newest first."""
        return _list(query, own_tournaments(player), player)


class TournamentView(APIView):
    @route("get_tournament", tournament=find_tournament)
    def get(self, viewer: Player | None, tournament: Tournament) -> TournamentDocument:
        """A tournament, with your attempt at each round."""
        return tournament_document(tournament, viewer)

    @route(
        "change_tournament",
        Closed,
        scope=ORGANISE,
        spends="new tournaments",
        tournament=organised_tournament,
        body=TournamentChange,
        reader=_change,
    )
    def patch(self, player: Player, tournament: Tournament, body: Checked) -> TournamentDocument:
        """Change some of its terms.

        Once it has started, only its `name`, `description` and `notice` can change, and its
        `ends_at` can be brought forward. A time that has passed ends it now.
        """
        if "starts_at" in body:
            lifecycle.edit_tournament(tournament, player, **body)
        else:
            lifecycle.amend_tournament(tournament, **body)
        return tournament_document(tournament, player)

    @route("cancel_tournament", Closed, scope=ORGANISE, tournament=organised_tournament)
    def delete(self, tournament: Tournament) -> None:
        """Call it off, unless it is final. Any games that are under way end."""
        lifecycle.cancel_tournament(tournament)


class JoinView(APIView):
    @route("join_tournament", Closed, scope=PLAY, spends="entries", tournament=find_tournament)
    def post(self, player: Player, tournament: Tournament) -> TournamentDocument:
        """Enter, before it starts or while it runs."""
        entries.join_tournament(tournament, player)
        return tournament_document(tournament, player)


class LeaveView(APIView):
    @route("leave_tournament", Closed, scope=PLAY, spends="entries", tournament=find_tournament)
    def post(self, player: Player, tournament: Tournament) -> None:
        """Leave its standings. If you join again, your games count as they did."""
        entries.leave_tournament(tournament, player)


class AttemptView(APIView):
    @route("play_round", Closed, runs=Runs.IN_ORDER, scope=PLAY, tournament=find_tournament)
    def post(
        self, request: Request, player: Player, tournament: Tournament, number: int
    ) -> Created[GameDocument] | GameDocument:
        """Start your one game in a round, and its clock. Asking again gives the same game."""
        round = entries.find_round(tournament, number)
        with transaction.atomic():
            game, new = start_attempt(round, player)
            note_visit(request, round, player, first=new)
        return Created(as_dealt(game)) if new else as_it_stands(game)


class StandingsView(APIView):
    @route("get_tournament_standings", tournament=find_tournament, query=StandingsPageQuery)
    def get(
        self, viewer: Player | None, tournament: Tournament, query: Query
    ) -> Ranking[PlacingDocument]:
        """A page of the standings, with your own row as `me`."""
        bots = wants_bots(query)
        total, end = table_of(tournament, bots).count(), query["offset"] + limit(query)
        rows = placings(tournament, viewer, query["offset"], limit(query), bots)
        found = page(query, rows, offset=end if end < total else None)
        return {**found, "total": total, "me": own_placing(tournament, viewer, bots)}


class StandingsFileView(APIView):
    @route(
        "export_tournament_standings",
        spends="exports",
        tournament=find_tournament,
        query=StandingsQuery,
    )
    def get(self, tournament: Tournament, query: Query) -> CsvFile:
        """The standings as CSV, round by round."""
        rows = sheet_of(tournament, wants_bots(query))
        return spreadsheet(f"tournament-{tournament.id}.csv", rows)


class EntrantsView(APIView):
    @route("list_entrants", scope=ORGANISE, tournament=organised_tournament, query=OffsetQuery)
    def get(self, tournament: Tournament, query: Query) -> Page[EntrantDocument]:
        """For its organisers: everyone who has entered, with those who were put out."""
        entrants = tournament.entrants.exclude(state=Entrant.State.LEFT).select_related("player")
        return in_order(query, entrants.order_by("pk"), entrant_document)

    @route("rule_on_entrant", scope=ORGANISE, tournament=organised_tournament, body=EntrantRuling)
    def post(self, player: Player, tournament: Tournament, body: Checked) -> EntrantDocument:
        """Remove or disqualify a player, with a reason, or let them back in."""
        ruling = find_player(body["player"]), body["state"], body.get("reason") or ""
        return entrant_document(entries.rule_on_entrant(tournament, player, *ruling))


class OrganisersView(APIView):
    @route(
        "add_tournament_organiser",
        scope=ORGANISE,
        tournament=organised_tournament,
        body=NewOrganiser,
    )
    def post(self, player: Player, tournament: Tournament, body: Checked) -> TournamentDocument:
        """Name a co-organiser."""
        organisers.add_organiser(tournament, player, find_player(body["player"]))
        return tournament_document(tournament, player)


class OrganiserView(APIView):
    @route(
        "remove_tournament_organiser",
        scope=ORGANISE,
        tournament=organised_tournament,
        helper=find_player,
    )
    def delete(self, player: Player, tournament: Tournament, helper: Player) -> None:
        """Drop a co-organiser, or step down as one."""
        organisers.remove_organiser(tournament, player, helper)
