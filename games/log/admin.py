from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from solitaire.accounts.admin_base import LIST_IS_CAPPED, CappedPaginator, Record
from solitaire.accounts.models import Player
from solitaire.api.values import iso

from . import store
from .models import Game


@admin.register(Game)
class GameAdmin(Record):
    """Staff may be competing too, so they see no seed, no cards, and no sealed game's moves."""

    list_display = ("id", "owner", "variant", "kind", "status", "sealed", "created_at")
    list_filter = ("kind", "status", "sealed")
    list_select_related = ("owner",)
    search_fields = ("id__exact", "owner__username__exact", "contest__exact")
    search_help_text = (
        "A game's id, a player's name, or a contest such as dailies/2030-03-14/usk. "
        + LIST_IS_CAPPED
    )
    paginator = CappedPaginator
    ordering = ("-created_at",)
    fields = (
        *list_display,
        "played_by",
        "contest",
        "deadline",
        "ended_at",
        "moves",
        "score",
        "assisted",
        "paused_seconds",
        "events",
    )

    def get_search_results(
        self, request: HttpRequest, games: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        """The player is found first, since no index serves an OR across a join."""
        for word in search_term.split():
            owners = list(Player.objects.filter(username=word))
            games = games.filter(Q(pk=word) | Q(owner__in=owners) | Q(contest=word))
        return games, False

    def view_on_site(self, game: Game) -> str:
        return reverse("game", kwargs={"id": game.id})

    def events(self, game: Game) -> str:
        rows = format_html_join(
            "",
            "<tr><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>",
            (
                (entry.seq, iso(entry.at), entry.type, "sealed" if game.sealed else entry.move)
                for entry in store.read(game)
            ),
        )
        return format_html("<table>{}</table>", rows)
