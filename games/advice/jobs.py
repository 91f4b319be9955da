"""Working through the searches that wait for the solver."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q, Sum
from django.db.models.functions import Coalesce
from django.utils import timezone

from solitaire.accounts.notices import notify
from solitaire.jobs.registry import SOLVER, job, nudge

from . import analysis, hints, retries
from .models import Search
from .queue import TO_SEARCH

LEASE = timedelta(minutes=2)  # after which a search whose worker died is taken up again
MAX_TRIES = 2  # after which its player is told that the solver does not know
LATELY = timedelta(minutes=2)  # for which the time spent on a player counts against their turn

_RULES = {Search.Kind.HINT: hints, Search.Kind.ANALYSIS: analysis, Search.Kind.RETRY: retries}

# Searches at once in one worker. The limits keep its other threads free: an analysis never holds
# up a hint, and neither holds up a verification.
_SEATS = {
    (Search.Kind.HINT,): threading.Semaphore(3),
    (Search.Kind.RETRY, Search.Kind.ANALYSIS): threading.Semaphore(1),
}
_choosing = threading.Lock()


@job("games.tasks.run_searches", TO_SEARCH, queue=SOLVER, at_once=4)
def run_searches() -> None:
    for kinds, seats in _SEATS.items():
        if seats.acquire(blocking=False):
            try:
                TO_SEARCH.each(_claims(kinds), _run)
            finally:
                seats.release()


def _run(search: Search) -> None:
    nudge(TO_SEARCH)  # so that a free seat takes the next one meanwhile
    rules, began = _RULES[Search.Kind(search.kind)], time.monotonic()
    unanswered = TO_SEARCH.rows().filter(pk=search.pk)
    try:
        answer = rules.search(search) if search.tries <= MAX_TRIES else None
        with transaction.atomic():
            if unanswered.update(due_at=None, address="", seconds=time.monotonic() - began):
                search.result = rules.result(search, answer)
                search.save(update_fields=["result"])
                notify(search.player_id, search.kind, rules.document(search))
    except Exception:
        unanswered.update(due_at=timezone.now())  # give up its seat
        raise


def _claims(kinds: tuple[Search.Kind, ...]) -> Iterator[Search]:
    """Kinds that share a seat take it in turns, until none of them has a search waiting."""
    claimed = True
    while claimed:
        claimed = False
        for search in filter(None, map(_claim, kinds)):
            claimed = True
            yield search


def _claim(kind: Search.Kind) -> Search | None:
    with _choosing:
        now = timezone.now()
        due = Search.objects.filter(kind=kind, due_at__lte=now)
        for pk in _in_turn(kind, now):
            if due.filter(pk=pk).update(due_at=now + LEASE, tries=F("tries") + 1):
                return Search.objects.select_related("game__deal").get(pk=pk)
    return None


def _in_turn(kind: Search.Kind, now: datetime) -> list[str]:
    """The searches that may begin, the most deserving first.

    An address gets one seat, and a second only for a player who has asked for little. So a crowd
    of guests leaves room for other addresses, and for a neighbour at their own.
    """
    undone = TO_SEARCH.due().filter(kind=kind)
    queue = list(undone.only("player", "address", "due_at").order_by("due_at"))
    due = [search for search in queue if search.due_at and search.due_at <= now]
    waiting = Counter(search.address for search in queue)
    running = waiting - Counter(search.address for search in due)
    full = float(_RULES[kind].SECONDS)  # what a search may cost, until it is known
    theirs = Search.objects.filter(
        Q(created_at__gte=now - LATELY) | Q(due_at__isnull=False),
        kind=kind,
        player__in=undone.values("player"),
    )
    asked = dict(theirs.values_list("player").annotate(total=Sum(Coalesce("seconds", full))))
    ready = [
        search
        for search in due
        if running[search.address] < (2 if asked.get(search.player_id, 0) < 2 * full else 1)
    ]
    ready.sort(key=lambda search: (waiting[search.address], asked.get(search.player_id, 0)))
    return [search.pk for search in ready]
