"""What the admin's pages have in common."""

from functools import cached_property
from typing import Any, cast

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Model, QuerySet
from django.http import HttpRequest

MOST_LISTED = 10_000
LIST_IS_CAPPED = f"At most {MOST_LISTED:,} are counted and listed."


class CappedPaginator(Paginator[Any]):
    """For tables that grow for ever, where counting every row would cost more than the page."""

    @cached_property
    def count(self) -> int:
        return cast(QuerySet[Any], self.object_list).order_by()[:MOST_LISTED].count()


class Record(admin.ModelAdmin[Any]):
    """Shows only the `fields` that it names. Rows change through actions, never through a form."""

    show_full_result_count = False
    view_on_site: Any = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any column, and so let `?seed__startswith=` spell out a secret."""
        return lookup.removesuffix("__exact") in self.list_filter
