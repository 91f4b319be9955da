from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in, viewer
from solitaire.api.bodies import body, query
from solitaire.api.problems import Invalid
from solitaire.api.throttle import spend

from .. import log, serializers
from ..access import require_owner, visible_game
from ..documents import game_document
from ..models import Game
from ..playing import current, make_moves
from ..reading import moves_in, seq_in
from ..starting import branch, new_game, take_challenge


def game_response(game: Game, status: int = 200) -> Response:
    return Response(game_document(game, current(game)), status)


class GamesView(APIView):
    def post(self, request: Request) -> Response:
        """Start a game: on a proven winnable deal, or from your own seed or layout."""
        player = signed_in(request)
        spend("new games", player.pk)
        return game_response(new_game(player, **body(request, serializers.NewGame)), 201)


class GameView(APIView):
    def get(self, request: Request, id: str) -> Response:
        """A game as it stands, or as it stood after event `at`."""
        game = visible_game(id, viewer(request))
        if "at" not in request.query_params:
            return game_response(game)
        at = query(request, serializers.At)["at"]
        fold = log.replay(log.read(game, until=at))
        if fold.seq != at:
            raise Invalid(f"at: This game's last event is {fold.seq}.")
        return Response(game_document(game, fold))


class MovesView(APIView):
    def post(self, request: Request, id: str) -> Response:
        """Make moves, all or none. With `seq`, sending them again is safe."""
        player = signed_in(request)
        spend("moves", player.pk)
        game = visible_game(id, player)
        require_owner(game, player)
        seq, moves = seq_in(request.data), moves_in(request.data)
        return Response(game_document(game, make_moves(game, moves, seq)))


class BranchView(APIView):
    def post(self, request: Request, id: str) -> Response:
        """Play on from a position of a finished game, as a new practice game."""
        player = signed_in(request)
        spend("new games", player.pk)
        game = visible_game(id, player)
        return game_response(branch(player, game, **body(request, serializers.At)), 201)


class ChallengeView(APIView):
    def post(self, request: Request, id: str) -> Response:
        """Play a finished game's deal, with that game as your `rival`."""
        player = signed_in(request)
        spend("new games", player.pk)
        return game_response(take_challenge(player, visible_game(id, player)), 201)
