"""A series' co-organisers, who also run each of its events that is not yet final."""

from leaderboard.tournaments.access import organiser_of, tournament_changed
from leaderboard.tournaments.organisers import appoint, dismiss, step_down
from leaderboard.tournaments.standings import rescore_organisers
from solitaire.accounts.models import Player

from .access import changing, naming
from .models import Series
from .scheduling import stop


def add_organiser(series: Series, by: Player, helper: Player) -> None:
    with changing(series) as locked:
        appoint(locked, by, helper)
        _pass_down(locked, helper, named=True)


def remove_organiser(series: Series, by: Player, helper: Player) -> None:
    with changing(series) as locked:
        dismiss(locked, by, helper)
        _pass_down(locked, helper, named=False)


def step_down_everywhere(player: Player) -> None:
    """Their series pass to a co-organiser. With none, one that is not a club's ends.

    Call it outside a transaction, or it would hold one series while it locks another's events.
    """
    for series in Series.objects.filter(naming(player)).order_by("pk"):
        with changing(series) as locked:
            if not step_down(locked, player):
                stop(locked, Series.Status.ENDED)


def _pass_down(locked: Series, helper: Player, *, named: bool) -> None:
    for event in locked.events.filter(finalised_at=None):
        if named and helper != organiser_of(event):
            event.co_organisers.add(helper)
        else:
            event.co_organisers.remove(helper)
        rescore_organisers(event)
        tournament_changed(event.id)
