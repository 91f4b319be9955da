from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from solitaire.accounts.authentication import signed_in, viewer
from solitaire.api.paging import newest_first

from .. import analysis, hints
from ..access import require_owner, require_unsealed, visible_game
from ..models import Search


class HintsView(APIView):
    def post(self, request: Request, id: str) -> Response:
        """Ask for a hint. It is an event in the log, and marks the game as assisted."""
        player = signed_in(request)
        return Response(hints.document(hints.ask_for_hint(player, visible_game(id, player))), 202)

    def get(self, request: Request, id: str) -> Response:
        """The hints that you asked for in this game, newest first."""
        player = signed_in(request)
        game = visible_game(id, player)
        require_owner(game, player)
        require_unsealed(game)
        return newest_first(request, game.searches.filter(kind=Search.Kind.HINT), hints.document)


class AnalysisView(APIView):
    def post(self, request: Request, id: str) -> Response:
        """Ask the solver to judge a finished game."""
        player = signed_in(request)
        search = analysis.ask_for_analysis(player, visible_game(id, player))
        return Response(analysis.document(search), 202)

    def get(self, request: Request, id: str) -> Response:
        """A finished game's analysis, once someone has asked for it."""
        search = analysis.find_analysis(visible_game(id, viewer(request)))
        return Response(analysis.document(search))
