"""How long pending work has waited, for metrics and for /readyz."""

from django.db.models import Min
from django.utils import timezone

from games.models import Search
from leaderboard.models import Attempt, Rerank, Solution


def longest_waits() -> dict[str, float]:
    """In seconds, for each kind of job."""
    pending = {
        "attempt": (Attempt.objects.filter(state=Attempt.State.PENDING), "game__ended_at"),
        "solution": (Solution.objects.filter(status=Solution.Status.PENDING), "created_at"),
        "ranking": (Rerank.objects.all(), "created_at"),
        "search": (Search.objects.filter(due_at__isnull=False), "created_at"),
    }
    oldest = {job: rows.aggregate(at=Min(since))["at"] for job, (rows, since) in pending.items()}
    return {job: (timezone.now() - at).total_seconds() if at else 0 for job, at in oldest.items()}
