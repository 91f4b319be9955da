"""Which seasons there are, and who may see and change them."""

import calendar
from datetime import date
from typing import Any

from django.db import transaction

from leaderboard.clubs.membership import require_organiser
from leaderboard.clubs.models import Club
from leaderboard.dailies.days import today
from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid, NotFound
from solitaire.jobs.registry import nudge

from .models import Season
from .points import RULE
from .standings import TO_COMPUTE, seasons_changed

MOST_UNFINISHED = 24  # in a club, since every final daily computes each of them again


def site_season(day: date) -> Season:
    """The whole site's season for this day's month."""
    last = calendar.monthrange(day.year, day.month)[1]
    dates = {"first_day": day.replace(day=1), "last_day": day.replace(day=last)}
    month = {"name": f"{day:%B %Y}", "rule": RULE, **dates}
    return Season.objects.get_or_create(pk=f"{day:%Y-%m}", defaults=month)[0]


def find_season(id: str, viewer: Player | None) -> Season:
    season = Season.objects.filter(pk=id).select_related("club").first()
    if season and (season.club is None or (viewer and season.club.members.contains(viewer))):
        return season
    raise NotFound("There is no season with that id")


def organised_season(id: str, player: Player) -> Season:
    season = find_season(id, player)
    require_organiser(season.club, player)
    return season


def create_season(club: Club, **terms: Any) -> Season:
    if club.seasons.filter(last_day__gte=today()).count() >= MOST_UNFINISHED:
        raise Invalid(f"A club may have at most {MOST_UNFINISHED} seasons under way or to come")
    season = club.seasons.create(rule=RULE, **terms)
    nudge(TO_COMPUTE)
    return season


@transaction.atomic
def edit_season(season: Season, **terms: Any) -> None:
    edited = Season.objects.filter(pk=season.pk)
    edited.update(**terms)
    seasons_changed(edited)
    season.refresh_from_db()
