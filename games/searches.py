"""Working through the hints and analyses that wait for the solver."""

import logging
import threading
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from solitaire.accounts.notices import notify

from . import analysis, child, hints
from .models import Search

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)  # after which a search whose worker died is taken up again
MAX_TRIES = 3

# Searches at once in one worker. The limits keep its other threads free: an analysis never holds
# up a hint, and neither holds up a verification.
_SEATS = {Search.Kind.HINT: threading.Semaphore(2), Search.Kind.ANALYSIS: threading.Semaphore(1)}


def run_searches() -> None:
    for kind, seats in _SEATS.items():
        if seats.acquire(blocking=False):
            try:
                _run_all(kind)
            except child.NoAnswer as error:
                logger.warning("A search will be tried again: %s", error)
            finally:
                seats.release()


def _run_all(kind: Search.Kind) -> None:
    rules = hints if kind == Search.Kind.HINT else analysis
    while search := _claim(kind):
        unanswered = Search.objects.filter(pk=search.pk, due_at__isnull=False)
        try:
            answer = rules.search(search) if search.tries <= MAX_TRIES else None
        except child.NoAnswer:
            unanswered.update(due_at=timezone.now())
            raise
        with transaction.atomic():
            if unanswered.update(due_at=None):
                search.result = rules.result(search, answer)
                search.save(update_fields=["result"])
                notify(search.player_id, search.kind, rules.document(search))


def _claim(kind: Search.Kind) -> Search | None:
    now = timezone.now()
    due = Search.objects.filter(kind=kind, due_at__lte=now)
    for pk in due.order_by("due_at").values_list("pk", flat=True)[:10]:
        if due.filter(pk=pk).update(due_at=now + LEASE, tries=F("tries") + 1):
            return Search.objects.select_related("game__deal").get(pk=pk)
    return None
