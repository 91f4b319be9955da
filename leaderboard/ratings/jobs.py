from solitaire.jobs.backlogs import stopping
from solitaire.jobs.registry import job

from .bouts import BATCH, TO_RATE, rate


@job("leaderboard.tasks.rate", TO_RATE)
def rate_bouts() -> None:
    while not stopping.is_set() and (batch := list(TO_RATE.due().order_by("ended_at")[:BATCH])):
        TO_RATE.together(batch, rate)
