"""The home page, which answers "what do I play now?", and the page for a deal of one's own."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.stars.starring import starred_games
from games.variants.lookup import has_proven_deals
from leaderboard.dailies.days import dailies_of
from leaderboard.dailies.midnights import today
from leaderboard.models import Attempt, Daily
from leaderboard.profiles.streaks import starts_of, streak
from leaderboard.series.access import paused_for
from solitaire.accounts.authentication import viewer
from solitaire.accounts.models import Player
from solitaire.web.rules.favourites import favourites, recent_games, usual_game
from solitaire.web.shell.pages import page

from .waiting import challenges_waiting, next_events, next_race, unfinished_games

DAILIES = 8  # as many as fit a phone's screen with all the rest


class Entry(NamedTuple):
    daily: Daily
    attempt: Attempt | None

    @property
    def is_over(self) -> bool:
        return self.attempt is not None and self.attempt.state != Attempt.State.PLAYING


@page
def home(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    starred, recent, entries = starred_games(player), recent_games(player), _entries(player)
    usual, offered = usual_game(recent), favourites(starred, recent)
    context = {
        "usual": usual,
        "favourites": offered,
        "starred": starred,
        "proven": {game.id for game in {usual, *offered} if has_proven_deals(game.id)},
        "entries": entries[:DAILIES],
        "dailies": len(entries),
        "challenges": challenges_waiting(player),
        "race": next_race(player),
        "events": next_events(player),
        "unfinished": unfinished_games(player),
    }
    if player:
        starts = starts_of(player)
        context |= {
            "streak": streak(starts),
            "has_won": any(start.won and start.day == today() for start in starts),
            "is_returning": bool(recent or starts),
            "paused_series": paused_for(player),
        }
    return render(request, "home/home.html", context)


@page
def own_deal(request: HttpRequest) -> HttpResponse:
    context = {"usual": usual_game(recent_games(viewer(request)))}
    return render(request, "home/own_deal.html", context)


def _entries(player: Player | None) -> list[Entry]:
    """Today's dailies. If they do not all fit, those that are still to play come first."""
    dailies = dailies_of(today())
    attempts = player.attempts.filter(contest__in=dailies) if player else Attempt.objects.none()
    by_daily = {attempt.contest_id: attempt for attempt in attempts}
    entries = [Entry(daily, by_daily.get(daily.pk)) for daily in dailies]
    return sorted(entries, key=lambda entry: entry.is_over) if len(entries) > DAILIES else entries
