from typing import Any

from rest_framework.request import Request
from rest_framework.views import APIView

from games.access import all_games
from games.documents import GameDocument, GameRecord
from games.models import Game
from games.reading import moves_in
from games.serializers import Line, Period
from games.starting import opening_of
from games.views.files import export
from games.views.playing import as_it_stands
from solitaire.accounts.authentication import signed_in, viewer
from solitaire.api.bodies import query
from solitaire.api.paging import (
    CursorQuery,
    OffsetQuery,
    Page,
    Ranking,
    in_order,
    limit,
    newest_first,
    page,
)
from solitaire.api.problems import (
    AttemptRequired,
    BadNotation,
    Closed,
    GameOver,
    IllegalMove,
    Invalid,
    NotFound,
    Sealed,
    Unauthenticated,
)
from solitaire.api.routes import Accepted, Created, route
from solitaire.api.streams import Lines
from solitaire.api.throttle import caller, spend

from .. import dailies
from ..boards import Table, find_board
from ..clubs import find_club
from ..documents import (
    DailyDocument,
    DistributionDocument,
    RowDocument,
    SolutionDocument,
    daily_document,
    solution_document,
)
from ..models import Daily
from ..serializers import BoardPageQuery, BoardQuery
from ..solutions import submit_solution


class DayView(APIView):
    @route("list_dailies", query=OffsetQuery)
    def get(self, request: Request, day: str) -> Page[DailyDocument]:
        """A day's dailies."""
        found = dailies.dailies_of(dailies.parse_day(day))
        return in_order(request, found, lambda daily: daily_document(daily, viewer(request)))


class DailyView(APIView):
    @route("get_daily")
    def get(self, request: Request, day: str, variant: str) -> DailyDocument:
        """One daily, with your attempt if you have made it."""
        return daily_document(_daily(request, day, variant), viewer(request))


class AttemptView(APIView):
    @route("start_attempt", Unauthenticated, Invalid, Closed)
    def post(
        self, request: Request, day: str, variant: str
    ) -> Created[GameDocument] | GameDocument:
        """Start your one attempt, and its clock. Asking again gives the same game."""
        player = signed_in(request)
        game, new = dailies.start_attempt(_daily(request, day, variant), player)
        return Created(as_it_stands(game)) if new else as_it_stands(game)


class PracticeView(APIView):
    @route("start_practice", Unauthenticated, Invalid, AttemptRequired)
    def post(self, request: Request, day: str, variant: str) -> Created[GameDocument]:
        """Start an unranked game on the daily's deal."""
        player = signed_in(request)
        spend("new games", player.pk)
        return Created(as_it_stands(dailies.start_practice(_daily(request, day, variant), player)))


class SolutionsView(APIView):
    @route(
        "submit_solution",
        Unauthenticated,
        BadNotation,
        AttemptRequired,
        Closed,
        GameOver,
        IllegalMove,
        body=Line,
    )
    def post(self, request: Request, day: str, variant: str) -> Accepted[SolutionDocument]:
        """Submit a winning line for the `shortest` board. A job verifies it."""
        player = signed_in(request)
        spend("solutions", player.pk)
        daily = _daily(request, day, variant)
        # Short notation is read against the cards, which only a player who has seen them may probe.
        seen = daily.deal and dailies.attempt_game(daily, player) and opening_of(daily.deal)
        by = caller(request)
        solution = submit_solution(daily, player, moves_in(request.data, by, seen or None), by)
        return Accepted(solution_document(solution))


class SolutionView(APIView):
    @route("get_solution", Unauthenticated)
    def get(self, request: Request, id: str) -> SolutionDocument:
        """One of your solutions, with its verdict."""
        solution = signed_in(request).solutions.filter(pk=id).first()
        if solution is None:
            raise NotFound("You have no solution with that id")
        return solution_document(solution)


class MySolutionsView(APIView):
    @route("list_my_solutions", Unauthenticated, query=CursorQuery)
    def get(self, request: Request) -> Page[SolutionDocument]:
        """Your solutions, newest first."""
        solutions = signed_in(request).solutions.select_related("daily").defer("line")
        return newest_first(request, solutions, solution_document)


class LeaderboardView(APIView):
    @route("get_leaderboard", query=BoardPageQuery)
    def get(self, request: Request, day: str, variant: str) -> Ranking[RowDocument]:
        """A page of a board, with your own row as `me`."""
        asked = query(request, BoardPageQuery)
        table = _table(request, _daily(request, day, variant), asked)
        rows, cursor = table.page(limit(request), asked.get("cursor", ""))
        return {**page(request, rows, cursor=cursor), "total": table.total, "me": table.mine()}


class DistributionView(APIView):
    @route("get_distribution", query=BoardQuery)
    def get(self, request: Request, day: str, variant: str) -> DistributionDocument:
        """How many on a board won in each number of moves."""
        table = _table(request, _daily(request, day, variant), query(request, BoardQuery))
        return {
            "wins": [{"moves": moves, "players": count} for moves, count in table.wins_by_moves()],
            "total": table.total,
        }


class DailyExportView(APIView):
    @route("export_daily_games", Sealed, query=Period)
    def get(self, request: Request, day: str, variant: str) -> Lines[GameRecord]:
        """A final daily's finished games with their moves, one a line, oldest first."""
        daily = _daily(request, day, variant)
        if not daily.is_final:
            raise Sealed("A daily's games are sealed until it is final", contest=daily.path)
        games = all_games().filter(contest=daily.path, sealed=False)
        return export(request, games.exclude(status=Game.Status.ACTIVE))


def _daily(request: Request, day: str, variant: str) -> Daily:
    if day == "today" and request.method == "POST":
        raise Invalid("Name the day as YYYY-MM-DD: at midnight, a retry of today is another deal")
    return dailies.find_daily(dailies.parse_day(day), variant)


def _table(request: Request, daily: Daily, asked: dict[str, Any]) -> Table:
    club = find_club(asked["club"], viewer(request)) if "club" in asked else None
    return Table.of(find_board(daily, asked["board"]), viewer(request), club)
