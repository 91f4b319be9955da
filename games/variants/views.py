from django.utils.translation import gettext as _
from rest_framework.views import APIView

from solitaire.accounts.models import Player
from solitaire.api.bodies import Checked, Query
from solitaire.api.paging import (
    MAX_LIMIT,
    CursorQuery,
    OffsetQuery,
    Page,
    in_order,
    newest_first,
    together,
)
from solitaire.api.problems import NotFound
from solitaire.api.routes import Created, route
from solitaire.api.scopes import PLAY
from solitaire.api.throttle import Caller
from solitaire.engine import VARIANTS, Variant

from .documents import (
    ArrangedVariantDocument,
    VariantDocument,
    arranged_variant_document,
    variant_documents,
)
from .inventing import invent
from .lookup import find_by_id, inventions, listed_inventions
from .models import Invention
from .serializers import NewVariant


class VariantsView(APIView):
    @route("list_variants", query=OffsetQuery)
    def get(self, query: Query) -> Page[VariantDocument]:
        """Every game in the catalogue, with its rules as data and as prose."""
        games: list[Variant | Invention] = [*VARIANTS.values(), *listed_inventions()]
        return together(in_order(query, games, lambda game: game, MAX_LIMIT), variant_documents)

    @route("invent_variant", scope=PLAY, body=NewVariant)
    def post(
        self, player: Player, by: Caller, body: Checked
    ) -> Created[ArrangedVariantDocument] | ArrangedVariantDocument:
        """Invent a game. Its id works wherever a variant's does, but it has no duels.

        Its rules never change. Sending the same name and rules again gives the same game.
        """
        invention, new = invent(player, by, **body)
        document = arranged_variant_document(invention.variant)
        return Created(document) if new else document


class VariantView(APIView):
    @route("get_variant")
    def get(self, id: str) -> ArrangedVariantDocument:
        """One game's rules, and where its piles lie."""
        if variant := find_by_id(id):
            return arranged_variant_document(variant)
        raise NotFound(_("No game has that id. See /variants."))


class MyVariantsView(APIView):
    @route("list_my_variants", query=CursorQuery)
    def get(self, player: Player, query: Query) -> Page[VariantDocument]:
        """The games that you have invented, or brought in a file, newest first."""
        found = newest_first(query, inventions().filter(owner=player), lambda game: game)
        return together(found, variant_documents)
