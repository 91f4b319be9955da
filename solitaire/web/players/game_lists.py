"""The list of games on a player's page, and the form that narrows it."""

from datetime import date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import pgettext_lazy
from rest_framework import serializers

from games.play.documents import game_summary
from games.replays.history import games_of
from games.replays.serializers import GameFilter
from games.variants.lookup import in_catalogue_order
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.api.fields import time_zones
from solitaire.web.shell.pages import asked, paged

GAMES = 15
RESULTS = {
    "won": pgettext_lazy("status", "Won"),
    "lost": pgettext_lazy("status", "Not won"),
    "active": pgettext_lazy("status", "Playing"),
}
KINDS = {
    "casual": pgettext_lazy("kind of game", "Casual"),
    "daily": pgettext_lazy("kind of game", "Daily"),
    "duel": pgettext_lazy("kind of game", "Duel"),
    "race": pgettext_lazy("kind of game", "Race"),
    "tournament": pgettext_lazy("kind of game", "Tournament"),
    "challenge": pgettext_lazy("kind of game", "Challenge"),
    "practice": pgettext_lazy("kind of game", "Practice"),
    "import": pgettext_lazy("status", "Imported"),
}


class GameForm(GameFilter):
    """Its days are those that the list shows, which are in the viewer's time zone."""

    first_day = serializers.DateField(required=False)
    last_day = serializers.DateField(required=False)
    zone = serializers.CharField(required=False)

    def to_internal_value(self, data: dict[str, str]) -> Any:
        return super().to_internal_value({name: value for name, value in data.items() if value})


def game_list(request: HttpRequest, player: Player) -> dict[str, Any]:
    """What `players/game_list.html` needs: a page of the games that the viewer may see."""
    wanted, looking = asked(request, GameForm), viewer(request)
    name = wanted.pop("zone", "")
    zone = ZoneInfo(name) if name in time_zones() else settings.SITE_ZONE
    games = games_of(player, looking, wanted)
    if "first_day" in wanted:
        games = games.filter(created_at__gte=_moment(wanted["first_day"], time.min, zone))
    if "last_day" in wanted:
        games = games.filter(created_at__lte=_moment(wanted["last_day"], time.max, zone))
    played = games_of(player, looking).order_by().values_list("variant", flat=True).distinct()
    pages = paged(request, games, GAMES)
    return {
        "wanted": wanted,
        "played": in_catalogue_order(set(played)),
        "results": RESULTS,
        "kinds": KINDS,
        "pages": pages,
        "games": [game_summary(game) for game in pages],
    }


def _moment(day: date, at: time, zone: ZoneInfo) -> datetime:
    """Worked out here, since the database may not know a browser's zone by that name."""
    within_the_calendar = min(max(day, date(2, 1, 1)), date(9998, 1, 1))  # in any zone
    return datetime.combine(within_the_calendar, at, zone)
