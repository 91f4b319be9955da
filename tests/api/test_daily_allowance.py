from datetime import timedelta

import pytest

from solitaire.api import throttle
from tests.support.deals import known_deal, stock

SHUFFLING = ["t2-t4", "undo"] * 50


@pytest.fixture(autouse=True)
def small_allowance(settings, clock, monkeypatch):
    settings.THROTTLE = True
    monkeypatch.setattr(throttle, "MOVES_A_DAY", 300)


def test_a_player_stores_only_so_much_in_a_day(ada, ben, clock):
    game = ada.new_game(seed="4")
    ada.move(game, *SHUFFLING * 2)
    refusal = ada.move(game, *SHUFFLING, status=429)
    assert (refusal["retry_after"], "a day allows" in refusal["detail"]) == (12 * 3600, True)
    for path in "/games", "/races":
        ada.post(path, {"variant": "usk"}, 429)
    ada.move(game, "resign")
    ben.new_game(seed="4")
    clock.shift(timedelta(hours=12))
    ada.new_game(seed="4")


def test_the_players_at_one_address_share_five_allowances(visitor):
    for guest in [visitor().sign_up() for _ in range(5)]:
        guest.move(guest.new_game(seed="4"), *SHUFFLING * 2)
    refusal = visitor().sign_up().post("/games", {"variant": "usk"}, 429)
    assert refusal["detail"].startswith("Your network")


def test_a_contests_game_is_never_stopped(ada):
    stock("usk")
    ada.move(ada.new_game(seed="4"), *SHUFFLING * 3, status=429)
    game, line = ada.post("/dailies/2030-03-14/usk/attempt"), known_deal("usk").line
    assert ada.move(game, *[line[0], "undo"] * 200, *line)["status"] == "won"
