"""Which dailies each day has."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import product

from django.conf import settings
from django.db import IntegrityError
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.variants.lookup import in_catalogue_order, listed_inventions, local_name
from games.variants.models import Invention, is_invented
from leaderboard.boards.kinds import ranked_kind
from solitaire.api.prepared_queries import Lookup
from solitaire.api.problems import NotFound
from solitaire.engine import VARIANTS
from solitaire.site.current import current_site
from solitaire.solver.deals.grades import Grade

from .midnights import midnight_after, today
from .models import Daily

DAYS_AHEAD = 7
WEEK = (Grade.EASY, Grade.EASY, Grade.MEDIUM, Grade.MEDIUM, Grade.HARD, Grade.HARD, Grade.EXPERT)

daily_at = Lookup(Daily, "path", related=["deal"])


def shipped_dailies() -> list[str]:
    """The shipped games that have a daily: by the host's setting, or else as the admin has it."""
    if settings.DAILY_VARIANTS is not None:
        return settings.DAILY_VARIANTS
    return [id for id in current_site().dailies if id in VARIANTS]


def daily_variants() -> list[str]:
    """The ids of all the games that have a daily."""
    return [*shipped_dailies(), *_invented_dailies()]


def _invented_dailies() -> QuerySet[Invention, str]:
    return listed_inventions().filter(has_daily=True).values_list("pk", flat=True)


def grade_of(day: date) -> Grade:
    """What its dailies should be: easy on Monday, rising to expert on Sunday."""
    return WEEK[day.weekday()]


def parse_day(text: str) -> date:
    """The day in an address. Days to come are as unknown as days that never were."""
    try:
        day = today() if text == "today" else date.fromisoformat(text)
    except ValueError:
        raise NotFound(_("Write the day as YYYY-MM-DD, or as today")) from None
    if day > today():
        raise NotFound(_("That day has not begun"))
    return day


def dailies_of(day: date) -> list[Daily]:
    """In the order of the variant table, which has the five first."""
    dailies = Daily.objects.filter(day=day).select_related("deal")
    found = {daily.variant: daily for daily in dailies}
    if day == today() and set(shipped_dailies()) - found.keys():
        schedule_dailies()
        found = {daily.variant: daily for daily in dailies.all()}
    return [found[variant] for variant in in_catalogue_order(found)]


def find_daily(day: date, variant: str) -> Daily:
    if (variant in VARIANTS or is_invented(variant)) and (found := daily_at(_path(day, variant))):
        return found
    for daily in dailies_of(day):  # which schedules today's, if they are missing
        if daily.variant == variant:
            return daily
    words = _("There is no daily %(game)s on %(day)s")
    raise NotFound(words % {"game": local_name(variant), "day": day})


def schedule_dailies() -> None:
    """Make sure that today and the week ahead have their rows, for the miner to give deals to."""
    first = today()
    days = [first + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1)]
    final_at = {day: midnight_after(day) + Daily.GRACE for day in days}
    known = Daily.objects.filter(day__in=days)
    for daily in known:
        if daily.day == first:
            final_at[first] = daily.final_at  # it has opened, perhaps in another time zone
        elif daily.final_at != final_at[daily.day]:
            Daily.objects.filter(pk=daily.pk).update(due_at=final_at[daily.day])
    scheduled = {(daily.day, daily.variant) for daily in known}
    for day, variant in product(days, daily_variants()):
        if (day, variant) not in scheduled:
            _schedule(day, variant, final_at[day])


def drop_unwanted_dailies() -> None:
    """Those that nobody can have played: past days with no deal, and coming days of a variant
    that the host has taken off the list."""
    listed = Q(variant__in=shipped_dailies()) | Q(variant__in=_invented_dailies())
    past, dropped = Q(deal=None, day__lt=today()), Q(~listed, day__gt=today())
    dailies = Daily.objects.filter(past | dropped, finalised_at=None)
    if unwanted := list(dailies.values_list("pk", flat=True)):
        Daily.objects.filter(pk__in=unwanted).delete()


def _path(day: date, variant: str) -> str:
    return f"dailies/{day}/{variant}"


def _schedule(day: date, variant: str, final_at: datetime) -> None:
    daily = Daily(path=_path(day, variant), day=day, variant=variant, due_at=final_at)
    with suppress(IntegrityError):  # another process has just made it
        ranked_kind(daily).create(daily)
