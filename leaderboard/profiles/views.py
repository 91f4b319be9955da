from rest_framework.views import APIView

from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.routes import route

from .documents import ProfileDocument, profile_document


class ProfileView(APIView):
    @route("get_profile")
    def get(self, viewer: Player | None, name: str) -> ProfileDocument:
        """A player's streak, calendar, ratings and record in each game's dailies."""
        return profile_document(find_player(name), viewer)
