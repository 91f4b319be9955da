"""One row that a job cannot do stops neither the rows behind it nor its contest."""

from datetime import timedelta
from itertools import pairwise

import pytest
from django.db import OperationalError
from django.utils import timezone

from games.log import cache, store
from games.log.events import Entry
from games.models import Game
from leaderboard.boards import jobs as board_jobs
from leaderboard.contests import verification
from leaderboard.models import Attempt
from solitaire.accounts.models import Player
from solitaire.jobs import registry
from solitaire.jobs.backlogs import RETRY_AFTER
from solitaire.jobs.models import Failure
from solitaire.server.health import examine
from tests.support.contests import USK, board, give_up, run_jobs, win

pytestmark = pytest.mark.usefixtures("dailies")


@pytest.fixture
def replays_of_ada(monkeypatch):
    """Each raises, and its time is noted."""
    times, replayed = [], verification.replayed

    def replay(attempt, *log):
        if attempt.player.username == "ada":
            times.append(timezone.now())
            raise KeyError("9H")
        return replayed(attempt, *log)

    monkeypatch.setattr(verification, "replayed", replay)
    return times


def outlast_every_retry(clock):
    run_jobs()
    for delay in RETRY_AFTER:
        for seconds in delay - 1, 1:
            clock.shift(seconds)
            run_jobs()


def with_an_illegal_move(player):
    game = Game.objects.get(pk=player.post(f"{USK}/attempt")["id"])
    store.insert(game, [Entry(1, "moved", timezone.now(), "t1-t2x40")])
    cache.forget_all()
    return game


@pytest.mark.long
def test_a_failing_row_is_retried_and_then_a_dead_letter(replays_of_ada, ada, ben, clock):
    win(ada)
    win(ben)
    outlast_every_retry(clock)
    assert board(ben) == [(1, "ben")]
    clock.shift(timedelta(days=1))
    run_jobs()
    waits = [(b - a).seconds for a, b in pairwise(sorted(set(replays_of_ada)))]
    assert waits == list(RETRY_AFTER)
    assert ben.get(USK)["status"] == "final"


@pytest.mark.long
def test_the_admin_and_a_metric_show_it_until_it_is_tried_again(
    replays_of_ada, ada, clock, client, settings, monkeypatch
):
    def metrics():
        return client.get("/metrics", headers={"Authorization": "Bearer token"}).text

    settings.METRICS_TOKEN = "token"
    win(ada)
    outlast_every_retry(clock)
    assert 'solitaire_set_aside_rows{job="attempt"} 1.0' in metrics()
    assert 'solitaire_oldest_pending_job_seconds{job="attempt"} 0.0' in metrics()
    assert "kept failing: 1" in examine().causes[0]
    client.force_login(Player.objects.create(username="host", is_staff=True, is_superuser=True))
    page = client.get("/admin/jobs/failure/").text
    assert "KeyError" in page
    assert "9H" not in page

    monkeypatch.undo()
    chosen = {"action": "try_again", "_selected_action": Failure.objects.get().pk}
    client.post("/admin/jobs/failure/", chosen)
    run_jobs()
    assert board(ada) == [(1, "ada")]
    assert 'solitaire_set_aside_rows{job="attempt"} 0.0' in metrics()


def test_a_log_with_a_refused_move_is_rejected(ada, ben, clock):
    game = with_an_illegal_move(ada)
    Game.objects.filter(pk=game.pk).update(status="lost", seq=1, ended_at=timezone.now())
    Attempt.objects.update(state=Attempt.State.PENDING)
    give_up(ben)
    clock.shift(timedelta(days=1))
    run_jobs()
    assert Attempt.objects.get(game=game).state == Attempt.State.REJECTED
    assert (board(ben), ben.get(USK)["status"]) == ([(1, "ben")], "final")


@pytest.mark.long
def test_a_game_that_cannot_be_expired_does_not_keep_the_day_open(ada, ben, clock):
    with_an_illegal_move(ada)
    ben.post(f"{USK}/attempt")
    clock.shift(timedelta(days=1))
    outlast_every_retry(clock)
    assert (board(ben), ben.get(USK)["status"]) == ([(1, "ben")], "final")


def test_one_bad_row_in_a_batch_is_singled_out(ada, ben, monkeypatch):
    write_boards, her = board_jobs.write_boards, Player.objects.get(username="ada").pk

    def write(contest, players):
        write_boards(contest, players)
        assert her not in players

    monkeypatch.setattr(board_jobs, "write_boards", write)
    give_up(ada)
    give_up(ben)
    run_jobs()
    assert board(ben) == [(1, "ben")]
    assert Failure.objects.get().backlog == "ranking"


def test_an_outage_is_no_rows_fault(ada, monkeypatch):
    def away(*replayed):
        raise OperationalError

    monkeypatch.setattr(verification, "replayed", away)
    give_up(ada)
    with pytest.raises(OperationalError):
        run_jobs()
    assert not Failure.objects.exists()


def test_a_failure_is_forgotten_once_its_row_is_no_longer_pending(replays_of_ada, ada):
    give_up(ada)
    run_jobs()
    registry.sweep()
    assert Failure.objects.exists()
    Attempt.objects.update(state=Attempt.State.REJECTED)
    registry.sweep()
    assert not Failure.objects.exists()
