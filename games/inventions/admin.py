from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.pictures.models import Animation
from games.variants.lookup import forget_names, inventions
from games.variants.models import Invention
from solitaire.accounts.admin_base import Record

Chosen = QuerySet[Invention]


@admin.register(Invention)
class InventionAdmin(Record):
    list_display = ("id", "name", "owner", "proven", "listed", "has_daily", "name_hidden")
    list_filter = ("listed", "has_daily", "name_hidden")
    search_fields = ("id__exact", "name", "owner__username__exact")
    search_help_text = "A game's id or name, or its author's name."
    ordering = ("-created_at",)
    fields = (*list_display, "imported", "based_on", "same_as", "definition", "created_at")
    actions = ("enlist", "unlist", "give_daily", "end_daily", "hide_name", "show_name")

    def get_queryset(self, request: HttpRequest) -> Chosen:
        return inventions()

    def view_on_site(self, invention: Invention) -> str:
        return f"/rules/{invention.id}"

    @admin.display(boolean=True)
    def proven(self, invention: Invention) -> bool:
        return invention.review.has_enough

    @admin.action(description="Put in the catalogue", permissions=["moderate"])
    def enlist(self, request: HttpRequest, chosen: Chosen) -> None:
        self._set(request, chosen, "Put in the catalogue", listed=True)

    @admin.action(description="Take out of the catalogue, with any daily", permissions=["moderate"])
    def unlist(self, request: HttpRequest, chosen: Chosen) -> None:
        self._set(request, chosen, "Taken out of the catalogue", listed=False, has_daily=False)

    @admin.action(description="Give a daily, and put in the catalogue", permissions=["moderate"])
    def give_daily(self, request: HttpRequest, chosen: Chosen) -> None:
        if unproven := [each.pk for each in chosen if not self.proven(each)]:
            said = f"Too few deals are proven winnable for a daily of {', '.join(unproven)}."
            self.message_user(request, said, "warning")
        able = chosen.exclude(pk__in=unproven)
        self._set(request, able, "Given a daily", listed=True, has_daily=True)

    @admin.action(description="End the daily after today", permissions=["moderate"])
    def end_daily(self, request: HttpRequest, chosen: Chosen) -> None:
        self._set(request, chosen, "Daily ended", has_daily=False)

    @admin.action(description="Hide the name", permissions=["moderate"])
    def hide_name(self, request: HttpRequest, chosen: Chosen) -> None:
        Animation.objects.filter(game__variant__in=chosen.values("pk")).delete()  # they show it
        self._set(request, chosen, "Name hidden", name_hidden=True)

    @admin.action(description="Show the name again", permissions=["moderate"])
    def show_name(self, request: HttpRequest, chosen: Chosen) -> None:
        self._set(request, chosen, "Name shown", name_hidden=False)

    def _set(self, request: HttpRequest, chosen: Chosen, done: str, **fields: bool) -> None:
        for invention in chosen:
            self.log_change(request, invention, done)
        self.message_user(request, f"{done}: {chosen.update(**fields)}.")
        forget_names()
