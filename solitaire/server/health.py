"""Answers for container health checks and load balancers."""

import logging
import threading
import time
from dataclasses import dataclass

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from redis import Redis, RedisError

from solitaire.api.errors import problem_response
from solitaire.api.problems import Unavailable
from solitaire.jobs.models import Failure
from solitaire.jobs.registry import backlogs

from . import write_check

logger = logging.getLogger(__name__)

# In seconds.
FRESH_FOR = 1  # a finding is given to everyone who asks
SLOW_AFTER = 3  # nobody waits longer for an examination
STUCK_AFTER = 20  # by when a move would have given up too
OVERDUE_AFTER = 60  # for pending work


@dataclass(frozen=True)
class Finding:
    """Anyone may read its causes."""

    takes_moves: bool
    causes: tuple[str, ...] = ()


def healthz(request: HttpRequest) -> JsonResponse:
    """The process is serving."""
    return JsonResponse({"status": "ok"})


def readyz(request: HttpRequest) -> JsonResponse:
    """200 while it can take moves. They need the database, but neither Redis nor a worker."""
    finding = _examiner.finding()
    if not finding.takes_moves:
        return problem_response(Unavailable(" ".join(finding.causes), retry_after=2))
    if finding.causes:
        logger.warning("Degraded: %s", " ".join(finding.causes))
        return JsonResponse({"status": "degraded", "causes": finding.causes})
    return JsonResponse({"status": "ok"})


def examine() -> Finding:
    try:
        write_check.try_a_write()
        waits = {backlog.name: backlog.longest_wait() for backlog in backlogs()}
        dead_letters = Failure.objects.filter(retry_at=None).count()
    except (Error, OSError) as error:
        logger.warning("The database cannot take a write: %s", error)
        return Finding(False, (write_check.explain(error),))
    causes = [
        f"The oldest pending {job} has waited {seconds:.0f} seconds."
        for job, seconds in waits.items()
        if seconds > OVERDUE_AFTER
    ]
    if dead_letters:
        causes.append(f"Dead letters, which are pending rows that kept failing: {dead_letters}.")
    if trouble := redis_trouble():
        logger.warning("Redis does not answer: %s", trouble)
        causes.append("Redis is not answering.")
    return Finding(True, tuple(causes))


def redis_trouble() -> str | None:
    if not settings.REDIS_URL:
        return None
    try:
        with Redis.from_url(
            settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1
        ) as redis:
            redis.ping()
    except RedisError as error:
        return str(error)
    return None


class Examiner:
    """One examination at a time however many ask, on a thread that they need not wait for."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._thread = threading.Thread()
        self._began = self._ended = float("-inf")
        self._latest = Finding(True)

    def finding(self) -> Finding:
        with self._lock:
            if not self._thread.is_alive() and time.monotonic() - self._ended > FRESH_FOR:
                self._began = time.monotonic()
                self._thread = threading.Thread(target=self._run, name="examiner", daemon=True)
                self._thread.start()
            thread, taken = self._thread, time.monotonic() - self._began
        thread.join(max(0, SLOW_AFTER - taken))
        if not thread.is_alive() or not self._latest.takes_moves:
            return self._latest
        if taken > STUCK_AFTER:
            return Finding(False, ("The database is not answering.",))
        return Finding(True, ("The database is busy.",))

    def _run(self) -> None:
        try:
            self._latest = examine()
        except Exception:
            logger.exception("The examination failed")
            self._latest = Finding(False, ("Something went wrong on the server.",))
        finally:
            self._ended = time.monotonic()
            connection.close()


_examiner = Examiner()
