from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.reading import moves_in
from games.starting import opening_of
from games.views.playing import game_response
from solitaire.accounts.authentication import signed_in, viewer
from solitaire.api.bodies import query
from solitaire.api.paging import in_order, limit, newest_first, page
from solitaire.api.problems import Invalid, NotFound
from solitaire.api.throttle import spend

from .. import dailies
from ..boards import Table, find_board
from ..clubs import find_club
from ..documents import daily_document, solution_document
from ..models import Daily
from ..serializers import BoardQuery
from ..solutions import submit_solution


class DayView(APIView):
    def get(self, request: Request, day: str) -> Response:
        """A day's dailies."""
        found = dailies.dailies_of(dailies.parse_day(day))
        return in_order(request, found, lambda daily: daily_document(daily, viewer(request)))


class DailyView(APIView):
    def get(self, request: Request, day: str, variant: str) -> Response:
        """One daily, with your attempt if you have made it."""
        return Response(daily_document(_daily(request, day, variant), viewer(request)))


class AttemptView(APIView):
    def post(self, request: Request, day: str, variant: str) -> Response:
        """Start your one attempt, and its clock. Asking again gives the same game."""
        player = signed_in(request)
        game, new = dailies.start_attempt(_daily(request, day, variant), player)
        return game_response(game, 201 if new else 200)


class PracticeView(APIView):
    def post(self, request: Request, day: str, variant: str) -> Response:
        """Start an unranked game on the daily's deal."""
        player = signed_in(request)
        spend("new games", player.pk)
        return game_response(dailies.start_practice(_daily(request, day, variant), player), 201)


class SolutionsView(APIView):
    def post(self, request: Request, day: str, variant: str) -> Response:
        """Submit a winning line for the `shortest` board. A job verifies it."""
        player = signed_in(request)
        spend("solutions", player.pk)
        daily = _daily(request, day, variant)
        # Short notation is read against the cards, which only a player who has seen them may probe.
        seen = daily.deal and dailies.attempt_game(daily, player) and opening_of(daily.deal)
        solution = submit_solution(daily, player, moves_in(request.data, seen or None))
        return Response(solution_document(solution), 202)


class SolutionView(APIView):
    def get(self, request: Request, id: str) -> Response:
        """One of your solutions, with its verdict."""
        solution = signed_in(request).solutions.filter(pk=id).first()
        if solution is None:
            raise NotFound("You have no solution with that id")
        return Response(solution_document(solution))


class MySolutionsView(APIView):
    def get(self, request: Request) -> Response:
        """Your solutions, newest first."""
        solutions = signed_in(request).solutions.select_related("daily").defer("line")
        return newest_first(request, solutions, solution_document)


class LeaderboardView(APIView):
    def get(self, request: Request, day: str, variant: str) -> Response:
        """A page of a board, with your own row as `me`."""
        asked = query(request, BoardQuery)
        table = _table(request, _daily(request, day, variant), asked)
        rows, cursor = table.page(limit(request), asked["cursor"])
        return Response(
            page(request, rows, cursor=cursor) | {"total": table.total, "me": table.mine()}
        )


class DistributionView(APIView):
    def get(self, request: Request, day: str, variant: str) -> Response:
        """How many on a board won in each number of moves."""
        table = _table(request, _daily(request, day, variant), query(request, BoardQuery))
        wins = [{"moves": moves, "players": players} for moves, players in table.wins_by_moves()]
        return Response({"wins": wins, "total": table.total})


def _daily(request: Request, day: str, variant: str) -> Daily:
    if day == "today" and request.method == "POST":
        raise Invalid("Name the day as YYYY-MM-DD: at midnight, a retry of today is another deal")
    return dailies.find_daily(dailies.parse_day(day), variant)


def _table(request: Request, daily: Daily, asked: dict[str, Any]) -> Table:
    club = find_club(asked["club"], viewer(request)) if "club" in asked else None
    return Table.of(find_board(daily, asked["board"]), viewer(request), club)
