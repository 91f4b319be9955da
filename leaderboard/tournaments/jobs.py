from functools import partial

from leaderboard.contests.finalisation import TO_FINALISE
from solitaire.jobs.backlogs import stopping
from solitaire.jobs.registry import SOLVER, job, nudge

from .members import TO_FOLLOW, follow_clubs
from .models import Tournament
from .standings import TO_SCORE, write_scores
from .verdicts import TO_SOLVE, solve_next

BATCH = 200


@job("leaderboard.tasks.score_tournaments", TO_SCORE)
def score_tournaments() -> None:
    while behind := list(Tournament.objects.filter(pk__in=TO_SCORE.due().values("tournament"))):
        for tournament in behind:
            if batch := list(TO_SCORE.due().filter(tournament=tournament)[:BATCH]):
                TO_SCORE.together(batch, partial(write_scores, tournament))
        nudge(TO_FINALISE)
        if stopping.is_set():
            return


@job("leaderboard.tasks.follow_clubs", TO_FOLLOW)
def follow_the_clubs() -> None:
    follow_clubs()


@job("leaderboard.tasks.solve_chosen_deals", TO_SOLVE, queue=SOLVER)
def solve_chosen_deals() -> None:
    if solve_next():
        nudge(TO_SOLVE)
