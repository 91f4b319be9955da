from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.views import APIView

from games.files.exports import stream
from games.log.models import Game
from games.play.access import all_games
from games.play.documents import GameDocument, GameRecord, as_dealt, as_it_stands
from games.play.move_parsing import Line, moves_in
from games.replays.serializers import Period
from leaderboard.boards.documents import DistributionDocument, RowDocument
from leaderboard.boards.reading import Table, find_board
from leaderboard.clubs.membership import find_club
from leaderboard.contests.attempts import attempt_game, start_attempt
from leaderboard.fairplay.moderation import table_of
from leaderboard.fairplay.visits import note_visit
from leaderboard.friends.boards import among_friends
from solitaire.accounts.models import Player
from solitaire.api.bodies import Query
from solitaire.api.paging import (
    CursorQuery,
    OffsetQuery,
    Page,
    Ranking,
    in_order,
    limit,
    newest_first,
    page,
    together,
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
)
from solitaire.api.routes import Accepted, Created, Runs, route
from solitaire.api.scopes import PLAY
from solitaire.api.streams import JsonLines
from solitaire.api.throttle import Caller
from solitaire.engine import Move

from .days import dailies_of, find_daily, parse_day
from .documents import (
    DailyDocument,
    SolutionDocument,
    daily_document,
    daily_documents,
    solution_document,
)
from .models import Daily
from .practice import start_practice
from .serializers import BoardPageQuery, BoardQuery
from .solutions import submit_solution


def _daily(request: Request, day: str, variant: str) -> Daily:
    if day == "today" and request.method == "POST":
        raise Invalid(
            _("Name the day as YYYY-MM-DD: at midnight, a retry of today is another deal")
        )
    return find_daily(parse_day(day), variant)


def _line(request: Request, daily: Daily, player: Player, by: Caller) -> list[Move]:
    # Short notation is read against the cards, which only a player who has seen them may probe.
    seen = daily.deal and attempt_game(daily, player) and daily.deal.opening
    return moves_in(request.data, by, seen or None)


class DayView(APIView):
    @route("list_dailies", query=OffsetQuery)
    def get(self, viewer: Player | None, day: str, query: Query) -> Page[DailyDocument]:
        """A day's dailies."""
        found = in_order(query, dailies_of(parse_day(day)), lambda daily: daily)
        return together(found, lambda dailies: daily_documents(dailies, viewer))


class DailyView(APIView):
    @route("get_daily", daily=_daily)
    def get(self, viewer: Player | None, daily: Daily) -> DailyDocument:
        """One daily, with your attempt if you have made it."""
        return daily_document(daily, viewer)


class AttemptView(APIView):
    @route("start_attempt", Invalid, Closed, runs=Runs.IN_ORDER, scope=PLAY, daily=_daily)
    def post(
        self, request: Request, player: Player, daily: Daily
    ) -> Created[GameDocument] | GameDocument:
        """Start your one attempt, and its clock. Asking again gives the same game."""
        with transaction.atomic():
            game, new = start_attempt(daily, player)
            note_visit(request, daily, player, first=new)
        return Created(as_dealt(game)) if new else as_it_stands(game)


class PracticeView(APIView):
    @route("start_practice", Invalid, AttemptRequired, scope=PLAY, spends="new games", daily=_daily)
    def post(self, request: Request, player: Player, daily: Daily) -> Created[GameDocument]:
        """Start an unranked game on the daily's deal."""
        game = start_practice(daily, player)
        note_visit(request, daily, player)
        return Created(as_it_stands(game))


class SolutionsView(APIView):
    @route(
        "submit_solution",
        BadNotation,
        AttemptRequired,
        Closed,
        GameOver,
        IllegalMove,
        scope=PLAY,
        spends="solutions",
        daily=_daily,
        body=Line,
        reader=_line,
    )
    def post(
        self, player: Player, daily: Daily, body: list[Move], by: Caller
    ) -> Accepted[SolutionDocument]:
        """Submit a winning line for the `shortest` board. A job verifies it."""
        return Accepted(solution_document(submit_solution(daily, player, body, by)))


class SolutionView(APIView):
    @route("get_solution")
    def get(self, player: Player, id: str) -> SolutionDocument:
        """One of your solutions, with its verdict."""
        solution = player.solutions.filter(pk=id).first()
        if solution is None:
            raise NotFound(_("You have no solution with that id"))
        return solution_document(solution)


class MySolutionsView(APIView):
    @route("list_my_solutions", query=CursorQuery)
    def get(self, player: Player, query: Query) -> Page[SolutionDocument]:
        """Your solutions, newest first."""
        solutions = player.solutions.select_related("daily").defer("line")
        return newest_first(query, solutions, solution_document)


class LeaderboardView(APIView):
    @route("get_leaderboard", daily=_daily, query=BoardPageQuery)
    def get(self, viewer: Player | None, daily: Daily, query: Query) -> Ranking[RowDocument]:
        """A page of a board, with your own row as `me`."""
        table = _table(daily, viewer, query)
        rows, cursor = table.page(limit(query), query.get("cursor", ""))
        return {**page(query, rows, cursor=cursor), "total": table.total, "me": table.mine()}


class DistributionView(APIView):
    @route("get_distribution", daily=_daily, query=BoardQuery)
    def get(self, viewer: Player | None, daily: Daily, query: Query) -> DistributionDocument:
        """How many on a board won in each number of moves."""
        table = _table(daily, viewer, query)
        return {
            "wins": [{"moves": moves, "players": count} for moves, count in table.wins_by_moves()],
            "total": table.total,
        }


class DailyExportView(APIView):
    @route("export_daily_games", Sealed, spends="exports", daily=_daily, query=Period)
    def get(self, daily: Daily, query: Query) -> JsonLines[GameRecord]:
        """A final daily's finished games with their moves, one a line, oldest first."""
        if not daily.is_final:
            raise Sealed(_("A daily's games are sealed until it is final"), contest=daily.path)
        games = all_games().filter(contest=daily.path, sealed=False)
        # A game that was won is replayed as a solution too, which is no second win.
        copies = daily.solutions.filter(source__isnull=False, game__kind=Game.Kind.SOLUTION)
        played = games.exclude(pk__in=copies.values("game"))
        return stream(played.exclude(status=Game.Status.ACTIVE), query)


def _table(daily: Daily, viewer: Player | None, query: Query) -> Table:
    club = find_club(query["club"], viewer) if "club" in query else None
    table = table_of(find_board(daily, query["board"]), viewer, club)
    return among_friends(table) if query["following"] else table
