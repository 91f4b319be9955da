from functools import cache
from threading import Lock
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe
from rest_framework.views import APIView

from ..routes import route

_generating = Lock()  # the generator keeps its state on the views' classes


@cache
def openapi() -> dict[str, Any]:
    from drf_spectacular.generators import SchemaGenerator  # slow to import, and seldom needed

    with _generating, translation.override(settings.LANGUAGE_CODE):  # it is kept for everyone
        return dict(SchemaGenerator().get_schema(public=True))


class SchemaView(APIView):
    authentication_classes = ()

    @route("get_schema")
    def get(self) -> dict[str, Any]:
        """This description, as OpenAPI 3.1."""
        return openapi()


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "schema/docs.html")
