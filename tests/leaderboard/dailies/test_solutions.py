import pytest

from games.models import Game
from leaderboard.contests.attempts import disqualify
from leaderboard.contests.jobs import verify_attempts
from leaderboard.dailies import jobs
from leaderboard.models import Attempt, Solution
from tests.support.contests import USK, board, give_up, sweep, win
from tests.support.deals import known_deal

pytestmark = pytest.mark.usefixtures("dailies")

LINE = known_deal("usk").line


def test_a_solution_is_pending_until_a_job_accepts_it(ada, ben):
    give_up(ada)
    solution = ada.post(f"{USK}/solutions", {"moves": LINE}, 202)
    assert solution["status"] == "pending"
    assert ada.post(f"{USK}/solutions", {"moves": " ".join(LINE).upper()}, 202) == solution
    sweep()
    accepted = ada.get(f"/solutions/{solution['id']}")
    assert accepted["status"] == "accepted"
    assert ada.every("/me/solutions") == [accepted]
    replay = ada.get(f"/games/{accepted['game']}")
    assert (replay["status"], replay["moves"], replay["sealed"]) == ("won", len(LINE), True)
    ben.get(f"/solutions/{solution['id']}", 404)


@pytest.mark.parametrize(
    ("moves", "index", "cause"),
    [
        (LINE[:-1], len(LINE) - 2, "do not win"),
        ([*LINE, "t1-f"], len(LINE), "over"),
        ([LINE[0], "undo", *LINE], 1, "leave out undo"),
        ([LINE[0], "t1-t1", "resign"], 1, "another pile"),
    ],
    ids=["short", "long", "command", "illegal"],
)
def test_a_rejection_names_the_first_wrong_move(ada, moves, index, cause):
    give_up(ada)
    ada.post(f"{USK}/solutions", {"moves": moves}, 202)
    sweep()
    (solution,) = ada.every("/me/solutions")
    assert (solution["status"], solution["index"], solution["game"]) == ("rejected", index, None)
    assert cause in solution["detail"]
    assert board(ada, query="board=shortest") == []


def test_bad_notation_is_refused_at_once(ada):
    give_up(ada)
    problem = ada.post(f"{USK}/solutions", {"moves": [LINE[0], "up"]}, 400)
    assert (problem["code"], problem["index"]) == ("bad_notation", 1)


def test_won_attempts_and_practice_enter_by_themselves_less_their_undone_moves(ada, ben):
    win(ada, detours=3)
    give_up(ben)
    ben.move(ben.post(f"{USK}/practice"), LINE[0], "undo", *LINE)
    sweep()
    rows = ada.every(f"{USK}/leaderboard?board=shortest")
    assert [(row["rank"], row["moves"]) for row in rows] == [(1, len(LINE))] * 2
    assert ada.get(f"{USK}/leaderboard")["me"]["moves"] == len(LINE) + 6


def test_an_attempt_on_other_cards_is_rejected(ada):
    give_up(ada)
    elsewhere = ada.move(ada.new_game(seed="4"), "resign")
    Attempt.objects.update(game=Game.objects.get(pk=elsewhere["id"]))
    sweep()
    assert (ada.get(USK)["attempt"]["state"], board(ada)) == ("rejected", [])


def test_an_attempt_that_is_disqualified_before_it_wins_is_on_no_board(ada):
    ada.post(f"{USK}/attempt")
    disqualify(Attempt.objects.get())
    win(ada)
    sweep()
    assert board(ada) == board(ada, query="board=shortest") == []
    disqualify(Attempt.objects.get(), False)
    sweep()
    assert board(ada) == board(ada, query="board=shortest") == [(1, "ada")]


def test_a_very_long_win_is_not_stored_twice(ada, monkeypatch):
    monkeypatch.setattr("leaderboard.dailies.verification.MAX_MOVES_A_REQUEST", len(LINE) - 1)
    game = win(ada)
    sweep()
    assert [(s["status"], s["game"]) for s in ada.every("/me/solutions")] == [
        ("accepted", game["id"])
    ]


@pytest.mark.parametrize("until", ["the attempts are verified", "they have waited enough"])
def test_in_a_rush_solutions_wait_for_attempts(until, ada, ben, cyd, clock, monkeypatch):
    monkeypatch.setattr(jobs, "RUSH", 1)
    pending = Solution.objects.filter(status="pending")
    win(ada)
    jobs.judge_solutions()
    assert pending.count() == 0
    win(ben)
    win(cyd)
    jobs.judge_solutions()
    assert pending.count() == 2
    if until == "the attempts are verified":
        verify_attempts()
    else:
        clock.shift(jobs.GIVES_WAY_FOR)
    jobs.judge_solutions()
    assert pending.count() == 0
