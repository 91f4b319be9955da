"""The admin's front page: what needs the host."""

import shutil
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from cachetools.func import ttl_cache
from django.conf import settings
from django.db import connection
from django.db.models import Count, Q
from django.db.models.functions import TruncDate
from django.utils import timezone

from games.models import Game
from leaderboard.fairplay.moderation import Jurisdiction, cases_for, is_moderator
from solitaire.accounts.models import Player
from solitaire.jobs.models import Failure
from solitaire.site.current import read_site
from solitaire.site.models import local_date
from solitaire.web.shell.plots import Plot, Value, bar_plot

from . import daily_backups

OVERDUE_AFTER = timedelta(days=2)
DAYS = 30
PLOT_KEPT_FOR = 60  # seconds, since drawing it reads a month of games


class Backup(NamedTuple):
    made_at: datetime | None
    is_overdue: bool
    folder: Path | None  # of the daily ones, if the server makes them
    is_oversized: bool


class Disk(NamedTuple):
    database: int
    backups: int = 0
    free: int | None = None
    is_short: bool = False


class Players(NamedTuple):
    plot: Plot
    today: int
    most: int


def overview_for(staff: Player) -> dict[str, Any]:
    """Each part goes only to those who could act on it."""
    parts: dict[str, Any] = {"cases": None}
    if is_moderator(staff):
        parts["cases"] = cases_for(Jurisdiction(staff), "open").count()
    if staff.has_perm("jobs.change_failure"):
        is_dead = Q(retry_at=None)
        parts["failures"] = Failure.objects.aggregate(
            dead=Count("pk", filter=is_dead), retried=Count("pk", filter=~is_dead)
        )
    if staff.has_perm("site.change_site"):
        parts |= {"backup": _backup(), "disk": _disk(), "players": players_by_day(local_date())}
    return parts


@ttl_cache(1, PLOT_KEPT_FOR)
def players_by_day(today: date) -> Players:
    days = [today - timedelta(days=back) for back in reversed(range(DAYS))]
    games = Game.objects.filter(
        created_at__gte=datetime.combine(days[0], time(), settings.SITE_ZONE)
    )
    counted = games.values_list(TruncDate("created_at", tzinfo=settings.SITE_ZONE))
    players = dict(counted.annotate(players=Count("owner", distinct=True)))
    counts = {day: players.get(day, 0) for day in days}
    values = [Value(count, f"{count} on {day.day} {day:%b}") for day, count in counts.items()]
    ticks = {at + 0.5: f"{days[at].day} {days[at]:%b}" for at in range(1, DAYS, 7)}
    return Players(bar_plot(values, ticks), counts[today], max(counts.values()))


def _backup() -> Backup:
    made_at = read_site().backed_up_at
    return Backup(
        made_at,
        is_overdue=made_at is None or timezone.now() - made_at > OVERDUE_AFTER,
        folder=daily_backups.folder() if daily_backups.are_on() else None,
        is_oversized=daily_backups.size() > settings.BACKUP_BYTES,
    )


def _disk() -> Disk:
    if connection.vendor == "sqlite":
        free = shutil.disk_usage(settings.DATA_DIR).free
        is_short = not daily_backups.has_room()
        return Disk(daily_backups.database_size(), daily_backups.size(), free, is_short)
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        return Disk(cursor.fetchone()[0])
