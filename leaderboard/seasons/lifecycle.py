"""Which seasons there are, and who may see and change them."""

import calendar
from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.variants.lookup import local_name
from leaderboard.clubs.membership import lock_club, require_organiser
from leaderboard.clubs.models import Club
from leaderboard.dailies.days import daily_variants
from leaderboard.dailies.midnights import today
from leaderboard.dailies.models import Daily
from leaderboard.series.models import Series
from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid, NotFound
from solitaire.jobs.registry import nudge

from .models import Season
from .points import LEAGUE_RULE, RULE
from .standings import TO_COMPUTE, seasons_changed

MOST_UNFINISHED = 24  # in a club, since every final daily computes each of them again


def site_season(day: date) -> Season:
    """The whole site's season for this day's month."""
    last = calendar.monthrange(day.year, day.month)[1]
    dates = {"first_day": day.replace(day=1), "last_day": day.replace(day=last)}
    month = {"name": f"{day:%B %Y}", "rule": RULE, **dates}
    return Season.objects.get_or_create(pk=f"{day:%Y-%m}", defaults=month)[0]


def seasons_of(club: Club | None) -> QuerySet[Season]:
    """A club's, or with none the whole site's months, latest first."""
    return Season.objects.filter(club=club, series=None).order_by("-first_day", "pk")


def keep_league(series: Series) -> None:
    """Make the series' league, or bring it into line with the series' terms."""
    terms = {"name": series.name, "best_days": series.best_events}
    new = {"id": series.id, "rule": LEAGUE_RULE, "first_day": today(), "last_day": today()}
    Season.objects.update_or_create(series=series, defaults=terms, create_defaults=terms | new)
    seasons_changed(Season.objects.filter(series=series))


def find_season(id: str, viewer: Player | None) -> Season:
    if id == f"{today():%Y-%m}":
        return site_season(today())  # which nothing may have asked for yet
    season = Season.objects.filter(pk=id, series=None).select_related("club").first()
    if season and (season.club is None or (viewer and season.club.members.contains(viewer))):
        return season
    raise NotFound(_("There is no season with that id"))


def organised_season(id: str, player: Player) -> Season:
    season = find_season(id, player)
    require_organiser(season.club, player)
    return season


def current_season(club: Club) -> Season | None:
    """The latest to have begun of those under way, or else the next to come."""
    unfinished = _unfinished(club)
    under_way = unfinished.filter(first_day__lte=today()).order_by("-first_day", "pk")
    return under_way.first() or unfinished.order_by("first_day", "pk").first()


@transaction.atomic
def create_season(club: Club, **terms: Any) -> Season:
    season = Season(club=lock_club(club), rule=RULE, **terms)
    _require_dailies(season, season.variants)
    _require_room(season)
    season.save()
    nudge(TO_COMPUTE)
    return season


@transaction.atomic
def edit_season(season: Season, **terms: Any) -> None:
    assert season.club is not None
    lock_club(season.club)
    had = season.variants  # a game whose daily the host has since dropped may stay
    edited = Season.objects.filter(pk=season.pk)
    was_over = edited.filter(last_day__lt=today()).exists()
    if not edited.update(**terms):
        raise NotFound(_("This season has been called off"))
    seasons_changed(edited)
    season.refresh_from_db()
    _require_dailies(season, [id for id in season.variants if id not in had])
    if was_over:
        _require_room(season)


def _unfinished(club: Club) -> QuerySet[Season]:
    return club.seasons.filter(last_day__gte=today())


def _require_room(season: Season) -> None:
    assert season.club is not None
    others = _unfinished(season.club).exclude(pk=season.pk)
    if season.last_day >= today() and others.count() >= MOST_UNFINISHED:
        words = ngettext(
            "A club may have at most %(count)s season under way or to come",
            "A club may have at most %(count)s seasons under way or to come",
            MOST_UNFINISHED,
        )
        raise Invalid(words % {"count": MOST_UNFINISHED})


def _require_dailies(season: Season, variants: list[str]) -> None:
    """A game counts if it has a daily now, or had one on any of the season's days."""
    held = Daily.objects.filter(day__range=(season.first_day, season.last_day))
    daily = {*daily_variants(), *held.values_list("variant", flat=True).distinct()}
    if lacking := [local_name(id) for id in variants if id not in daily]:
        games = get_text_list([*lacking], _("or"))
        reason = _("There is no daily of %(games)s, so it could earn no points.") % {"games": games}
        raise Invalid.of_field("variants", reason)
