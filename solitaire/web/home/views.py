"""The home page."""

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from games.models import Game
from games.play.documents import game_summary
from games.replays.history import games_of
from games.stars.starring import starred_games
from games.variants.lookup import has_proven_deals, listed_inventions
from leaderboard.dailies.midnights import today
from leaderboard.profiles.documents import daily_record
from leaderboard.series.access import paused_for
from leaderboard.tournaments.access import listed_for
from solitaire.accounts.authentication import viewer
from solitaire.engine import VARIANTS
from solitaire.web.dailies.calendars import last_week
from solitaire.web.dailies.views import tiles_of
from solitaire.web.duels.views import own_duels, worth_watching
from solitaire.web.races.views import open_lobbies
from solitaire.web.rules.favourites import contest_game, favourites, recent_games, usual_game
from solitaire.web.shell.pages import page
from solitaire.web.tournaments.views import coming

TO_RESUME, TOURNAMENTS, OWN_DUELS = 4, 5, 3


@page
def home(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    starred, recent = starred_games(player), recent_games(player)
    offered = favourites(starred, recent)
    context = {
        "day": today(),
        "tiles": tiles_of(today(), player),
        "lobbies": open_lobbies(),
        "week": last_week(player),
        "tournaments": coming(listed_for(player))[:TOURNAMENTS],
        "duels": own_duels(player, OWN_DUELS),
        "to_watch": worth_watching(),
        "favourites": offered,
        "all_proven": all(has_proven_deals(game.id) for game in offered),
        "starred": starred,
        "total": len(VARIANTS) + listed_inventions().count(),
        "usual": usual_game(recent),
        "for_duels": contest_game(recent),
    }
    if player:
        active = games_of(player, player).filter(status=Game.Status.ACTIVE)
        on_the_clock_first = (F("deadline").asc(nulls_last=True), "-created_at")
        playable = active.exclude(deadline__lte=timezone.now()).order_by(*on_the_clock_first)
        context |= {
            "streak": daily_record(player)["streak"],
            "paused_series": paused_for(player),
            "unfinished": [game_summary(game) for game in playable[:TO_RESUME]],
            "more_unfinished": playable[TO_RESUME:].exists(),
        }
    return render(request, "home/home.html", context)
