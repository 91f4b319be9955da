from rest_framework.views import APIView

from games.variants.lookup import named_variant
from solitaire.api.bodies import Query
from solitaire.api.paging import Page, in_order
from solitaire.api.routes import route

from .documents import RatedPlayerDocument, best_active, rated_player_document
from .serializers import RatingsQuery

TAG = "Duels"


class RatingsView(APIView):
    @route("list_ratings", query=RatingsQuery)
    def get(self, variant: str, query: Query) -> Page[RatedPlayerDocument]:
        """A game's best players, of those with a rated duel in the last 30 days."""
        best = best_active(named_variant(variant).id, bots=query["bots"])
        return in_order(query, best, rated_player_document)
