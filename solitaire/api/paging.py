"""Lists, as `{"results": […], "next": URL or null}`."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, TypedDict, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from django.utils.translation import gettext_lazy
from rest_framework import exceptions, serializers
from rest_framework.pagination import CursorPagination
from rest_framework.utils.urls import replace_query_param

from .bodies import Query
from .problems import Invalid

DEFAULT_LIMIT, MAX_LIMIT = 50, 200
BAD_CURSOR = gettext_lazy("use the address that `next` gives, unchanged")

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


class CursorField(serializers.CharField):
    def get_value(self, query: Any) -> Any:
        return super().get_value(query) or serializers.empty  # `?cursor=` is the first page


class CursorQuery(LimitQuery):
    cursor = CursorField(required=False, help_text="As the last page's `next` gives it.")


def limit(query: Query, default: int = DEFAULT_LIMIT) -> int:
    return min(int(query.get("limit", default)), MAX_LIMIT)


def page(query: Query, results: list[D], **onward: object) -> Page[D]:
    """One page. `onward` is the query parameter that leads to the next, None after the last."""
    ((name, value),) = onward.items()
    url = query.request.build_absolute_uri()
    following = None if value is None else replace_query_param(url, name, str(value))
    return {"results": results, "next": following}


def together(found: Page[T], documents: Callable[[list[T]], list[D]]) -> Page[D]:
    """For documents whose parts are read for a whole page at once."""
    return {"results": documents(found["results"]), "next": found["next"]}


def in_order(
    query: Query,
    items: Sequence[T] | QuerySet[Any, T],
    document: Callable[[T], D],
    size: int = DEFAULT_LIMIT,
) -> Page[D]:
    """A page of a list that is short, or does not shift while it is read."""
    start, size = query["offset"], limit(query, size)
    found = list(items[start : start + size + 1])
    offset = start + size if len(found) > size else None
    return page(query, [document(item) for item in found[:size]], offset=offset)


def newest_first(query: Query, rows: QuerySet[M], document: Callable[[M], D]) -> Page[D]:
    """A page of a list that grows at the front."""
    pages = CursorPagination()
    pages.ordering, pages.page_size = ("-created_at", "-pk"), limit(query)
    try:
        found = pages.paginate_queryset(rows, query.request) or []
    except (exceptions.NotFound, ValidationError, ValueError, OverflowError):
        raise Invalid.of_field("cursor", BAD_CURSOR) from None
    return {"results": [document(row) for row in found], "next": pages.get_next_link()}
