"""Making the calls that a backlog's rows stand for, so that a slow receiver delays no other."""

import logging
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import timedelta
from functools import partial
from typing import Generic, TypeVar, cast

from django.db import connection, transaction
from django.db.models import F, Model, QuerySet, Window
from django.db.models.functions import RowNumber

from solitaire.concurrency.fair_queue import FairQueue, Turn
from solitaire.jobs import leases
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.models import Lease
from solitaire.jobs.registry import nudge

from .http_post import Outcome

logger = logging.getLogger(__name__)

M = TypeVar("M", bound=Model)

MINUTE, HOUR = 60, 3600
RETRY_AFTER = (5, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 24 * HOUR)


def retry_delay(earlier_tries: int) -> timedelta | None:
    """The wait after a try that has failed. None if it was the last."""
    delays = RETRY_AFTER[earlier_tries:]
    return timedelta(seconds=delays[0]) if delays else None


class Calls(Generic[M]):
    """Each call waits for its receiver on a thread of its own.

    The backlog is leased by receiver, and its rows have `due_at` and `created_at`. `record` is
    given each row and its outcome, in a transaction.
    """

    def __init__(self, backlog: Backlog[M], record: Callable[[M, Outcome], None]) -> None:
        self._backlog, self._record = backlog, record
        self._turns = FairQueue(in_all=32, for_each=16)

    @property
    def room(self) -> int:
        return int(self._turns.in_all - self._turns.running)

    def oldest_of_each(self, rows: QuerySet[M]) -> QuerySet[M]:
        """A receiver takes one call at a time."""
        receiver = F(self._backlog.leased_by)
        place = Window(RowNumber(), partition_by=receiver, order_by=("due_at", "created_at"))
        return cast(QuerySet[M], rows.annotate(place=place).filter(place=1))

    def start(
        self,
        row: M,
        call: Callable[[], Outcome],
        *,
        may_be_slow: bool,
        is_allowed: Callable[[], bool] = lambda: True,
    ) -> None:
        """If there is room. Calls that `may_be_slow` have half of it between them."""
        key = "slow" if may_be_slow else getattr(row, self._backlog.leased_by)
        if not (turn := self._turns.try_turn(key)):
            return
        with ExitStack() as unless_started:
            unless_started.callback(turn.close)
            if not (lease := self._backlog.claim(row)):
                return
            if not is_allowed():
                leases.release(lease)
                return
            unless_started.pop_all()
        _in_background(partial(self._make, row, call, turn, lease))

    def _make(self, row: M, call: Callable[[], Outcome], turn: Turn, lease: Lease) -> None:
        """If this fails, the lease is left to lapse, so the receiver is not called at once."""
        with closing(turn):
            outcome = call()  # before any query, so that it holds no connection meanwhile
            with transaction.atomic():
                self._record(row, outcome)
        leases.release(lease)
        nudge(self._backlog)


def _in_background(work: Callable[[], None]) -> None:
    """The process does not wait for it as it ends: the call is a row, and is found again."""

    def run() -> None:
        with closing(connection):
            try:
                work()
            except Exception:
                logger.exception("A call to another server was interrupted, and will be made again")

    threading.Thread(target=run, name="call", daemon=True).start()
