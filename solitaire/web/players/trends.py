"""How a player has done week by week, as plots."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import timedelta
from typing import NamedTuple

from django.utils.dateformat import format as written
from django.utils.translation import gettext as _

from games.variants.lookup import local_name
from leaderboard.dailies.midnights import today
from leaderboard.profiles.documents import ProfileDocument
from leaderboard.profiles.weeks import monday_of
from solitaire.web.shell.plots import Plot, Value, line_plot
from solitaire.web.shell.templatetags.wording import over, percent

FEWEST_WEEKS, MOST_WEEKS = 4, 26
TICKS = 4
RATINGS = 3  # of the games in which they have had most duels


class Trend(NamedTuple):
    title: str
    latest: str
    plot: Plot


def trends_of(profile: ProfileDocument) -> list[Trend]:
    """Those that have something to show."""
    return [trend for trend in _all_trends(profile) if trend]


def _all_trends(profile: ProfileDocument) -> Iterator[Trend | None]:
    rated = [id for id in profile["ratings"] if id in profile["ratings_by_week"]]
    for id in rated[:RATINGS]:
        ratings = {each["week"]: each["rating"] for each in profile["ratings_by_week"][id]}
        yield _trend(_("%(game)s rating") % {"game": local_name(id)}, ratings, "{:.0f}".format)
    over_par = {each["week"]: each["moves_over_par"] for each in profile["weeks"]}
    yield _trend(_("Moves over par in dailies"), over_par, over, including=[0])
    win_rates = {each["week"]: each["win_rate"] for each in profile["weeks"]}
    yield _trend(_("Win rate in dailies"), win_rates, percent, including=[0, 1])


def _trend(
    title: str,
    by_week: Mapping[str, float | None],
    worded: Callable[[float], str],
    including: Sequence[float] = (),
) -> Trend | None:
    weeks = [monday_of(today()) - timedelta(weeks=ago) for ago in reversed(range(MOST_WEEKS))]
    amounts = {week: amount for week in weeks if (amount := by_week.get(str(week))) is not None}
    if not amounts:
        return None
    shown = [week for week in weeks if week >= min(*amounts, weeks[-FEWEST_WEEKS])]
    label = _("Week of %(date)s: %(figure)s")
    values = [
        Value(
            amounts[week],
            label % {"date": written(week, _("j F")), "figure": worded(amounts[week])},
        )
        if week in amounts
        else Value(None)
        for week in shown
    ]
    ticked = range(0, len(shown), -(-len(shown) // TICKS))
    ticks = {column + 0.5: written(shown[column], _("j M")) for column in ticked}
    return Trend(title, worded(amounts[max(amounts)]), line_plot(values, ticks, worded, including))
