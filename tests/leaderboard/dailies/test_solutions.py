from contextlib import suppress
from datetime import timedelta
from functools import partial
from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import call_command

from games.models import Game
from leaderboard.contests.attempts import disqualify
from leaderboard.contests.jobs import verify_attempts
from leaderboard.dailies import jobs
from leaderboard.dailies.solutions import disqualify_solution
from leaderboard.dailies.verification import winning_log
from leaderboard.models import Attempt, Daily, Solution
from solitaire.engine import VARIANTS, RuleError, deal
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


def varied(line):
    """The same win, with two neighbouring moves swapped."""
    opening = Daily.objects.get(path=USK[1:]).opening
    for at in range(len(line) - 1):
        swapped = [*line[:at], line[at + 1], line[at], *line[at + 2 :]]
        with suppress(RuleError):
            winning_log(Solution(player_id=0, line=" ".join(swapped)), opening)
            if swapped != list(line):
                return swapped
    raise AssertionError("No two moves can be swapped")


@pytest.mark.long
@pytest.mark.parametrize("struck_out", ["attempt", "solution"])
def test_no_variation_of_a_disqualified_line_gets_back_on_the_board(ada, struck_out):
    if struck_out == "attempt":
        win(ada)
        rule = partial(disqualify, Attempt.objects.get())
    else:
        give_up(ada)
        ada.post(f"{USK}/solutions", {"moves": LINE})
        rule = partial(disqualify_solution, Solution.objects.get())
    sweep()
    rule(True)
    again = ada.post(f"{USK}/solutions", {"moves": varied(LINE)})
    sweep()
    assert ada.get(f"/solutions/{again['id']}")["status"] == "accepted"
    assert board(ada, query="board=shortest") == []
    call_command("audit")
    rule(False)
    sweep()
    assert board(ada, query="board=shortest") == [(1, "ada")]


def test_the_win_of_an_attempt_outlasts_a_disqualified_solution(ada):
    win(ada)
    sent = ada.post(f"{USK}/solutions", {"moves": varied(LINE)})
    sweep()
    disqualify_solution(Solution.objects.get(pk=sent["id"]))
    sweep()
    assert board(ada, query="board=shortest") == [(1, "ada")]


def test_an_upgrade_keeps_a_final_board_and_brings_an_open_one_up_to_date(ada, clock):
    following = "/dailies/2030-03-15/usk"
    win(ada)
    clock.shift(timedelta(days=1))
    sweep()
    win(ada, following)
    sweep()
    Attempt.objects.update(flags=["rehearsed"])  # which once left the shortest board alone
    migration = import_module("leaderboard.migrations.0011_fair_solutions_newcomers_and_labels")
    migration.keep_final_boards_and_rank_the_rest(apps, None)
    sweep()
    assert board(ada, following, "board=shortest") == []
    call_command("rebuild")
    assert board(ada, query="board=shortest") == [(1, "ada")]
    disqualify(Attempt.objects.get(contest__path=USK[1:]))
    sweep()
    assert board(ada, query="board=shortest") == []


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


def test_a_rejection_counts_no_cards_where_a_win_may_leave_some():
    with pytest.raises(RuleError, match="they leave cards on the tableau"):
        winning_log(Solution(line="deal"), deal(VARIANTS["golf"], "1"))
