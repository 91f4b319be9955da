from rest_framework.views import APIView

from games.variants.lookup import named_variant
from solitaire.accounts.models import Player
from solitaire.api.bodies import Query
from solitaire.api.paging import MAX_LIMIT, OffsetQuery, Page, in_order
from solitaire.api.routes import route
from solitaire.api.scopes import PLAY

from .documents import StarDocument, star_document
from .starring import star, stars_of, unstar

TAG = "Variants"


class StarsView(APIView):
    @route("list_starred", query=OffsetQuery)
    def get(self, player: Player, query: Query) -> Page[StarDocument]:
        """The games that you have starred, the latest first."""
        return in_order(query, stars_of(player), star_document, size=MAX_LIMIT)


class StarView(APIView):
    @route("star_variant", scope=PLAY)
    def put(self, player: Player, variant: str) -> None:
        """Star a game, so that the site lists it first. Doing so again changes nothing."""
        star(player, named_variant(variant))

    @route("unstar_variant", scope=PLAY)
    def delete(self, player: Player, variant: str) -> None:
        """Take your star off a game, if it has one."""
        unstar(player, named_variant(variant))
