from django.utils.translation import gettext as _
from rest_framework.views import APIView

from games.log import store
from games.log.models import Game
from games.log.moves import make_moves
from games.log.pausing import pause, resume
from solitaire.accounts.models import Player
from solitaire.api.bodies import Checked, Query
from solitaire.api.problems import (
    BadLayout,
    BadNotation,
    GameOver,
    IllegalMove,
    Invalid,
    NotOver,
    Sealed,
    Stale,
    TooLarge,
)
from solitaire.api.routes import Created, Runs, route
from solitaire.api.scopes import PLAY
from solitaire.api.throttle import Caller

from . import serializers
from .access import game_in_play, own_game, visible_game
from .challenges import take_challenge
from .documents import GameDocument, as_dealt, as_it_stands, game_document
from .move_parsing import Moves, moves_in, seq_in
from .new_games import branch, new_game, restart

TAG = "Playing"


class GamesView(APIView):
    @route(
        "start_game",
        BadLayout,
        scope=PLAY,
        runs=Runs.POOLED,
        spends="new games",
        body=serializers.NewGame,
    )
    def post(self, player: Player, body: Checked) -> Created[GameDocument]:
        """Start a game: on a proven winnable deal, or from your own seed, number or layout."""
        return Created(as_dealt(new_game(player, **body)))


class GameView(APIView):
    @route("get_game", Sealed, game=visible_game, query=serializers.AtQuery)
    def get(self, game: Game, query: Query) -> GameDocument:
        """A game as it stands, or as it stood after event `at`."""
        if "at" not in query:
            return as_it_stands(game)
        fold = store.load_at(game, query["at"])
        if fold.seq != query["at"]:
            raise Invalid.of_field(
                "at", _("This game's last event is %(last)s.") % {"last": fold.seq}
            )
        return game_document(game, fold)


class MovesView(APIView):
    @route(
        "make_moves",
        Sealed,
        BadNotation,
        Stale,
        GameOver,
        IllegalMove,
        runs=Runs.POOLED,
        scope=PLAY,
        spends="moves",
        game=game_in_play,
        body=Moves,
        reader=lambda request, by: {
            "seq": seq_in(request.data),
            "moves": moves_in(request.data, by),
        },
    )
    def post(self, game: Game, body: Checked, by: Caller) -> GameDocument:
        """Make moves, all or none. With `seq`, sending them again is safe.

        In a competition, the moves before a refused one are kept if they turned up a card that you
        had not seen. The refusal then gives the new `seq`.
        """
        return game_document(game, make_moves(game, by=by, **body))


class PauseView(APIView):
    @route(
        "pause_game",
        Sealed,
        GameOver,
        TooLarge,
        scope=PLAY,
        spends="moves",
        game=own_game,
        body=serializers.Pause,
    )
    def post(self, game: Game, body: Checked, by: Caller) -> GameDocument:
        """Stop the clock until the game's next event. In a competition this is `forbidden`.

        Nothing is added if the clock is not running. A pause makes nobody's `seq` stale.
        """
        return game_document(game, pause(game, by, **body))


class ResumeView(APIView):
    @route("resume_game", Sealed, GameOver, scope=PLAY, spends="moves", game=own_game)
    def post(self, game: Game) -> GameDocument:
        """Start a paused game's clock again, as a move would."""
        return game_document(game, resume(game))


class BranchView(APIView):
    @route(
        "branch_game",
        Sealed,
        NotOver,
        GameOver,
        scope=PLAY,
        spends="new games",
        game=visible_game,
        body=serializers.At,
    )
    def post(self, player: Player, game: Game, body: Checked) -> Created[GameDocument]:
        """Play on from a position of a finished game, as a new practice game."""
        return Created(as_it_stands(branch(player, game, **body)))


class ChallengeView(APIView):
    @route("challenge_game", Sealed, NotOver, scope=PLAY, spends="new games", game=visible_game)
    def post(self, player: Player, game: Game) -> Created[GameDocument] | GameDocument:
        """Play a finished game's deal, with that game as your `rival`.

        While your game is unfinished, asking again gives the same one. If you have played the
        deal before, the new game is `practice`.
        """
        taken, new = take_challenge(player, game)
        return Created(as_it_stands(taken)) if new else as_it_stands(taken)


class RestartView(APIView):
    @route("restart_game", Sealed, scope=PLAY, spends="new games", game=own_game)
    def post(self, player: Player, game: Game) -> Created[GameDocument]:
        """Play your game's deal again, as a new practice game. An active game is resigned first."""
        return Created(as_it_stands(restart(player, game)))
