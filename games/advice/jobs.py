"""Working through the searches that wait for the solver."""

import threading
import time
from collections import Counter
from contextlib import closing
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, Sum
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext

from solitaire.accounts.job_notifications import DETAILS, notify
from solitaire.concurrency.fair_queue import FairQueue
from solitaire.jobs import leases
from solitaire.jobs.backlogs import stopping
from solitaire.jobs.models import Lease
from solitaire.jobs.registry import SOLVER, job, nudge

from . import analysis, hints, retry_puzzles
from .models import Search
from .queue import TO_SEARCH

MAX_TRIES = 2  # after which its player is told that the solver does not know
LATELY = timedelta(minutes=2)  # for which the time spent on a player counts against their turn

_RULES = {Search.Kind.HINT: hints, Search.Kind.ANALYSIS: analysis, Search.Kind.RETRY: retry_puzzles}

DETAILS[Search.Kind.HINT] = hints.in_words
DETAILS[Search.Kind.RETRY] = lambda retry: retry["detail"] and gettext(retry["detail"])

# Searches at once in one worker. The limits keep its other threads free: an analysis never holds
# up a hint, and neither holds up a verification.
_QUEUES = {
    (Search.Kind.HINT,): FairQueue(in_all=3),
    (Search.Kind.RETRY, Search.Kind.ANALYSIS): FairQueue(in_all=1),
}
_choosing = threading.Lock()


@job(TO_SEARCH, queue=SOLVER, at_once=4)
def run_searches() -> None:
    for kinds, queue in _QUEUES.items():
        if turn := queue.try_turn():
            with closing(turn):
                while sum(map(_run_next, kinds)):
                    pass


def _run_next(kind: Search.Kind) -> bool:
    if claimed := not stopping.is_set() and _claim(kind):
        search, lease = claimed
        nudge(TO_SEARCH)  # so that a free thread takes the next one meanwhile
        try:
            TO_SEARCH.each([search], _run)
        finally:
            leases.release(lease)
    return bool(claimed)


def _run(search: Search) -> None:
    rules, began = _RULES[Search.Kind(search.kind)], time.monotonic()
    unanswered = TO_SEARCH.rows().filter(pk=search.pk)
    unanswered.update(tries=search.tries + 1)
    answer = rules.search(search) if search.tries < MAX_TRIES else None
    with transaction.atomic():
        if unanswered.update(due_at=None, address="", seconds=time.monotonic() - began):
            if search.kind == Search.Kind.ANALYSIS:
                answer = analysis.result(search, answer)
            search.result = answer or {"verdict": "unknown"}
            search.save(update_fields=["result"])
            notify(search.kind, {search.player_id: rules.document(search)})


def _claim(kind: Search.Kind) -> tuple[Search, Lease] | None:
    with _choosing:
        for search in _most_deserving(kind):
            if lease := TO_SEARCH.claim(search):
                return search, lease
    return None


def _most_deserving(kind: Search.Kind) -> list[Search]:
    """The searches that may begin, in the order in which they should.

    An address has one search running, and a second only for a player who has asked for little. So
    a crowd of guests leaves room for other addresses, and for a neighbour at their own.
    """
    due = list(TO_SEARCH.due().filter(kind=kind).order_by("due_at"))
    running = Counter(TO_SEARCH.claimed().filter(kind=kind).values_list("address", flat=True))
    waiting = running + Counter(search.address for search in due)
    full = float(_RULES[kind].SECONDS)  # what a search may cost, until it is known
    theirs = Search.objects.filter(
        Q(created_at__gte=timezone.now() - LATELY) | Q(due_at__isnull=False),
        kind=kind,
        player__in=TO_SEARCH.rows().values("player"),
    )
    asked = dict(theirs.values_list("player").annotate(total=Sum(Coalesce("seconds", full))))
    ready = [
        search
        for search in due
        if running[search.address] < (2 if asked.get(search.player_id, 0) < 2 * full else 1)
    ]
    return sorted(ready, key=lambda each: (waiting[each.address], asked.get(each.player_id, 0)))
