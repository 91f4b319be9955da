"""Lists, as `{"results": […], "next": URL or null}`."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, TypedDict, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from rest_framework import exceptions, serializers
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from .bodies import query
from .problems import Invalid

DEFAULT_LIMIT, MAX_LIMIT = 50, 200
BAD_CURSOR = "cursor: use the address that `next` gives, unchanged"

M = TypeVar("M", bound=Model)
T = TypeVar("T")
D = TypeVar("D")


class Page(TypedDict, Generic[D]):
    results: list[D]
    next: Annotated[str | None, "The address of the next page."]


class Ranking(Page[D]):
    total: int
    me: Annotated[D | None, "Your own row, whichever page it is on."]


class LimitQuery(serializers.Serializer[Any]):
    limit = serializers.IntegerField(
        min_value=1, required=False, help_text=f"Results a page; at most {MAX_LIMIT} are sent."
    )


class OffsetQuery(LimitQuery):
    offset = serializers.IntegerField(min_value=0, max_value=2**31, default=0)


class CursorQuery(LimitQuery):
    cursor = serializers.CharField(required=False, help_text="As the last page's `next` gives it.")


def limit(request: Request, default: int = DEFAULT_LIMIT) -> int:
    return min(int(query(request, LimitQuery).get("limit", default)), MAX_LIMIT)


def page(request: Request, results: list[D], **onward: object) -> Page[D]:
    """One page. `onward` is the query parameter that leads to the next, None after the last."""
    ((name, value),) = onward.items()
    url = request.build_absolute_uri()
    following = None if value is None else replace_query_param(url, name, str(value))
    return {"results": results, "next": following}


def in_order(
    request: Request, items: Sequence[T] | QuerySet[Any, T], document: Callable[[T], D]
) -> Page[D]:
    """A page of a list that is short, or does not shift while it is read."""
    start, size = query(request, OffsetQuery)["offset"], limit(request)
    found = list(items[start : start + size + 1])
    offset = start + size if len(found) > size else None
    return page(request, [document(item) for item in found[:size]], offset=offset)


def newest_first(request: Request, rows: QuerySet[M], document: Callable[[M], D]) -> Page[D]:
    """A page of a list that grows at the front."""
    pages = CursorPagination()
    pages.ordering, pages.page_size = ("-created_at", "-pk"), limit(request)
    try:
        found = pages.paginate_queryset(rows, request) or []
    except (exceptions.NotFound, ValidationError, ValueError, OverflowError):
        raise Invalid(BAD_CURSOR) from None
    return {"results": [document(row) for row in found], "next": pages.get_next_link()}
