"""Declaring a job. Its Celery task, its schedule, its nudge and its metrics follow from that."""

import logging
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from celery import current_app, shared_task
from django.core.exceptions import EmptyResultSet
from django.db import connection, transaction
from django.db.models import QuerySet

from solitaire.concurrency.fair_queue import FairQueue
from solitaire.live.outbox import Outbox

from . import leases
from .backlogs import Backlog
from .models import Failure

logger = logging.getLogger(__name__)

QUICK, SOLVER = "celery", "solver"  # the queues
NUDGE_EXPIRES = 30  # seconds, by when the sweep has overtaken it

K = TypeVar("K")
Rows = Callable[[], QuerySet[Any]]
Work = Callable[[], bool | None]  # True if it has left more to do, for which it is nudged


@dataclass(eq=False)
class Job:
    work: Work
    backlog: Backlog[Any] | None = None
    queue: str = QUICK
    every: float | None = None
    lease: float = 0
    when: Rows | None = None
    running: FairQueue = field(default_factory=lambda: FairQueue(in_all=1))
    asked: threading.Event = field(default_factory=threading.Event)
    nudges: Outbox["Job", None] = field(default_factory=lambda: _outbox)

    @property
    def name(self) -> str:
        return f"{self.work.__module__}.{self.work.__name__}"

    def __call__(self) -> None:
        with ExitStack() as held:
            if self.lease:
                if not (lease := leases.take(self.name, self.lease)):
                    return
                held.callback(leases.release, lease)
            has_more = self.work()
        if has_more:
            self.nudge()

    def run(self) -> None:
        """Work, unless enough threads are doing so. One of them will then go round again."""
        self.asked.set()
        while (asked := self._asked_for()) and (turn := self.running.try_turn()):
            with closing(turn):
                for each in asked:
                    each.asked.clear()
                    each()

    def _asked_for(self) -> list["Job"]:
        """Among this job and those that share its thread."""
        others = (job for job in JOBS if job.running is self.running and job is not self)
        return [job for job in (self, *others) if job.asked.is_set()]

    def nudge(self) -> None:
        """Have a worker run it, soon after the current transaction commits."""
        transaction.on_commit(lambda: self.nudges.put(self, None))


def _send(jobs: dict[Job, None]) -> None:
    for each in jobs:
        current_app.send_task(each.name, expires=NUDGE_EXPIRES, ignore_result=True)


_outbox: Outbox[Job, None] = Outbox("nudges", _send, pause=0.1)
_shared_thread = FairQueue(in_all=1)
JOBS: list[Job] = []


def job(
    backlog: Backlog[Any] | None = None,
    *,
    queue: str = QUICK,
    every: float | None = None,
    at_once: int = 1,
    shares_a_thread: bool = False,
    lease: float = 0,
    gathers: float = 0,
    when: Rows | None = None,
) -> Callable[[Work], Job]:
    """The sweep runs it, unless it has a period: `every` so many seconds. Running twice, or late,
    must do no harm. The sweep passes it over while its backlog is empty, or, if it has a `when`,
    while that query is.

    Each worker runs `at_once` copies at most. With a `lease`, one copy runs on the whole site, and
    is taken for dead after so many seconds. Each job that `shares_a_thread` takes turns with the
    others that do, so that together they cannot fill a worker.

    A job that `gathers` is nudged at once for a first row, and then only so many seconds apart
    while rows keep coming, so that it finds them in batches.
    """

    def declare(work: Work) -> Job:
        running = _shared_thread if shares_a_thread else FairQueue(in_all=at_once)
        new = Job(
            work, backlog, queue, every, lease, when or (backlog.rows if backlog else None), running
        )
        if gathers:
            new.nudges = Outbox("nudges", _send, pause=gathers)
        JOBS.append(new)

        @shared_task(name=new.name)
        def run() -> None:  # not the method itself: beat would want an argument for its `self`
            new.run()

        return new

    return declare


def nudge(backlog: Backlog[Any]) -> None:
    """Wake the job that was declared with this backlog. The sweep makes up for a lost nudge."""
    next(job for job in JOBS if job.backlog is backlog).nudge()


def backlogs() -> list[Backlog[Any]]:
    return [job.backlog for job in JOBS if job.backlog]


@job(every=5, at_once=3)
def sweep() -> None:
    """Do whatever the clock has made due, and whatever lost its nudge."""
    swept = [job for job in JOBS if job.every is None]
    queries: dict[object, QuerySet[Any]] = {job: job.when() for job in swept if job.when}
    found = _with_rows(queries | {Failure: Failure.objects.all()})
    failures = Failure.objects.values_list("backlog", flat=True).distinct()
    failing = set(failures if Failure in found else ())
    # Quick jobs first, since they may add to what the solver is wanted for.
    for each in sorted(swept, key=lambda job: job.queue != QUICK):
        try:
            if each.backlog and each.backlog.name in failing:
                each.backlog.forget_old_failures()
            if each.when and each not in found:
                continue
            if each.queue == QUICK:
                each.run()
            elif each.backlog is None or each.backlog.due().exists():
                each.nudge()
        except Exception:
            logger.exception("The sweep could not run %s", each.name)


def _with_rows(queries: Mapping[K, QuerySet[Any]]) -> set[K]:
    """The keys of those that are not empty, found by one statement."""
    compiled = {}
    for key, rows in queries.items():
        with suppress(EmptyResultSet):  # such as one that looks in an empty list
            compiled[key] = rows.values("pk").query.sql_with_params()
    columns = ", ".join(f"EXISTS ({sql})" for sql, _ in compiled.values())
    values = [value for _, values in compiled.values() for value in values]
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {columns}", values)
        return {key for key, exists in zip(compiled, cursor.fetchone(), strict=True) if exists}
