"""Asking for a Celery job. Jobs take no arguments: each works through its pending rows."""

from celery import current_app
from django.db import transaction

from .outbox import Outbox

# A nudge that waited this long has been overtaken by the sweep's.
EXPIRES = 30


def nudge(job: str) -> None:
    """Have this job run soon after the current transaction commits."""
    transaction.on_commit(lambda: _outbox.put(job, None))


def _send(jobs: dict[str, None]) -> None:
    for job in jobs:
        current_app.send_task(job, expires=EXPIRES, ignore_result=True)


_outbox = Outbox("nudges", _send, pause=0.1)
