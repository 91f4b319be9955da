"""Reading what a client sent: one JSON object, of a bounded size."""

import json
import math
from collections.abc import Mapping
from typing import IO, Any, cast

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.request import Request
from rest_framework.serializers import Serializer

from .problems import Invalid, TooLarge
from .size_limits import MAX_BYTES

Checked = dict[str, Any]  # what a serializer made of a body or a query

MAX_DEPTH = 20  # whatever is read can then be written, or quoted in an error
TOO_DEEP = gettext_lazy("The JSON is nested too deeply")


def too_large() -> TooLarge:
    return TooLarge(_("A body may be at most %(size)s KiB") % {"size": MAX_BYTES // 1024})


def read_object(data: bytes | str, most: int = MAX_BYTES) -> dict[str, Any]:
    """The JSON object in a request's body or a socket's message."""
    if len(data) > most:
        raise too_large()
    try:
        body = json.loads(data, parse_float=_finite, parse_constant=_finite)
    except RecursionError:
        raise Invalid(TOO_DEEP) from None
    except ValueError as error:
        raise Invalid(_("This is not JSON: %(error)s") % {"error": error}) from None
    if not isinstance(body, dict):
        raise Invalid(_("Send a JSON object, in curly brackets"))
    if _is_deeper(body, MAX_DEPTH):
        raise Invalid(TOO_DEEP)
    return body


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(each, levels - 1) for each in inside)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text[:20]} is not a number")
    return number


class OneFormat(BaseContentNegotiation):
    """A route reads and writes one format whatever the headers say, so plain `curl -d` works."""

    def select_parser(self, request: Request, parsers: Any) -> Any:
        return parsers[0]

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> dict[str, Any]:
        data = stream.read(MAX_BYTES + 1)
        return read_object(data) if data else {}


def sent(request: Request) -> Mapping[str, Any]:
    """The body as it came. Our parsers give nothing but objects."""
    return cast(Mapping[str, Any], request.data)


def checked(
    request: Request, serializer: type[Serializer[Any]], over: Mapping[str, Any] = {}
) -> Checked:
    """The body. A PATCH is laid `over` what is there, and the whole is checked."""
    return _valid(serializer(data={**over, **sent(request)}))


class Query(Checked):
    """The checked query of a request."""

    def __init__(self, request: Request, serializer: type[Serializer[Any]]) -> None:
        super().__init__(_valid(serializer(data=request.query_params.dict())))
        self.request = request


def _valid(serializer: Serializer[Any]) -> Checked:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
