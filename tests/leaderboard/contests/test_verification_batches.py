"""Claims are checked in batches, and each still gets its own verdict."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from leaderboard.contests import verification_batches
from leaderboard.contests.jobs import verify_attempts
from leaderboard.dailies.solutions import TO_JUDGE
from leaderboard.models import Attempt
from solitaire.accounts.models import Notice
from tests.support.contests import DAY, USK, board, give_up, sweep, win
from tests.support.deals import known_deal

pytestmark = pytest.mark.usefixtures("dailies")
LINE = known_deal("usk").line


def told(kind, field):
    notices = Notice.objects.values_list("player__username", "message")
    return sorted((name, said[kind][field]) for name, said in notices if said["type"] == kind)


def test_many_attempts_take_no_more_queries_than_one(visitor, settings):
    def queries_for(*names):
        for name in names:
            win(visitor().register(name))
        with CaptureQueriesContext(connection) as queries:
            verify_attempts()
        assert not Attempt.objects.exclude(state=Attempt.State.VERIFIED).exists()
        return len(queries)

    settings.FLAGS = True
    assert queries_for("ada") == queries_for("ben", "cyd", "dov", "eli")


def test_each_attempt_has_its_own_result_and_notice(ada, ben, cyd):
    win(ada, detours=1), win(ada, f"/dailies/{DAY}/klondike"), give_up(ben, after=3)
    Game.objects.filter(pk=win(cyd)["id"]).update(deadline="2030-03-14T11:00Z")
    sweep()
    hers = [("ada", moves) for moves in sorted([len(LINE) + 2, len(known_deal("klondike").line)])]
    assert told("attempt", "moves") == [*hers, ("ben", 3), ("cyd", None)]
    assert board(ada) == [(1, "ada"), (2, "ben")]


def test_each_solution_has_its_own_verdict_and_notice(ada, ben):
    give_up(ada), give_up(ben)
    for player, moves in (ada, LINE), (ben, LINE[:5]), (ada, LINE[:7]):
        player.post(f"{USK}/solutions", {"moves": moves})
    sweep()
    assert told("solution", "status") == [
        ("ada", "accepted"),
        ("ada", "rejected"),
        ("ben", "rejected"),
    ]
    assert board(ada, query="board=shortest") == [(1, "ada")]


def test_a_flood_waits_for_everyone_elses_first_and_a_batch_is_bounded(ada, ben, cyd, monkeypatch):
    monkeypatch.setattr(
        verification_batches, "MOVES_A_BATCH", 2 * (len(LINE) + verification_batches.OVERHEAD)
    )
    for player, count in (ada, 3), (ben, 1), (cyd, 1):
        give_up(player)
        for less in range(count):
            player.post(f"{USK}/solutions", {"moves": LINE[: len(LINE) - less]})
    names = []
    for batch in verification_batches.in_turns(TO_JUDGE, "daily", "moves", "player"):
        names.append([solution.player.username for solution in batch])
        TO_JUDGE.rows().filter(pk__in=[solution.pk for solution in batch]).delete()
    assert [len(batch) for batch in names] == [2, 1, 1, 1]
    assert sorted(names[0] + names[1]) == ["ada", "ben", "cyd"]
