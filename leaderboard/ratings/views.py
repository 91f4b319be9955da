from rest_framework.views import APIView

from solitaire.api.bodies import Query
from solitaire.api.paging import Page, in_order
from solitaire.api.problems import NotFound
from solitaire.api.routes import route
from solitaire.engine import find_variant

from .documents import RatedPlayerDocument, best_active, rated_player_document
from .serializers import RatingsQuery

TAG = "Duels"


class RatingsView(APIView):
    @route("list_ratings", query=RatingsQuery)
    def get(self, variant: str, query: Query) -> Page[RatedPlayerDocument]:
        """A game's best players, of those with a rated duel in the last 30 days."""
        if not (found := find_variant(variant)):
            raise NotFound("No game has that name")
        return in_order(query, best_active(found.id, bots=query["bots"]), rated_player_document)
