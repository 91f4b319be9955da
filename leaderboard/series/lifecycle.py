"""Setting a series up, changing it and ending it."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from leaderboard.noticeboards.serializers import pop_texts
from leaderboard.tournaments.access import organiser_of, tournament_changed
from leaderboard.tournaments.lifecycle import chosen_club, edit_tournament
from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.api.bodies import Checked
from solitaire.api.problems import Closed, Forbidden, Invalid

from .access import changing
from .models import Series
from .recurrence import free_starts
from .scheduling import INHERITED, keep_to_schedule, make_event, stop
from .signals import series_changed

MOST_UNENDED = 20  # for each organiser
AFTER_THE_END = {"name", "best_events"}  # what can still change, besides its texts


@transaction.atomic
def create_series(
    organiser: Player, rounds: list[Checked], starts_at: datetime, ends_at: datetime, **terms: Any
) -> Series:
    if organiser.is_guest:
        raise Forbidden(_("Register first, so that you cannot lose control of your series"))
    players.lock(organiser)  # for the limits
    theirs = Series.objects.filter(~Q(status=Series.Status.ENDED), organiser=organiser)
    if theirs.count() >= MOST_UNENDED:
        words = ngettext(
            "You may organise %(count)s series at a time",
            "You may organise %(count)s series at a time",
            MOST_UNENDED,
        )
        raise Invalid(words % {"count": MOST_UNENDED})
    terms["club"] = chosen_club(terms["club"], organiser)
    series = Series.objects.create(
        organiser=organiser,
        variants=_variants(rounds),
        repeats_from=starts_at,
        scheduled_until=starts_at,
        length=length_of(starts_at, ends_at),
        **terms,
    )
    make_event(series, starts_at, ends_at, rounds)
    keep_to_schedule(series)
    series_changed.send(Series, series=series)
    return series


def edit_series(series: Series, player: Player, **changes: Any) -> None:
    """Only these `changes` reach the next event, so it keeps any others that were made to it."""
    texts, paused = pop_texts(changes), changes.pop("paused", None)
    with changing(series) as locked:
        needs_events = paused is not None or changes.keys() - AFTER_THE_END
        if needs_events and locked.status == Series.Status.ENDED:
            raise Closed(_("This series has ended, so it has no next event to change"))
        _change_terms(locked, player, changes)
        _write(locked, texts)
        if paused:
            stop(locked, Series.Status.PAUSED, Series.Pause.REQUESTED)
        elif paused is not None and locked.status == Series.Status.PAUSED:
            _resume(locked)
        _change_next_event(locked, player, changes)
        keep_to_schedule(locked)
        series_changed.send(Series, series=locked)


def end_series(series: Series) -> None:
    with changing(series) as locked:
        stop(locked, Series.Status.ENDED)


def next_start(series: Series) -> datetime:
    """When its next event starts, or would if the series were active."""
    event = series.next_event()
    return event.starts_at if event else next(free_starts(series))


def length_of(start: datetime, end: datetime) -> timedelta:
    return timedelta(seconds=max(1, round((end - start).total_seconds())))


def _variants(rounds: list[Checked]) -> list[str]:
    return [round["variant"].id for round in rounds]


def _change_terms(locked: Series, player: Player, changes: Checked) -> None:
    if changes.keys() & {"starts_at", "every", "time_zone"}:
        _reschedule(locked, changes.get("starts_at") or next_start(locked))
    for name, value in changes.items():
        if name == "club":
            locked.organiser, locked.club = organiser_of(locked), chosen_club(value, player)
        elif name == "rounds":
            locked.variants = _variants(value)
        elif name != "starts_at":
            setattr(locked, name, value)
    locked.save()


def _reschedule(locked: Series, start: datetime) -> None:
    if locked.held.filter(starts_at__lte=timezone.now(), ends_at__gt=start).exists():
        raise Invalid.of_field("starts_at", _("Start the next event after the last one has ended."))
    locked.repeats_from = start
    locked.scheduled_until = start if locked.next_event() else timezone.now()


def _write(locked: Series, texts: Checked) -> None:
    """These reach an event that is running too, as they would if they were its own."""
    locked.write(**texts)
    for event in locked.events.filter(finalised_at=None) if texts else ():
        event.write(**texts)
        tournament_changed(event.id)


def _resume(locked: Series) -> None:
    locked.status, locked.pause_reason = Series.Status.ACTIVE, ""
    locked.active_since = timezone.now()
    locked.save(update_fields=["status", "pause_reason", "active_since"])
    keep_to_schedule(locked)


def _change_next_event(locked: Series, player: Player, changes: Checked) -> None:
    terms = {name: changes[name] for name in changes.keys() & {*INHERITED, "rounds"}}
    if terms.keys() & {"entry", "club"}:  # neither makes sense without the other
        terms |= {"entry": locked.entry, "club": locked.club_id}
    if event := locked.next_event():
        if "starts_at" in changes:
            locked.scheduled_until = changes["starts_at"]
            locked.save(update_fields=["scheduled_until"])
        if changes.keys() & {"starts_at", "length"}:
            start = changes.get("starts_at", event.starts_at)
            terms |= {"starts_at": start, "ends_at": start + locked.length}
        if terms:
            edit_tournament(event, player, **terms)
    elif any(round.get("seed") or round.get("layout") for round in terms.get("rounds", ())):
        raise Invalid.of_field("rounds", _("A chosen deal needs a next event. Resume the series."))
