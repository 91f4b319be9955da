"""Weeks, which begin on Monday by the site's calendar, and a player's ratings at their ends."""

from collections import defaultdict
from datetime import date, timedelta
from typing import Annotated, TypedDict

from django.conf import settings
from django.utils import timezone

from leaderboard.ratings.updates import bouts_of
from solitaire.accounts.models import Player
from solitaire.api.values import Day

RATED_FOR = timedelta(weeks=26)


class WeekRating(TypedDict):
    week: Annotated[Day, "Its Monday."]
    rating: Annotated[int, "After its last rated duel."]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def ratings_by_week(player: Player) -> dict[str, list[WeekRating]]:
    bouts = bouts_of(player).filter(ended_at__gt=timezone.now() - RATED_FOR, after__isnull=False)
    found: dict[str, dict[date, float]] = defaultdict(dict)
    for bout in bouts.order_by("number").iterator():
        if step := bout.step_of(player.pk):
            day = timezone.localdate(bout.ended_at, settings.SITE_ZONE)
            found[bout.variant][monday_of(day)] = step[1]
    return {
        variant: [{"week": day.isoformat(), "rating": round(weeks[day])} for day in sorted(weeks)]
        for variant, weeks in found.items()
    }
