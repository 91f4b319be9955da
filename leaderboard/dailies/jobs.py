from leaderboard.contests.claims import in_turns
from leaderboard.contests.finalisation import TO_FINALISE
from solitaire.jobs.registry import job, nudge

from .days import drop_unwanted_dailies, schedule_dailies
from .solutions import TO_JUDGE
from .verification import judge


@job("leaderboard.tasks.schedule_dailies")
def keep_the_week_scheduled() -> None:
    schedule_dailies()
    drop_unwanted_dailies()


@job("leaderboard.tasks.judge", TO_JUDGE, gathers=2)
def judge_solutions() -> None:
    if TO_JUDGE.each_batch(in_turns(TO_JUDGE, "daily", "moves", "daily__deal", "player"), judge):
        nudge(TO_FINALISE)
