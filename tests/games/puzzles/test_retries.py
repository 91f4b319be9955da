"""Puzzles from a player's own lost games, made by the real solver in its child process."""

from games.advice.jobs import run_searches
from games.models import Game, Search
from tests.support.blunders import FATAL, FORK, GOOD, GUESS, RIGHT_KING, WRONG_KING
from tests.support.deals import stock
from tests.support.games import WIN, almost_won
from tests.support.visitors import PASSWORD


def lost(player, variant, layout, *moves):
    return f"/games/{player.move(player.new_game(variant, layout=layout), *moves, 'resign')['id']}"


def retried(player, game):
    assert player.post(f"{game}/retry", status=202)["status"] == "pending"
    run_searches()
    return player.get(f"{game}/retry")


def test_the_puzzle_is_the_choice_that_lost_the_game_and_counts_for_no_streak(guest):
    game = lost(guest, "lasker", FORK, GOOD, "undo", FATAL)
    guest.get(f"{game}/retry", 404)
    path = f"/puzzles/{retried(guest, game)['puzzle']}"
    assert (guest.get(path)["played"], guest.get(path)["piles"]["t2"]) == (FATAL, FORK["t2"])
    assert guest.post(f"{path}/answer", {"move": FATAL})["correct"] is False
    outcome = guest.post(f"{path}/answer", {"move": GOOD})
    assert (outcome["correct"], outcome["counted"], outcome["streak"]) == (True, False, 0)


def test_it_agrees_with_the_analysis_and_shows_the_face_down_cards(ada):
    game = lost(ada, "klondike", GUESS, WRONG_KING)
    ada.post(f"{game}/analysis")
    run_searches()
    puzzle = ada.get(f"/puzzles/{retried(ada, game)['puzzle']}")
    assert (puzzle["piles"]["t1"], puzzle["face_down"]) == (["5C", "KC"], {"t1": 1, "t2": 1})
    assert ada.post(f"/puzzles/{puzzle['id']}/answer", {"move": RIGHT_KING})["correct"]


def test_a_move_that_the_solver_could_not_settle_is_not_called_wrong(ada):
    id = retried(ada, lost(ada, "lasker", FORK, FATAL))["puzzle"]
    Search.objects.update(result=Search.objects.get().result | {"unknown": [FATAL]})
    assert ada.post(f"/puzzles/{id}/answer", {"move": FATAL})["correct"] is None


def test_a_game_that_no_move_lost_says_so(ada):
    retry = retried(ada, lost(ada, "lasker", FORK))
    assert retry["puzzle"] is None
    assert "could still be won" in retry["detail"]
    ada.get(f"/puzzles/{Search.objects.get().id}", 404)


def test_only_your_own_lost_and_unsealed_game_is_retried(ada, ben, clock):
    stock("usk")
    sealed = ada.move(ada.post("/dailies/2030-03-14/usk/attempt"), "resign")
    active, won = almost_won(ada), ada.move(almost_won(ada), *WIN)
    for game, status, code in (
        (sealed, 403, "sealed"),
        (active, 409, "not_over"),
        (won, 400, "invalid"),
    ):
        assert ada.post(f"/games/{game['id']}/retry", status=status)["code"] == code
    ben.post(f"{lost(ada, 'lasker', FORK, FATAL)}/retry", status=403)
    assert not Search.objects.exists()


def test_a_retry_of_a_clubs_game_is_as_private_as_the_game(ada, ben, stranger):
    path = f"/puzzles/{retried(ada, lost(ada, 'lasker', FORK, FATAL))['puzzle']}"
    Game.objects.update(club=ada.post("/clubs", {"name": "Club"})["id"])
    ada.get(path), stranger.get(path, 404), ben.post(f"{path}/answer", {"move": GOOD}, 404)


def test_retries_go_with_the_account(ada, stranger):
    path = f"/puzzles/{retried(ada, lost(ada, 'lasker', FORK, FATAL))['puzzle']}"
    stranger.get(path)
    ada.request("DELETE", "/me", {"current_password": PASSWORD})
    stranger.get(path, 404)
