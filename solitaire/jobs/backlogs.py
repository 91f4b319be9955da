"""A job's pending rows. One that fails is retried, and the rows behind it go on."""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Generic, TypeVar

from django.db import InterfaceError, OperationalError
from django.db.models import CharField, Exists, Min, Model, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Cast, Concat
from django.utils import timezone

from . import leases
from .models import Failure, Lease

logger = logging.getLogger(__name__)

M = TypeVar("M", bound=Model)

RETRY_AFTER = (5, 20, 80, 320)  # seconds after each failure. The next makes it a dead letter.

stopping = threading.Event()  # set as the process ends, which then waits for no more rows


@dataclass(frozen=True)
class Backlog(Generic[M]):
    name: str  # in metrics, /readyz and the admin
    rows: Callable[[], QuerySet[M]]  # all that are pending
    since: str = ""  # the field that says since when, if there is one
    lease: float = 0  # the seconds for which a worker may `claim` a row, if its work is slow
    leased_by: str = "pk"  # rows that are equal in this field share one lease

    def due(self) -> QuerySet[M]:
        """The rows to work on now."""
        resting = Q(retry_at=None) | Q(retry_at__gt=timezone.now())
        rows = self.rows().exclude(self._has_failure("pk", resting))
        return rows.exclude(self._is_leased()) if self.lease else rows

    def claimed(self) -> QuerySet[M]:
        return self.rows().filter(self._is_leased())

    def claim(self, row: M) -> Lease | None:
        """None if another worker has the row, or has just done it. The caller releases it."""
        lease = leases.take(f"{self.name} {getattr(row, self.leased_by)}", self.lease)
        if lease and not self.rows().filter(pk=row.pk).exists():
            leases.release(lease)
            return None
        return lease

    def waiting(self) -> QuerySet[M]:
        """The rows that will be worked on, now or later."""
        return self.rows().exclude(self.is_dead_letter("pk"))

    def is_dead_letter(self, field: str) -> Exists:
        """A condition on any query whose `field` holds the key of one of these rows."""
        return self._has_failure(field, Q(retry_at=None))

    def longest_wait(self) -> float:
        oldest = self.waiting().aggregate(at=Min(self.since))["at"] if self.since else None
        return (timezone.now() - oldest).total_seconds() if oldest else 0

    def failures(self) -> QuerySet[Failure]:
        return Failure.objects.filter(backlog=self.name)

    def forget_old_failures(self) -> None:
        """Of rows that have since been done, or deleted, by something other than their job."""
        keys = self.rows().annotate(key=Cast("pk", CharField())).values("key")
        self.failures().exclude(row__in=keys).delete()

    def each(self, rows: Iterable[M], work: Callable[[M], object]) -> int:
        """Returns how many rows it has tried."""
        return self.each_batch(([row] for row in rows), lambda alone: work(alone[0]))

    def each_batch(
        self, batches: Iterable[Sequence[M]], work: Callable[[Sequence[M]], object]
    ) -> int:
        tried = 0
        for rows in batches:
            self.together(rows, work)
            tried += len(rows)
            if stopping.is_set():
                break
        return tried

    def together(self, rows: Sequence[M], work: Callable[[Sequence[M]], object]) -> None:
        """Work on a batch, all or nothing. If it fails, it is halved until the fault is found."""
        try:
            work(rows)
        except (OperationalError, InterfaceError):
            raise  # the database is away or busy, which is no row's fault
        except Exception as error:
            if half := len(rows) // 2:
                self.together(rows[:half], work)
                self.together(rows[half:], work)
            elif not stopping.is_set():
                self._put_off(rows[0], error)
        else:
            self.failures().filter(row__in=[str(row.pk) for row in rows]).delete()

    def _put_off(self, row: M, error: Exception) -> None:
        failure, _ = Failure.objects.get_or_create(
            backlog=self.name, row=str(row.pk), defaults={"retry_at": timezone.now()}
        )
        delays = RETRY_AFTER[failure.tries :]
        failure.retry_at = timezone.now() + timedelta(seconds=delays[0]) if delays else None
        failure.tries += 1
        failure.error = type(error).__name__[:100]
        failure.save()
        fate = "will be tried again" if delays else "is now a dead letter"
        logger.error("The %s failed, and %s", failure, fate, exc_info=error)

    def _has_failure(self, field: str, condition: Q) -> Exists:
        return Exists(self.failures().filter(condition, row=Cast(OuterRef(field), CharField())))

    def _is_leased(self) -> Exists:
        name = Concat(Value(f"{self.name} "), Cast(OuterRef(self.leased_by), CharField()))
        return Exists(Lease.objects.filter(name=name, until__gt=timezone.now()))
