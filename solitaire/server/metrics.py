"""Prometheus metrics: this process's own counts, and the backlog that the database shows."""

import logging
from collections.abc import Iterator
from datetime import timedelta
from itertools import count

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric

from leaderboard.dailies.days import daily_variants
from leaderboard.dailies.midnights import today
from leaderboard.models import Daily
from solitaire.api.errors import problem_response
from solitaire.api.problems import NotFound, Unauthenticated
from solitaire.jobs.registry import backlogs

logger = logging.getLogger(__name__)


def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return problem_response(NotFound("Metrics are off until SOLITAIRE_METRICS_TOKEN is set"))
    given = request.headers.get("Authorization", "")
    if not constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}"):
        return problem_response(Unauthenticated("Send Authorization: Bearer, with the token"))
    body = generate_latest() + generate_latest(FromTheDatabase())
    return HttpResponse(body, content_type=CONTENT_TYPE_LATEST)


class FromTheDatabase:
    def collect(self) -> Iterator[Metric]:
        try:
            found = [*_backlogs(), _dailies_ready()]
        except (OperationalError, InterfaceError) as error:
            logger.warning("The database did not answer: %s", error)
            found = []
        yield from found
        yield GaugeMetricFamily("solitaire_database_up", "1 if it answered.", int(bool(found)))


def _backlogs() -> list[Metric]:
    oldest = GaugeMetricFamily(
        "solitaire_oldest_pending_job_seconds", "How long work has waited.", labels=["job"]
    )
    dead_letters = GaugeMetricFamily(
        "solitaire_set_aside_rows", "Pending rows that kept failing.", labels=["job"]
    )
    for backlog in backlogs():
        if backlog.since:
            oldest.add_metric([backlog.name], backlog.longest_wait())
        dead_letters.add_metric([backlog.name], backlog.failures().filter(retry_at=None).count())
    return [oldest, dead_letters]


def _dailies_ready() -> Metric:
    gauge = GaugeMetricFamily(
        "solitaire_dailies_ready_days",
        "Days in a row, from today, with a deal.",
        labels=["variant"],
    )
    first = today()
    dealt = set(
        Daily.objects.filter(day__gte=first).exclude(deal=None).values_list("variant", "day")
    )
    for variant in daily_variants():
        days = next(n for n in count() if (variant, first + timedelta(days=n)) not in dealt)
        gauge.add_metric([variant], days)
    return gauge
