from typing import Any

from django.dispatch import receiver

from leaderboard.clubs.models import Club
from leaderboard.clubs.signals import members_changed
from leaderboard.dailies.models import Daily
from leaderboard.dailies.signals import final_boards_changed
from leaderboard.fairplay.signals import club_ruled

from .lifecycle import site_season
from .models import Season
from .standings import seasons_changed


@receiver(final_boards_changed)
def count_the_daily(daily: Daily, **kwargs: Any) -> None:
    site_season(daily.day)
    seasons_changed(Season.objects.filter(first_day__lte=daily.day, last_day__gte=daily.day))


@receiver(members_changed)
def count_the_members(clubs: list[Club], **kwargs: Any) -> None:
    seasons_changed(Season.objects.filter(club__in=clubs))


@receiver(club_ruled)
def count_the_ruling(club: Club, **kwargs: Any) -> None:
    seasons_changed(club.seasons.all())
