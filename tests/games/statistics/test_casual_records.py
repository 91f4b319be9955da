from tests.support.deals import known_deal
from tests.support.games import WIN, almost_won

SEED, LINE = known_deal("usk")


def play(player, clock, *moves, seconds=60, hint=False):
    game = player.new_game("usk", seed=SEED)
    if hint:
        player.post(f"/games/{game['id']}/hints")
    clock.shift(1_000)  # on the rules, before the clock starts
    for move in moves[:1]:
        game = player.move(game, move)
    clock.shift(seconds)
    return player.move(game, *moves[1:]) if moves[1:] else game


def test_a_guests_games_add_up(guest, ada, clock):
    play(guest, clock, *LINE, seconds=300)
    play(guest, clock, LINE[0], "undo", *LINE, seconds=200)
    play(guest, clock, LINE[0], "resign", seconds=1)
    play(guest, clock, *LINE, seconds=400)
    play(guest, clock, "resign")  # left untouched for another deal
    play(guest, clock, LINE[0])  # begun, so it was played, but it is no loss
    play(guest, clock)  # only looked at
    play(ada, clock, *LINE, seconds=5)
    record = {"played": 5, "won": 3, "streak": 1, "best_streak": 2}
    assert guest.get("/me/statistics") == {
        "unassisted": [{"variant": "usk", "best_moves": len(LINE), "best_seconds": 200, **record}],
        "assisted": [],
        "imported": [],
    }


def test_assisted_and_imported_games_count_apart(ada, ben, clock):
    play(ada, clock, *LINE, hint=True)
    play(ada, clock, hint=True)
    theirs = play(ben, clock, *LINE, seconds=7)
    ada.post("/games/import", ben.request("GET", f"/games/{theirs['id']}/export").content)
    ada.move(almost_won(ada), *WIN)
    ada.move(ada.post(f"/games/{theirs['id']}/branch", {"at": len(LINE) - 1}), LINE[-1])
    statistics = ada.get("/me/statistics")
    assert statistics["unassisted"] == []
    (assisted,), (imported,) = statistics["assisted"], statistics["imported"]
    assert (assisted["played"], assisted["won"], assisted["best_seconds"]) == (2, 1, 60)
    assert (imported["won"], imported["best_moves"], imported["best_seconds"]) == (2, len(LINE), 7)


def test_a_stranger_has_no_statistics(stranger):
    assert stranger.get("/me/statistics", 401)["code"] == "unauthenticated"
