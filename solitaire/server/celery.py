"""The Celery app: `celery -A solitaire.server.celery worker`, and `… beat`."""

import os
from typing import Any

from celery import Celery, signals
from kombu import Queue

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire.server.settings")

SWEEP_EVERY, TIDY_EVERY = 5, 600  # seconds

app = Celery("solitaire")
app.set_default()  # for every thread, not only this one
app.config_from_object("django.conf:settings", namespace="CELERY")
app.conf.update(
    task_queues=[Queue("celery"), Queue("solver", routing_key="solver")],
    task_routes={
        "games.tasks.run_searches": {"queue": "solver"},
        "leaderboard.tasks.mine": {"queue": "solver"},
    },
    task_ignore_result=True,
    task_publish_retry=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    worker_hijack_root_logger=False,
    worker_redirect_stdouts=False,
    # The schedule needs no file: every job catches up by itself.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        "sweep": {
            "task": "leaderboard.tasks.sweep",
            "schedule": SWEEP_EVERY,
            "options": {"expires": 2 * SWEEP_EVERY},
        },
        "tidy": {"task": "solitaire.accounts.tasks.tidy", "schedule": TIDY_EVERY},
    },
)
app.autodiscover_tasks()


@signals.worker_shutting_down.connect
def end_searches(**kwargs: Any) -> None:
    from games import child

    child.stop_all()
