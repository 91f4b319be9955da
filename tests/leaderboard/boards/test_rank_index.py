"""Totals and milestones stay right as rows come and go, without the board being counted again."""

import random
from itertools import pairwise

import pytest
from django.db.models import F
from django.utils import timezone

from games.models import Game
from leaderboard.boards import rank_index
from leaderboard.boards.reading import Table
from leaderboard.boards.writing import write_boards
from leaderboard.models import Board, Daily
from solitaire.accounts.models import Player
from tests.support.contests import USK

APART = 3


@pytest.fixture
def daily(dailies, monkeypatch):
    monkeypatch.setattr(rank_index, "ROWS_A_MILESTONE", APART)
    return Daily.objects.get(path=USK[1:])


def change(daily, players, dice):
    """Give these players a new result, which may be a tie, flagged or struck out."""
    for player in players:
        result = {
            "won": dice.random() < 0.8,
            "moves": dice.choice([90] * 10 + list(range(60, 120))),
            "flags": ["pace"] * (dice.random() < 0.2),
            "disqualified": dice.random() < 0.15,
        }
        new = {"division": "ranked", "state": "verified", "ended_at": timezone.now()}
        if not daily.attempts.filter(player=player).update(**result):
            daily.attempts.create(player=player, game=Game.objects.create(), **new, **result)
    write_boards(daily, [player.pk for player in players])


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
def test_ranks_stay_true_and_cheap_through_any_changes(daily, seed):
    dice, players = random.Random(seed), [Player.objects.create(username=str(n)) for n in range(70)]
    for _ in range(20):
        change(daily, dice.sample(players, dice.choice([1, 2, 20])), dice)
        assert all(map(rank_index.is_counted_right, daily.boards.all()))
    table = Table.of(daily.boards.get(name="fair"))
    scores = sorted(table.rows.values_list("score", flat=True))
    assert (table.total, table.set_aside) == (len(scores), table.board.rows.count() - len(scores))
    assert [table.rank_of(score) for score in scores] == [scores.index(s) + 1 for s in scores]
    for size in (0, 1, 5, 70):
        some = dice.sample(players, size)
        each = {player.pk: Table.of(table.board, player).mine() for player in some}
        assert table.standings_of(each.keys()) == {
            pk: {"rank": row["rank"], "moves": row["moves"]} for pk, row in each.items() if row
        }
    posts = [0, *(score for score, _ in table.milestones), rank_index.BEYOND_EVERY_SCORE]
    for since, until in pairwise(posts):
        between = [score for score in scores if since <= score < until]
        assert sum(score < between[-1] for score in between) < 2 * APART


@pytest.mark.parametrize(
    "wrong", [{"total": F("total") + 1}, {"set_aside": 99}, {"milestones": [[10**14, 1]]}]
)
def test_a_miscount_is_noticed_and_writing_the_board_afresh_mends_it(daily, wrong):
    change(daily, [Player.objects.create(username=str(n)) for n in range(9)], random.Random(1))
    Board.objects.filter(name="fair").update(**wrong)
    assert not rank_index.is_counted_right(daily.boards.get(name="fair"))
    write_boards(daily)
    assert rank_index.is_counted_right(daily.boards.get(name="fair"))
