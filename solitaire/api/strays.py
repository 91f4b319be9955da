"""Fields that a route does not know. They are accepted, and named in `Ignored-Fields`."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from types import UnionType
from typing import Any, Union, get_args, get_origin, is_typeddict
from urllib.parse import quote

from rest_framework.request import Request
from rest_framework.serializers import ChoiceField, Serializer, empty

from .problems import Problem

HEADER = "Ignored-Fields"
MOST_NAMED, LONGEST_NAME = 20, 40  # a proxy refuses an answer whose headers are long

Known = Mapping[str, "Known | None"]  # each field, with its own fields if it has any


class LenientChoice(ChoiceField):
    """For a query's field that was once unknown, so that programs which sent it are not refused.
    A value that it does not offer is ignored and named, as the whole field was."""

    def get_value(self, query: Any) -> Any:
        return value if (value := super().get_value(query)) in self.choices else empty


def ignored_fields(request: Request, query: Any, body: Any) -> str:
    """The header's value, given what the route declares. A field in a field is `rounds.sed`."""
    sent: object = None
    if request.method not in ("GET", "HEAD"):
        with suppress(Problem):  # a route that takes no body does not mind one that is not JSON
            sent = request.data
    asked = request.query_params
    strays = chain(
        _strays(asked, _known(query)), _passed_over(asked, query), _strays(sent, _known(body))
    )
    names = dict.fromkeys(islice(strays, MOST_NAMED))
    return ", ".join(quote(name.encode(errors="replace")[:LONGEST_NAME]) for name in names if name)


def _strays(sent: object, known: Known) -> Iterator[str]:
    for each in sent if isinstance(sent, list) else [sent]:
        for name, value in each.items() if isinstance(each, Mapping) else ():
            if name not in known:
                yield name
            elif inner := known[name]:
                yield from (f"{name}.{stray}" for stray in _strays(value, inner))


def _passed_over(asked: Mapping[str, Any], query: Any) -> Iterator[str]:
    for name, field in getattr(query, "_declared_fields", {}).items():
        if isinstance(field, LenientChoice) and name in asked and asked[name] not in field.choices:
            yield name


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
