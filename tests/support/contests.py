"""Dailies and races, for tests that run in this process on the `clock` fixture's day."""

from leaderboard.tasks import SWEEP
from tests.support.deals import known_deal

DAY = "2030-03-14"
USK = f"/dailies/{DAY}/usk"


def sweep():
    """Every job, once. Unlike the real sweep, it lets an error through."""
    for step in SWEEP:
        step()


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
