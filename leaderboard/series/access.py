"""Who may see a series, and who may run it. The rules are those of a tournament."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from leaderboard.clubs.membership import clubs_of, clubs_run_by
from leaderboard.tournaments.access import members_of, organisers_of
from solitaire.accounts.models import Player
from solitaire.api.problems import Forbidden, NotFound

from .models import Series


def find_series(id: str, viewer: Player | None) -> Series:
    series = Series.objects.filter(pk=id).select_related("organiser", "club").first()
    if series and can_see(series, viewer):
        return series
    raise NotFound(_("There is no such series. It may be for a club's members."))


def can_see(series: Series, viewer: Player | None) -> bool:
    return not series.is_private or (viewer is not None and members_of(series).contains(viewer))


def organised_series(id: str, player: Player) -> Series:
    series = find_series(id, player)
    if player not in organisers_of(series):
        raise Forbidden(_("Only the organisers of the series can do that"))
    return series


def naming(player: Player) -> Q:
    """The series that name them as the organiser, or as a co-organiser."""
    return Q(organiser=player) | _helped_by(player)


def _helped_by(player: Player) -> Q:
    return Q(pk__in=Series.co_organisers.through.objects.filter(player=player).values("series"))


def own_series(player: Player) -> QuerySet[Series]:
    """Those that they organise, and their clubs'."""
    clubless = Q(club=None) & ~Q(entry=Series.Entry.CLUB)
    theirs = (naming(player) & clubless) | Q(club__in=clubs_of(player))
    return Series.objects.filter(theirs).select_related("organiser", "club__organiser")


def paused_for(player: Player) -> list[Series]:
    """Those that have paused by themselves, and that the player can resume."""
    paused = own_series(player).filter(status=Series.Status.PAUSED)
    runs = Q(club=None) | Q(club__in=clubs_run_by(player)) | _helped_by(player)
    return list(paused.filter(runs).exclude(pause_reason=Series.Pause.REQUESTED).order_by("name"))


@contextmanager
def changing(series: Series) -> Iterator[Series]:
    """The series afresh, locked after its unfinished events."""
    with transaction.atomic():
        unfinished = series.tournaments.filter(finalised_at=None).order_by("pk")
        list(unfinished.select_for_update(no_key=True).values("pk"))
        locked = Series.objects.select_for_update(no_key=True).get(pk=series.pk)
        yield locked
    series.refresh_from_db()
