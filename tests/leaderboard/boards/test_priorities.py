"""A ban or a deletion leaves much to do for past days, and that holds up nothing of the present."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from leaderboard.boards import jobs
from leaderboard.contests.jobs import verify_attempts
from leaderboard.models import Season
from leaderboard.seasons.jobs import compute_seasons
from leaderboard.seasons.standings import TO_COMPUTE, seasons_changed
from solitaire.accounts.models import Player
from solitaire.accounts.players import set_banned
from tests.support.contests import board, sweep, win

pytestmark = pytest.mark.usefixtures("dailies")

CURRENT = "/dailies/2030-03-17/usk"


@pytest.fixture(autouse=True)
def banned_veteran(dailies, ada, clock):
    for _ in range(3):
        win(ada, f"/dailies/{timezone.now().date()}/usk")
        clock.shift(timedelta(days=1))
        sweep()
    set_banned(Player.objects.get(username="ada"), True)


@pytest.mark.long
def test_a_new_win_is_ranked_first_even_if_it_comes_in_the_middle(ben, cyd, monkeypatch):
    days, write_boards = [], jobs.write_boards

    def watched(contest, players):
        write_boards(contest, players)
        days.append(contest.day.day)
        if len(days) == 2:
            win(cyd, CURRENT), verify_attempts()

    win(ben, CURRENT), verify_attempts()
    monkeypatch.setattr(jobs, "write_boards", watched)
    jobs.rank_pending()
    assert days == [17, 16, 17, 15, 14]
    assert board(ben, CURRENT) == [(1, "ben"), (1, "cyd")]


@pytest.mark.long
def test_a_season_is_added_up_once_all_its_days_are_ranked_again(ben):
    seasons_changed(Season.objects.all())
    compute_seasons()
    assert TO_COMPUTE.due().exists()
    jobs.rank_pending()
    compute_seasons()
    assert ben.get("/seasons/2030-03/standings")["total"] == 0
    call_command("audit")
