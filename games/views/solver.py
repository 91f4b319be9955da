from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in, viewer
from solitaire.api.paging import CursorQuery, Page, newest_first
from solitaire.api.problems import (
    GameOver,
    NotOver,
    Sealed,
    Unauthenticated,
)
from solitaire.api.routes import Accepted, route
from solitaire.api.throttle import address

from .. import analysis, hints
from ..access import require_owner, require_unsealed, visible_game
from ..models import Search


class HintsView(APIView):
    @route("ask_for_hint", Unauthenticated, Sealed, GameOver)
    def post(self, request: Request, id: str) -> Accepted[hints.HintDocument]:
        """Ask for a hint. It is an event in the log, and marks the game as assisted."""
        player = signed_in(request)
        hint = hints.ask_for_hint(player, visible_game(id, player), address(request))
        return Accepted(hints.document(hint))

    @route("list_hints", Unauthenticated, Sealed, query=CursorQuery)
    def get(self, request: Request, id: str) -> Page[hints.HintDocument]:
        """The hints that you asked for in this game, newest first."""
        player = signed_in(request)
        game = visible_game(id, player)
        require_owner(game, player)
        require_unsealed(game)
        return newest_first(request, game.searches.filter(kind=Search.Kind.HINT), hints.document)


class AnalysisView(APIView):
    @route("ask_for_analysis", Unauthenticated, Sealed, NotOver)
    def post(self, request: Request, id: str) -> Accepted[analysis.AnalysisDocument]:
        """Ask the solver to judge a finished game."""
        player = signed_in(request)
        search = analysis.ask_for_analysis(player, visible_game(id, player), address(request))
        return Accepted(analysis.document(search))

    @route("get_analysis", Sealed, NotOver)
    def get(self, request: Request, id: str) -> analysis.AnalysisDocument:
        """A finished game's analysis, once someone has asked for it."""
        search = analysis.find_analysis(visible_game(id, viewer(request)))
        return analysis.document(search)
