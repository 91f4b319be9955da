"""The Celery app: `celery -A solitaire.server.celery worker`, and `… beat`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from celery import Celery, signals
from django.conf import settings
from kombu import Queue

from .environment import load_settings

if TYPE_CHECKING:
    from solitaire.jobs.registry import Job

load_settings()

app = Celery("solitaire")
app.set_default()  # for every thread, not only this one
app.config_from_object("django.conf:settings", namespace="CELERY")
app.conf.update(
    task_queues=[Queue("celery"), Queue("solver", routing_key="solver")],
    task_ignore_result=True,
    task_publish_retry=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_redirect_stdouts=False,
    # The schedule needs no file: every job catches up by itself.
    beat_scheduler="celery.beat:Scheduler",
)


def schedule(jobs: "list[Job]") -> None:
    """Route and schedule the jobs, once every feature has declared its own."""
    app.conf.task_routes = {job.name: {"queue": job.queue} for job in jobs}
    app.conf.beat_schedule = {
        job.name: {"task": job.name, "schedule": job.every, "options": {"expires": 2 * job.every}}
        for job in jobs
        if job.every
    }


@signals.setup_logging.connect
def keep_djangos_logging(**kwargs: Any) -> None:
    """Celery leaves logging alone if anything listens to this."""


@signals.celeryd_init.connect
def require_a_broker(**kwargs: Any) -> None:
    if not settings.REDIS_URL:
        sys.exit("solitaire: Set REDIS_URL: without it, a separate worker would hear of no jobs.")


@signals.heartbeat_sent.connect
@signals.after_task_publish.connect
def show_life(**kwargs: Any) -> None:
    """For health checks: a worker beats while it hears the broker, and beat sends a sweep."""
    if settings.HEARTBEAT_FILE:
        Path(settings.HEARTBEAT_FILE).touch()


@signals.worker_shutting_down.connect
def end_searches(**kwargs: Any) -> None:
    from solitaire.concurrency import child
    from solitaire.jobs.backlogs import stopping

    stopping.set()
    child.stop_all()
