from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in, viewer
from solitaire.api.bodies import body, query
from solitaire.api.problems import (
    BadLayout,
    BadNotation,
    GameOver,
    IllegalMove,
    Invalid,
    NotOver,
    Sealed,
    Stale,
    Unauthenticated,
)
from solitaire.api.routes import Created, route
from solitaire.api.throttle import caller, spend

from .. import log, serializers
from ..access import require_owner, visible_game
from ..documents import GameDocument, game_document
from ..models import Game
from ..playing import current, make_moves
from ..reading import moves_in, seq_in
from ..starting import branch, new_game, take_challenge


def as_it_stands(game: Game) -> GameDocument:
    return game_document(game, current(game))


class GamesView(APIView):
    @route("start_game", Unauthenticated, BadLayout, body=serializers.NewGame)
    def post(self, request: Request) -> Created[GameDocument]:
        """Start a game: on a proven winnable deal, or from your own seed or layout."""
        player = signed_in(request)
        spend("new games", player.pk)
        return Created(as_it_stands(new_game(player, **body(request, serializers.NewGame))))


class GameView(APIView):
    @route("get_game", Sealed, query=serializers.AtQuery)
    def get(self, request: Request, id: str) -> GameDocument:
        """A game as it stands, or as it stood after event `at`."""
        game = visible_game(id, viewer(request))
        if "at" not in request.query_params:
            return as_it_stands(game)
        at = query(request, serializers.AtQuery)["at"]
        fold = log.load_at(game, at)
        if fold.seq != at:
            raise Invalid(f"at: This game's last event is {fold.seq}.")
        return game_document(game, fold)


class MovesView(APIView):
    @route(
        "make_moves",
        Unauthenticated,
        Sealed,
        BadNotation,
        Stale,
        GameOver,
        IllegalMove,
        body=serializers.Moves,
    )
    def post(self, request: Request, id: str) -> GameDocument:
        """Make moves, all or none. With `seq`, sending them again is safe.

        In a competition, the moves before a refused one are kept if they turned up a card that you
        had not seen. The refusal then gives the new `seq`.
        """
        player = signed_in(request)
        spend("moves", player.pk)
        game = visible_game(id, player)
        require_owner(game, player)
        by = caller(request)
        seq, moves = seq_in(request.data), moves_in(request.data, by)
        return game_document(game, make_moves(game, moves, seq, by))


class BranchView(APIView):
    @route("branch_game", Unauthenticated, Sealed, NotOver, body=serializers.At)
    def post(self, request: Request, id: str) -> Created[GameDocument]:
        """Play on from a position of a finished game, as a new practice game."""
        player = signed_in(request)
        spend("new games", player.pk)
        game = visible_game(id, player)
        return Created(as_it_stands(branch(player, game, **body(request, serializers.At))))


class ChallengeView(APIView):
    @route("challenge_game", Unauthenticated, Sealed, NotOver)
    def post(self, request: Request, id: str) -> Created[GameDocument]:
        """Play a finished game's deal, with that game as your `rival`."""
        player = signed_in(request)
        spend("new games", player.pk)
        return Created(as_it_stands(take_challenge(player, visible_game(id, player))))
