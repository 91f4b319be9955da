from django import template
from django.utils.dateformat import format as written
from django.utils.translation import gettext as _

from leaderboard.models import Season

register = template.Library()


@register.filter
def season_name(season: Season) -> str:
    """The site's own seasons are stored under their month's English name."""
    return (
        season.name if season.club_id or season.series_id else written(season.first_day, _("F Y"))
    )
