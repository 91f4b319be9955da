"""What the admin's pages have in common."""

from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest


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
