from rest_framework.views import APIView

from solitaire.api.bodies import Query
from solitaire.api.paging import MAX_LIMIT, OffsetQuery, Page, in_order
from solitaire.api.problems import NotFound
from solitaire.api.routes import route
from solitaire.engine import VARIANTS

from .documents import (
    ArrangedVariantDocument,
    VariantDocument,
    arranged_variant_document,
    variant_document,
)


class VariantsView(APIView):
    @route("list_variants", query=OffsetQuery)
    def get(self, query: Query) -> Page[VariantDocument]:
        """Every game, with its rules as data and as prose."""
        return in_order(query, list(VARIANTS.values()), variant_document, size=MAX_LIMIT)


class VariantView(APIView):
    @route("get_variant")
    def get(self, id: str) -> ArrangedVariantDocument:
        """One game's rules, and where its piles lie."""
        if id not in VARIANTS:
            raise NotFound("No game has that id. See /variants.")
        return arranged_variant_document(VARIANTS[id])
