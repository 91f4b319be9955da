from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from solitaire.accounts.admin_base import Record

from .models import Animation


@admin.register(Animation)
class AnimationAdmin(Record):
    list_display = fields = ("game", "language", "asked_by", "size", "created_at")
    ordering = ("-created_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Animation]:
        return Animation.objects.defer("gif").select_related("game", "asked_by")
