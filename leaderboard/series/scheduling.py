"""Making each series' next event, and pausing or ending it."""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _

from games.variants.lookup import find_by_id, has_proven_deals
from leaderboard.contests.models import Attempt
from leaderboard.tournaments.access import co_organisers_of, organiser_of, organisers_of
from leaderboard.tournaments.lifecycle import cancel_tournament, set_up
from leaderboard.tournaments.models import Tournament
from solitaire.accounts.job_notifications import notify
from solitaire.api.bodies import Checked
from solitaire.api.problems import Invalid
from solitaire.jobs.backlogs import Backlog

from .access import changing
from .documents import series_document
from .models import Series
from .recurrence import free_starts
from .signals import series_paused

MOST_UNPLAYED = 3
INHERITED = ("name", "description", "notice", "scoring", "seconds", "undo", "entry", "club", "bots")


def _active() -> QuerySet[Series]:
    return Series.objects.filter(status=Series.Status.ACTIVE)


def _events() -> QuerySet[Tournament]:
    return Tournament.objects.filter(series=OuterRef("pk"), cancelled=False)


def _unplayed() -> QuerySet[Series]:
    """Nobody has begun a game in its last few events, nor in one that is running."""
    over = _events().filter(ends_at__lte=timezone.now(), ends_at__gt=OuterRef("active_since"))
    earliest = over.order_by("-starts_at").values("starts_at")[MOST_UNPLAYED - 1 : MOST_UNPLAYED]
    played = Attempt.objects.filter(
        contest__round__tournament__series=OuterRef("pk"),
        contest__round__tournament__starts_at__gte=OuterRef("since"),
    )
    return _active().alias(since=Subquery(earliest)).filter(~Exists(played), since__isnull=False)


def _behind() -> QuerySet[Series]:
    has_next = Exists(_events().filter(starts_at__gt=timezone.now()))
    return _active().filter(~has_next | Q(pk__in=_unplayed().values("pk")))


TO_ADVANCE = Backlog("series", _behind)


def advance(series: Series) -> None:
    """It looks again under the lock, so a second worker finds nothing left to do."""
    with changing(series) as locked:
        if _unplayed().contains(locked) and not _has_had_all(locked):
            _pause_by_itself(locked, Series.Pause.UNPLAYED)
            return
        try:
            keep_to_schedule(locked)
        except Invalid:
            _pause_by_itself(locked, Series.Pause.BLOCKED)


def keep_to_schedule(locked: Series) -> None:
    """Make the next event if it is missing, or end the series. Raises Invalid if it cannot be
    made. Times that passed while the server was down get no event."""
    if _has_had_all(locked) or not organiser_of(locked).is_active:
        stop(locked, Series.Status.ENDED)
    elif locked.status == Series.Status.ACTIVE and not locked.next_event():
        start = next(free_starts(locked))
        make_event(locked, start, start + locked.length, _secret_rounds(locked))


def make_event(locked: Series, start: datetime, end: datetime, rounds: list[Checked]) -> None:
    terms = {name: getattr(locked, name) for name in INHERITED}
    organiser = organiser_of(locked)
    event = Tournament(series=locked, organiser=organiser, starts_at=start, ends_at=end, **terms)
    set_up(event, rounds, co_organisers_of(locked).exclude(pk=organiser.pk))
    locked.scheduled_until = start
    locked.save(update_fields=["scheduled_until"])


def stop(locked: Series, status: str, reason: str = "") -> None:
    """Its next event is cancelled. One that has started is played out."""
    if event := locked.next_event():
        cancel_tournament(event)
        locked.scheduled_until -= timedelta(seconds=1)  # so that resuming can use that time again
    locked.status, locked.pause_reason = status, reason
    locked.save(update_fields=["status", "pause_reason", "scheduled_until"])


def _has_had_all(series: Series) -> bool:
    started = series.held.filter(starts_at__lte=timezone.now())
    return series.count is not None and started.count() >= series.count


def _pause_by_itself(locked: Series, reason: str) -> None:
    stop(locked, Series.Status.PAUSED, reason)
    organisers = {each.pk for each in organisers_of(locked)}
    notify("series", dict.fromkeys(organisers, series_document(locked)))
    series_paused.send(Series, series=locked, organisers=organisers)


def _secret_rounds(series: Series) -> list[Checked]:
    """Never a chosen deal again, since its players have seen it."""
    for number, id in enumerate(series.variants, 1):
        if not (find_by_id(id) and has_proven_deals(id)):
            words = _("The game of round %(number)s no longer has contests. Replace the rounds.")
            raise Invalid(words % {"number": number})
    return [{"variant": find_by_id(id)} for id in series.variants]
