"""A real Celery worker and beat on threads of the serving process."""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery.beat import EmbeddedService

from solitaire.concurrency import child
from solitaire.jobs.backlogs import stopping
from solitaire.jobs.registry import sweep

from .celery import app

THREADS = 11  # the solver's jobs take at most six and a backup one, which only wait for children


@contextmanager
def running_jobs() -> Iterator[None]:
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # `serve` has run them
    worker: Any = app.WorkController(
        pool_cls="threads",
        concurrency=THREADS,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    beat: Any = EmbeddedService(
        app, thread=True, max_interval=1, scheduler_cls=app.conf.beat_scheduler
    )
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    beat.start()
    sweep.nudge()
    try:
        yield
    finally:
        logging.disable(logging.WARNING)  # interrupted jobs are rows, and will be found again
        logging.getLogger("celery.worker").disabled = True  # so will one that arrives too late
        stopping.set()
        child.stop_all()
        beat.service.stop()  # without waiting: it may be trying to reach Redis
        worker.pool.stop()
