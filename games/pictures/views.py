from rest_framework.request import Request
from rest_framework.views import APIView

from games.log.models import Game
from games.play.access import visible_game
from solitaire.accounts.models import Player
from solitaire.api.problems import NotOver, Sealed
from solitaire.api.routes import Accepted, route
from solitaire.api.scopes import PLAY
from solitaire.api.throttle import Caller

from .animations import ask_for_animation, find_animation
from .documents import AnimationDocument, animation_document

TAG = "Replays"


class AnimationView(APIView):
    @route("ask_for_animation", Sealed, NotOver, scope=PLAY, game=visible_game)
    def post(
        self, request: Request, player: Player, game: Game, by: Caller
    ) -> Accepted[AnimationDocument]:
        """Have a finished game made into a GIF. A job does it, so poll until it is `done`."""
        return Accepted(animation_document(ask_for_animation(game, player, by), request))

    @route("get_animation", Sealed, game=visible_game)
    def get(self, request: Request, game: Game) -> AnimationDocument:
        """Whether a game's GIF is ready, and where it is."""
        return animation_document(find_animation(game), request)
