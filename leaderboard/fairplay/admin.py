from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse

from solitaire.accounts.admin_base import Record

from .models import Case, Ruling


@admin.register(Case)
class CaseAdmin(Record):
    """Rulings are made on the site's own queue, which "View on site" leads to."""

    list_display = fields = ("attempt", "raised_at")
    ordering = ("-raised_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Case]:
        return Case.objects.exclude(raised_at=None).exclude(attempt__player=request.user.pk)

    def view_on_site(self, case: Case) -> str:
        return reverse("case", args=[case.id])


@admin.register(Ruling)
class RulingAdmin(Record):
    list_display = ("case", "verdict", "moderator", "club", "stands", "created_at")
    list_filter = ("verdict", "stands")
    list_select_related = ("case__attempt__player", "case__attempt__contest", "moderator", "club")
    fields = (*list_display, "reason")
