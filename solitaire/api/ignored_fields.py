"""Fields that a route does not know. They are accepted, and named in `Ignored-Fields`."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from types import UnionType
from typing import Any, Union, get_args, get_origin, is_typeddict
from urllib.parse import quote

from rest_framework.request import Request
from rest_framework.serializers import Serializer

from .problems import Problem

HEADER = "Ignored-Fields"
MOST_NAMED, LONGEST_NAME = 20, 40  # a proxy refuses an answer whose headers are long

Known = Mapping[str, "Known | None"]  # each field, with its own fields if it has any


def header_value(request: Request, query: Any, body: Any) -> str:
    """The header's value, given what the route declares. A field in a field is `rounds.sed`."""
    sent: object = None
    if request.method not in ("GET", "HEAD"):
        with suppress(Problem):  # a route that takes no body does not mind one that is not JSON
            sent = request.data
    unknown = chain(_unknown(request.query_params, _known(query)), _unknown(sent, _known(body)))
    names = dict.fromkeys(islice(unknown, MOST_NAMED))
    return ", ".join(quote(name.encode(errors="replace")[:LONGEST_NAME]) for name in names if name)


def _unknown(sent: object, known: Known) -> Iterator[str]:
    for each in sent if isinstance(sent, list) else [sent]:
        for name, value in each.items() if isinstance(each, Mapping) else ():
            if name not in known:
                yield name
            elif inner := known[name]:
                yield from (f"{name}.{field}" for field in _unknown(value, inner))


@cache
def _known(declared: Any) -> Known:
    if get_origin(declared) in (Union, UnionType):
        return {name: inner for form in get_args(declared) for name, inner in _known(form).items()}
    if is_typeddict(declared):
        return dict.fromkeys(declared.__annotations__)
    return (_fields_of(declared()) if hasattr(declared, "is_valid") else None) or {}


def _fields_of(field: Any) -> Known | None:
    field = getattr(field, "child", field)
    if isinstance(field, Serializer):
        return {name: _fields_of(inner) for name, inner in field.fields.items()}
    return None
