"""A change to a player leaves work only for what it changes."""

from datetime import timedelta

import pytest

from leaderboard.boards.jobs import rank_pending
from leaderboard.models import Bout, Rerank, Row
from leaderboard.seasons.standings import TO_COMPUTE
from solitaire.accounts.models import Player
from solitaire.accounts.name_claims import rename
from solitaire.accounts.players import delete_account, set_banned
from tests.support.contests import board, give_up, season_of, sweep, win
from tests.support.duels import live_duel

pytestmark = pytest.mark.usefixtures("dailies")


def test_a_new_name_or_a_deletion_leaves_the_past_alone(
    ada, ben, clock, django_capture_on_commit_callbacks
):
    give_up(ada), live_duel(ada, ben, clock)
    clock.shift(timedelta(days=1))
    sweep()
    player = Player.objects.get(username="ada")
    for change in lambda: rename(player, "adele"), lambda: delete_account(player):
        drawn = Row.objects.earliest("pk").board.version
        with django_capture_on_commit_callbacks(execute=True):
            change()
        assert Row.objects.earliest("pk").board.version > drawn
        assert not Rerank.objects.exists()
        assert not Bout.objects.get().stale
        assert board(ben) == [(1, player.username)]


def test_a_ban_costs_a_final_daily_few_queries(ada, clock, django_assert_max_num_queries):
    win(ada)
    clock.shift(timedelta(days=1))
    sweep()
    set_banned(Player.objects.get(username="ada"), True)
    with django_assert_max_num_queries(21):
        rank_pending()
    assert not Row.objects.exists()


def test_a_ban_leaves_the_seasons_of_other_clubs_alone(club, ada, ben, cyd, clock):
    own = season_of(club, ada)
    season_of("/clubs/" + cyd.post("/clubs", {"name": "Others"})["id"], cyd)
    give_up(ben), give_up(cyd)
    clock.shift(timedelta(days=1))
    sweep()
    set_banned(Player.objects.get(username="ben"), True)
    rank_pending()
    assert {f"/seasons/{each.pk}" for each in TO_COMPUTE.rows()} == {own, "/seasons/2030-03"}
