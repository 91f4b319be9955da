"""Holding each season's table to the boards, and each league's to its events' standings."""

from collections.abc import Iterator

from leaderboard.contests.audit import contents

from .models import Season
from .standings import TO_COMPUTE, seasons_changed, standings_for, write_table


def faults() -> Iterator[str]:
    for season in Season.objects.exclude(pk__in=TO_COMPUTE.waiting()):
        if contents(season.standings.all()) != contents(standings_for(season)):
            yield f"The table of season {season.id} is not what the boards give"


def rebuild() -> None:
    seasons_changed(Season.objects.all())
    TO_COMPUTE.each(TO_COMPUTE.rows(), write_table)
