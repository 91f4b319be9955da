from rest_framework.request import Request
from rest_framework.views import APIView

from solitaire.accounts.players import find_player
from solitaire.api.routes import route

from ..statistics import ProfileDocument, profile_document


class ProfileView(APIView):
    @route("get_profile")
    def get(self, request: Request, name: str) -> ProfileDocument:
        """A player's streak, calendar and record in each game's dailies."""
        return profile_document(find_player(name))
