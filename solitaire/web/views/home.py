from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from games.documents import game_summary
from games.history import games_of
from games.models import Game
from leaderboard.dailies import today
from leaderboard.statistics import profile_document
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.engine import VARIANTS, Variant

from .calendars import last_week
from .dailies import tiles_of
from .pages import page
from .rules import families

TO_RESUME = 4


@page
def home(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    context = {
        "day": today(),
        "tiles": tiles_of(today(), player),
        "week": last_week(player),
        "families": families(),
        "usual": _usual(player),
    }
    if player:
        active = games_of(player, player).filter(status=Game.Status.ACTIVE)
        playable = active.exclude(deadline__lte=timezone.now())
        context |= {
            "streak": profile_document(player)["streak"],
            "unfinished": [game_summary(game) for game in playable[:TO_RESUME]],
            "more_unfinished": playable[TO_RESUME:].exists(),
        }
    return render(request, "web/home.html", context)


def _usual(player: Player | None) -> Variant:
    """The game that they last chose, or else the first of the table."""
    casual = player.games.filter(kind=Game.Kind.CASUAL) if player else Game.objects.none()
    last = casual.order_by("-created_at").first()
    return VARIANTS[last.variant] if last else next(iter(VARIANTS.values()))
