from datetime import timedelta

import pytest

from games.models import PuzzleAnswer
from solitaire.solver.puzzles.shipped import retired_puzzles, shipped_puzzles
from tests.support.visitors import PASSWORD

FORKS = shipped_puzzles("lasker")
NEXT = "/puzzles/next?variant=lasker"


def deciding(question):
    return [move for move in question["legal"] if move not in question["waiting"]]


def answer(player, puzzle, *, rightly):
    right = [str(line[0]) for line in FORKS[puzzle["number"] - 1].questions[0].wins]
    move = next(move for move in deciding(puzzle) if (move in right) == rightly)
    return player.post(f"/puzzles/{puzzle['id']}/answer", {"move": move})


def test_a_puzzle_is_an_ordinary_position_and_its_line_wins_as_a_game(guest):
    puzzle = guest.get(NEXT)
    assert (puzzle["variant"], puzzle["number"], puzzle["difficulty"]) == ("lasker", 1, "easy")
    assert guest.get(f"/puzzles/{puzzle['id']}") == puzzle
    game = guest.new_game("lasker", layout=puzzle["piles"])
    assert game["legal"] == puzzle["legal"]
    outcome = answer(guest, puzzle, rightly=True)
    assert outcome["correct"] is True
    won = guest.move(game, *outcome["line"])
    assert (won["status"], won["piles"]) == ("won", outcome["frames"][-1]["piles"])


def test_only_a_first_answer_counts_towards_the_streak(guest):
    for streak in 1, 2:
        puzzle = guest.get(NEXT)
        assert answer(guest, puzzle, rightly=True)["streak"] == streak
    again = answer(guest, puzzle, rightly=False)
    assert (again["correct"], again["counted"], again["streak"]) == (False, False, 2)
    failed = guest.get(NEXT)
    assert answer(guest, failed, rightly=False)["streak"] == 0
    assert answer(guest, failed, rightly=True)["streak"] == 0
    record = guest.get("/me/puzzles")
    assert (record["streak"], record["best_streak"]) == (0, 2)
    assert {"variant": "lasker", "puzzles": len(FORKS), "tried": 3, "solved": 3} in record[
        "variants"
    ]


def test_puzzles_come_in_order_and_then_the_failed_ones_again(guest):
    for number in range(1, len(FORKS) + 1):
        puzzle = guest.get(NEXT)
        assert puzzle["number"] == number
        answer(guest, puzzle, rightly=number != 7)
    assert puzzle["difficulty"] == "expert"
    failed = guest.get(NEXT)
    assert failed["number"] == 7
    answer(guest, failed, rightly=True)
    assert guest.get(NEXT)["number"] == 1


def test_anyone_may_look_and_skip_but_answering_needs_a_player(stranger):
    first = stranger.get(NEXT)
    assert stranger.get(f"{NEXT}&after={first['id']}")["number"] == 2
    assert stranger.get(f"{NEXT}&after={FORKS[-1].id}") == first
    stranger.post(f"/puzzles/{first['id']}/answer", {"move": first["legal"][0]}, status=401)


def test_without_a_game_they_take_turns(stranger):
    first = stranger.get("/puzzles/next")
    second = stranger.get(f"/puzzles/next?after={first['id']}")
    assert (first["number"], second["number"]) == (1, 1)
    assert first["variant"] != second["variant"]


def test_a_game_with_no_puzzles_names_those_that_have_some(guest):
    detail = guest.get("/puzzles/next?variant=yukon", 404)["detail"]
    assert "Yukon has" in detail
    assert "FreeCell" in detail
    guest.get("/puzzles/next?variant=chess", 400)
    guest.get("/puzzles/unknown", 404)


@pytest.mark.parametrize(
    ("move", "status"), [("t1-t1", 422), ("undo", 422), ("jump", 400), ("", 400), (["t1-f"], 400)]
)
def test_what_is_not_a_legal_move_is_no_answer(guest, move, status):
    guest.post(f"/puzzles/{FORKS[0].id}/answer", {"move": move}, status=status)
    assert not PuzzleAnswer.objects.exists()


