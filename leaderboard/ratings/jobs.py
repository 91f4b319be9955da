from solitaire.jobs.backlogs import stopping
from solitaire.jobs.registry import SOLVER, job

from .updates import BATCH, TO_RATE, TO_REPLAY, rate, rate_from_the_first_change


@job(TO_RATE)
def rate_bouts() -> None:
    while not stopping.is_set() and (batch := list(TO_RATE.due().order_by("ended_at")[:BATCH])):
        TO_RATE.together(batch, rate)


@job(TO_REPLAY, queue=SOLVER, shares_a_thread=True)
def replay_bouts() -> bool:
    """One step at a time. A change to an old duel moves every rating that came after it."""
    earliest = TO_REPLAY.due().order_by("number")[:1]
    return TO_REPLAY.each(earliest, lambda bout: rate_from_the_first_change(bout.variant)) > 0
