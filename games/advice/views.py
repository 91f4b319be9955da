from django.utils.translation import gettext as _
from rest_framework.views import APIView

from games.log.models import Game
from games.play.access import own_game, require_unsealed, visible_game
from solitaire.accounts.models import Player
from solitaire.api.bodies import Query
from solitaire.api.paging import CursorQuery, Page, newest_first
from solitaire.api.problems import GameOver, Invalid, NotOver, Sealed
from solitaire.api.routes import Accepted, route
from solitaire.api.scopes import PLAY
from solitaire.api.throttle import Caller

from . import analysis, hints, retry_puzzles
from .models import Search
from .queue import find_search

TAG = "Solver"


class HintsView(APIView):
    @route("ask_for_hint", Sealed, GameOver, scope=PLAY, game=own_game)
    def post(self, player: Player, game: Game, by: Caller) -> Accepted[hints.HintDocument]:
        """Ask for a hint. It is an event in the log, and marks the game as assisted."""
        return Accepted(hints.document(hints.ask_for_hint(player, game, by.address)))

    @route("list_hints", Sealed, game=own_game, query=CursorQuery)
    def get(self, game: Game, query: Query) -> Page[hints.HintDocument]:
        """The hints that you asked for in this game, newest first."""
        require_unsealed(game)
        return newest_first(query, game.searches.filter(kind=Search.Kind.HINT), hints.document)


class AnalysisView(APIView):
    @route("ask_for_analysis", Sealed, NotOver, scope=PLAY, game=visible_game)
    def post(self, player: Player, game: Game, by: Caller) -> Accepted[analysis.AnalysisDocument]:
        """Ask the solver to judge a finished game."""
        return Accepted(analysis.document(analysis.ask_for_analysis(player, game, by.address)))

    @route("get_analysis", Sealed, NotOver, game=visible_game)
    def get(self, game: Game) -> analysis.AnalysisDocument:
        """A finished game's analysis, once someone has asked for it."""
        unasked = _("Nobody has asked for this game's analysis yet. POST here to ask.")
        return analysis.document(find_search(game, Search.Kind.ANALYSIS, unasked))


class RetryView(APIView):
    @route("ask_for_retry", Invalid, Sealed, NotOver, scope=PLAY, game=own_game)
    def post(self, player: Player, game: Game, by: Caller) -> Accepted[retry_puzzles.RetryDocument]:
        """Have a puzzle made of the move that lost a game of yours."""
        return Accepted(
            retry_puzzles.document(retry_puzzles.ask_for_retry(player, game, by.address))
        )

    @route("get_retry", Sealed, NotOver, game=own_game)
    def get(self, game: Game) -> retry_puzzles.RetryDocument:
        """That puzzle's id once it is made, or why there is none."""
        unasked = _("You have not asked to retry this game yet. POST here to ask.")
        return retry_puzzles.document(find_search(game, Search.Kind.RETRY, unasked))
