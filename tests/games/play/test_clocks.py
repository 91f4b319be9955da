from games.log import cache
from tests.support.deals import stock
from tests.support.games import BACK, THERE, almost_won


def test_a_casual_games_clock_starts_at_its_first_move_and_not_at_a_hint(ada, clock):
    game = almost_won(ada)
    path = f"/games/{game['id']}"
    ada.post(f"{path}/hints")
    assert ada.get(path)["timed_from"] is None
    clock.shift(300)
    moved = ada.move(ada.get(path), THERE)
    assert moved["started_at"] == game["started_at"]
    assert moved["timed_from"] == ada.every(f"{path}/events")[-1]["at"] > game["started_at"]

    clock.shift(300)
    ada.move(moved, *[BACK, THERE] * 120)
    cache.forget_all()  # so that it is read from a snapshot
    assert ada.get(path)["timed_from"] == moved["timed_from"]


def test_a_competitions_clock_starts_at_the_deal(ada, clock):
    stock("usk")
    game = ada.post("/dailies/2030-03-14/usk/attempt")
    clock.shift(300)
    assert ada.move(game, game["legal"][0])["timed_from"] == game["started_at"]
