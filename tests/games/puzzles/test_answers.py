import pytest

from games.models import PuzzleAnswer
from solitaire.solver.puzzles.shipped import shipped_puzzles
from tests.support.visitors import PASSWORD

FORKS = shipped_puzzles("lasker")
NEXT = "/puzzles/next?variant=lasker"


def answer(player, puzzle, *, rightly):
    right = [str(line[0]) for line in FORKS[puzzle["number"] - 1].wins]
    move = next(move for move in puzzle["legal"] if (move in right) == rightly)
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
    detail = guest.get("/puzzles/next?variant=spider", 404)["detail"]
    assert "Spider" in detail
    assert "FreeCell" in detail
    guest.get("/puzzles/next?variant=chess", 400)
    guest.get("/puzzles/unknown", 404)


@pytest.mark.parametrize(
    ("move", "status"), [("t1-t1", 422), ("undo", 422), ("jump", 400), ("", 400), (["t1-f"], 400)]
)
def test_what_is_not_a_legal_move_is_no_answer(guest, move, status):
    guest.post(f"/puzzles/{FORKS[0].id}/answer", {"move": move}, status=status)
    assert not PuzzleAnswer.objects.exists()


def test_answers_go_with_the_account(ada):
    answer(ada, ada.get(NEXT), rightly=True)
    assert ada.request("DELETE", "/me", {"current_password": PASSWORD}).status_code == 204
    assert not PuzzleAnswer.objects.exists()
