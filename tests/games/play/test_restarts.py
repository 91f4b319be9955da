import pytest

from games.play.new_games import start_game
from solitaire.accounts.models import Player
from solitaire.engine import VARIANTS, deal
from tests.support.games import WIN, almost_won


def restart(visitor, game, *status):
    return visitor.post(f"/games/{game['id']}/restart", {}, *status)


@pytest.mark.parametrize("undo", [True, False])
def test_a_restart_is_a_practice_game_on_the_same_terms_that_shows_no_more(guest, undo):
    game = guest.new_game("klondike", undo=undo)
    guest.move(game, "deal")
    again = restart(guest, game)
    own = {name: again[name] for name in ("id", "created_at", "started_at")}
    assert again == game | own | {"kind": "practice"}
    assert (again["seed"], again["layout"]) == (None, None)
    assert guest.get(f"/games/{game['id']}")["ending"] == "resigned"


def test_a_game_that_is_over_keeps_its_ending(guest):
    game = almost_won(guest)
    won = guest.move(game, *WIN)
    assert restart(guest, game)["piles"] == game["piles"]
    assert guest.get(f"/games/{game['id']}") == won


def test_a_seed_that_the_player_gave_is_still_shown(guest):
    assert restart(guest, guest.new_game("usk", seed="4"))["seed"] == "4"


def test_nobody_restarts_anothers_game(guest, ada):
    game = guest.new_game("klondike")
    assert restart(ada, game, 403)["code"] == "forbidden"
    assert guest.get(f"/games/{game['id']}") == game


def test_a_competitions_game_is_neither_restarted_nor_resigned(guest):
    owner = Player.objects.get(username=guest.name)
    game = start_game(owner, deal(VARIANTS["usk"], "4"), sealed=True, contest="races/x")
    assert restart(guest, {"id": game.id}, 403)["code"] == "sealed"
    assert guest.get(f"/games/{game.id}")["status"] == "active"