STEPPED = next(puzzle for puzzle in FORKS if len(puzzle.questions) == 3)
STEPPED_ANSWER = f"/puzzles/{STEPPED.id}/answer"
RIGHT = [str(question.wins[0][0]) for question in STEPPED.questions]


def test_a_hard_puzzle_asks_for_each_critical_move_and_counts_at_the_last(guest):
    assert guest.get(f"/puzzles/{STEPPED.id}")["steps"] == 3
    for step in 1, 2:
        outcome = guest.post(STEPPED_ANSWER, {"move": RIGHT[step - 1], "step": step})
        assert (outcome["correct"], outcome["counted"], outcome["streak"]) == (True, False, 0)
        assert outcome["next_question"]["step"] == step + 1
        assert outcome["next_question"]["piles"] == outcome["frames"][-1]["piles"]
    last = guest.post(STEPPED_ANSWER, {"move": RIGHT[2], "step": 3})
    assert (last["next_question"], last["counted"], last["streak"]) == (None, True, 1)
    for step in 0, 4, "x":
        guest.post(STEPPED_ANSWER, {"move": RIGHT[0], "step": step}, status=400)


def test_a_wrong_move_at_a_later_step_ends_the_streak(guest):
    answer(guest, guest.get(NEXT), rightly=True)
    second = guest.post(STEPPED_ANSWER, {"move": RIGHT[0], "step": 1})["next_question"]
    wrong = next(move for move in deciding(second) if move != RIGHT[1])
    outcome = guest.post(STEPPED_ANSWER, {"move": wrong, "step": 2})
    assert (outcome["correct"], outcome["next_question"], outcome["streak"]) == (False, None, 0)
    assert guest.post(STEPPED_ANSWER, {"move": RIGHT[2], "step": 3})["streak"] == 0
    row = PuzzleAnswer.objects.get(puzzle=STEPPED.id)
    assert (row.step, row.move, row.correct, row.solved) == (2, wrong, False, True)


def test_without_a_step_the_first_move_settles_a_hard_puzzle(guest):
    outcome = guest.post(STEPPED_ANSWER, {"move": RIGHT[0]})
    assert (outcome["next_question"], outcome["counted"], outcome["streak"]) == (None, True, 1)
    assert outcome["line"] == list(map(str, STEPPED.questions[0].wins[0]))


def test_a_waiting_move_is_no_answer(guest):
    puzzle = guest.get("/puzzles/next?variant=klondike")
    outcome = guest.post(f"/puzzles/{puzzle['id']}/answer", {"move": puzzle["waiting"][0]})
    assert (outcome["correct"], outcome["counted"]) == (None, False)
    assert not PuzzleAnswer.objects.exists()


def test_everyone_has_the_same_hard_puzzle_for_a_day(clock, guest, stranger):
    today = stranger.get("/puzzles/daily")
    assert today == guest.get("/puzzles/daily")
    assert today["plan"] >= 5
    assert not guest.get("/me/puzzles")["daily_solved"]
    path = f"/puzzles/{today['id']}/answer"
    guest.post(path, {"move": guest.post(path, {"move": today["legal"][0]})["line"][0]})
    assert guest.get("/me/puzzles")["daily_solved"]
    clock.shift(timedelta(hours=12))
    assert stranger.get("/puzzles/daily")["variant"] != today["variant"]


def test_a_retired_puzzle_still_opens_and_stays_in_the_record(guest):
    old = retired_puzzles("usk")[0]
    assert guest.get(f"/puzzles/{old.id}")["number"] is None
    guest.post(f"/puzzles/{old.id}/answer", {"move": str(old.questions[0].wins[0][0])})
    record = guest.get("/me/puzzles")
    assert record["streak"] == 1
    assert record["retired"] == [{"puzzle": old.id, "variant": "usk", "solved": True}]


def test_answers_go_with_the_account(ada):
    answer(ada, ada.get(NEXT), rightly=True)
    assert ada.request("DELETE", "/me", {"current_password": PASSWORD}).status_code == 204
    assert not PuzzleAnswer.objects.exists()
