"""Dailies and races, for tests that run in this process on the `clock` fixture's day."""

from leaderboard.ratings.jobs import replay_bouts
from solitaire.jobs.models import Failure
from solitaire.jobs.registry import JOBS, QUICK
from tests.support.deals import known_deal

DAY = "2030-03-14"
USK = f"/dailies/{DAY}/usk"


def sweep():
    """Every quick job and the ratings, often enough to stand in for nudges. None may fail."""
    run_jobs()
    assert not Failure.objects.exists()


def run_jobs():
    for job in JOBS * 3:
        if (job.queue == QUICK and job.every is None) or job is replay_bouts:
            job()


def win(player, daily=USK, *, detours=0):
    """Win the attempt in par, plus two moves for each detour."""
    line = known_deal(daily.rpartition("/")[2]).line
    game = player.post(f"{daily}/attempt")
    return player.move(game, *[line[0], "undo"] * detours, *line)


def give_up(player, daily=USK, *, after=0):
    line = known_deal(daily.rpartition("/")[2]).line
    return player.move(player.post(f"{daily}/attempt"), *line[:after], "resign")


def board(viewer, daily=USK, query=""):
    """A whole board, as (rank, player) pairs."""
    return [(row["rank"], row["player"]) for row in viewer.every(f"{daily}/leaderboard?{query}")]


def season_of(club, organiser, **terms):
    terms = {"name": 'Spring, "ünï"', "first_day": DAY, "last_day": "2030-03-20"} | terms
    return "/seasons/" + organiser.post(f"{club}/seasons", terms, 201)["id"]
