"""When a series repeats, in words."""

from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboard.models import Series
from leaderboard.series.recurrence import SHORTEST_MONTH
from solitaire.web.shell.templatetags.wording import ordinal

# A sentence for each, since many languages inflect the day's name here.
WEEKLY = (
    gettext_lazy("Every Monday at %(time)s (%(zone)s)"),
    gettext_lazy("Every Tuesday at %(time)s (%(zone)s)"),
    gettext_lazy("Every Wednesday at %(time)s (%(zone)s)"),
    gettext_lazy("Every Thursday at %(time)s (%(zone)s)"),
    gettext_lazy("Every Friday at %(time)s (%(zone)s)"),
    gettext_lazy("Every Saturday at %(time)s (%(zone)s)"),
    gettext_lazy("Every Sunday at %(time)s (%(zone)s)"),
)


def schedule_of(series: Series) -> str:
    start = series.repeats_from.astimezone(ZoneInfo(series.time_zone))
    if series.every == "day":
        words = _("Every day at %(time)s (%(zone)s)")
    elif series.every == "week":
        words = str(WEEKLY[start.weekday()])
    elif start.day > SHORTEST_MONTH:
        words = _(
            "On the %(day)s of each month, or the last day of a shorter one, at %(time)s (%(zone)s)"
        )
    else:
        words = _("On the %(day)s of each month at %(time)s (%(zone)s)")
    return words % {"day": ordinal(start.day), "time": f"{start:%H:%M}", "zone": series.time_zone}
