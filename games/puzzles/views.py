from rest_framework.views import APIView

from solitaire.accounts.models import Player
from solitaire.api.bodies import Checked, Query
from solitaire.api.problems import BadNotation, IllegalMove, NotFound
from solitaire.api.routes import route
from solitaire.api.scopes import PLAY
from solitaire.api.throttle import Caller, spend_work
from solitaire.engine import canonical, parse_move

from . import documents
from .answers import answer, next_puzzle
from .catalogue import Puzzle, find_puzzle, todays_puzzle
from .serializers import NextPuzzleQuery, PuzzleMove

TAG = "Puzzles"


class NextPuzzleView(APIView):
    @route("get_next_puzzle", NotFound, query=NextPuzzleQuery)
    def get(self, viewer: Player | None, query: Query) -> documents.PuzzleDocument:
        """The easiest puzzle that you have not answered. After them all, those that you failed."""
        return documents.puzzle_document(next_puzzle(viewer, **query))


class DailyPuzzleView(APIView):
    @route("get_daily_puzzle")
    def get(self) -> documents.PuzzleDocument:
        """The puzzle of the day. It is the same for all, and changes at the site's midnight."""
        return documents.puzzle_document(todays_puzzle())


class PuzzleView(APIView):
    @route("get_puzzle", puzzle=find_puzzle)
    def get(self, puzzle: Puzzle) -> documents.PuzzleDocument:
        """One puzzle."""
        return documents.puzzle_document(puzzle)


class AnswerView(APIView):
    @route(
        "answer_puzzle",
        BadNotation,
        IllegalMove,
        scope=PLAY,
        spends="moves",
        puzzle=find_puzzle,
        body=PuzzleMove,
    )
    def post(
        self, player: Player, puzzle: Puzzle, body: Checked, by: Caller
    ) -> documents.PuzzleOutcomeDocument:
        """Give the move that keeps the win. You may try again, but only the first try counts."""
        spend_work("moves replayed", by, len(puzzle.questions[0].wins[-1]))
        move = canonical(puzzle.position.variant, parse_move(body["move"]))
        outcome = answer(player, puzzle, move, body.get("step"))
        return documents.outcome_document(player, puzzle, outcome)


class RecordView(APIView):
    @route("get_puzzle_record")
    def get(self, player: Player) -> documents.PuzzleRecordDocument:
        """Your streak, and how many of each game's puzzles you have solved."""
        return documents.record_document(player)
