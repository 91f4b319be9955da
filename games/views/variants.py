from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from solitaire.api.paging import in_order
from solitaire.api.problems import NotFound
from solitaire.engine import VARIANTS

from ..documents import variant_document


class VariantsView(APIView):
    def get(self, request: Request) -> Response:
        """Every game, with its rules as data and as prose."""
        return in_order(request, list(VARIANTS.values()), variant_document)


class VariantView(APIView):
    def get(self, request: Request, id: str) -> Response:
        """One game's rules."""
        if id not in VARIANTS:
            raise NotFound("No game has that id. See /variants.")
        return Response(variant_document(VARIANTS[id]))
