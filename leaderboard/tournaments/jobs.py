from functools import partial

from leaderboard.contests.finalisation import TO_FINALISE
from solitaire.jobs.backlogs import stopping
from solitaire.jobs.registry import SOLVER, job, nudge

from .chosen_deals import SECONDS, TO_SOLVE, solve
from .club_sync import TO_FOLLOW, follow_club
from .models import Tournament
from .standings import TO_SCORE, write_scores

BATCH = 200


@job(TO_SCORE)
def score_tournaments() -> None:
    while behind := list(Tournament.objects.filter(pk__in=TO_SCORE.due().values("tournament"))):
        for tournament in behind:
            if batch := list(TO_SCORE.due().filter(tournament=tournament)[:BATCH]):
                TO_SCORE.together(batch, partial(write_scores, tournament))
        nudge(TO_FINALISE)
        if stopping.is_set():
            return


@job(TO_FOLLOW)
def follow_the_clubs() -> None:
    TO_FOLLOW.each(TO_FOLLOW.due(), follow_club)


@job(TO_SOLVE, queue=SOLVER, shares_a_thread=True, lease=6 * SECONDS)
def solve_chosen_deals() -> bool:
    """By round number, so that a long tournament holds up no other's first round."""
    return TO_SOLVE.each(TO_SOLVE.due().order_by("number", "due_at")[:1], solve) > 0
