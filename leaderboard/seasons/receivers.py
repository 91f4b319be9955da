from collections.abc import Collection
from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from leaderboard.clubs.models import Club, Membership
from leaderboard.clubs.signals import members_changed
from leaderboard.contests.signals import attempt_ruled
from leaderboard.dailies.models import Daily
from leaderboard.dailies.signals import final_boards_changed
from leaderboard.series.models import Series
from leaderboard.series.signals import series_changed
from leaderboard.tournaments.models import Tournament
from leaderboard.tournaments.signals import final_tournament_changed

from .lifecycle import keep_league, site_season
from .models import Season
from .standings import seasons_changed


@receiver(final_boards_changed)
def count_the_daily(daily: Daily, players: Collection[int] | None, **kwargs: Any) -> None:
    """A club's table rests only on the rows of those who are its members, or once were."""
    site_season(daily.day)
    of_dailies = Season.objects.filter(series=None)
    if players is not None:
        clubs = Membership.objects.filter(player__in=players).values("club")
        of_dailies = of_dailies.filter(Q(club=None) | Q(club__in=clubs))
    seasons_changed(of_dailies.filter(first_day__lte=daily.day, last_day__gte=daily.day))


@receiver(series_changed)
def follow_the_series(series: Series, **kwargs: Any) -> None:
    keep_league(series)


@receiver(final_tournament_changed)
def count_the_event(tournament: Tournament, **kwargs: Any) -> None:
    if tournament.series_id:
        seasons_changed(Season.objects.filter(series=tournament.series_id))


@receiver(members_changed)
def count_the_members(clubs: list[Club], **kwargs: Any) -> None:
    seasons_changed(Season.objects.filter(club__in=clubs))


@receiver(attempt_ruled)
def count_the_ruling(club: Club | None, **kwargs: Any) -> None:
    if club:
        seasons_changed(club.seasons.all())
