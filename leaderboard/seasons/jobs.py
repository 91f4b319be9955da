from django.db.models import Exists, OuterRef

from leaderboard.boards.kinds import TO_RANK
from solitaire.jobs.registry import job

from .models import Season
from .standings import TO_COMPUTE, write_table


@job("leaderboard.tasks.compute_seasons", TO_COMPUTE)
def compute_seasons() -> None:
    TO_COMPUTE.each(iter(_next_season, None), write_table)


def _next_season() -> Season | None:
    """The latest first. One whose final boards are being written again waits for them all, or it
    would be added up once for each."""
    unranked = TO_RANK.due().filter(
        contest__finalised_at__isnull=False,
        contest__daily__day__gte=OuterRef("first_day"),
        contest__daily__day__lte=OuterRef("last_day"),
    )
    return TO_COMPUTE.due().exclude(Exists(unranked)).order_by("-last_day", "pk").first()
