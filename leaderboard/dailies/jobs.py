from leaderboard.contests.finalisation import TO_FINALISE
from leaderboard.contests.verification import TO_VERIFY
from leaderboard.contests.verification_batches import in_turns
from solitaire.accounts.job_notifications import DETAILS
from solitaire.jobs.registry import job, nudge

from .days import drop_unwanted_dailies, schedule_dailies
from .documents import why_rejected
from .solutions import TO_JUDGE
from .verification import judge

RUSH = 10  # solutions that are waiting
GIVES_WAY_FOR = 10  # seconds

DETAILS["solution"] = lambda solution: why_rejected(solution["detail"])


@job()
def keep_the_week_scheduled() -> None:
    schedule_dailies()
    drop_unwanted_dailies()


@job(TO_JUDGE, gathers=2)
def judge_solutions() -> None:
    if _gives_way():
        judge_solutions.nudge()
    elif TO_JUDGE.each_batch(in_turns(TO_JUDGE, "daily", "moves", "daily__deal", "player"), judge):
        nudge(TO_FINALISE)


def _gives_way() -> bool:
    """In a rush of wins, attempts go first: their players are watching for their ranks."""
    return (
        TO_JUDGE.due()[RUSH:].exists()
        and TO_VERIFY.due().exists()
        and TO_JUDGE.longest_wait() < GIVES_WAY_FOR
    )
