from datetime import timedelta

import pytest

from games.models import Deal
from leaderboard.races import lobbies
from tests.support.contests import sweep
from tests.support.deals import known_deal, stock
from tests.support.races import game_of, lobby

SEED, LINE = known_deal("usk")


def standing(viewer, race):
    return [(racer["rank"], racer["player"]) for racer in viewer.get(race)["players"]]


def test_nobody_has_cards_before_the_countdown_ends(dailies, ada, guest, clock):
    race = lobby(ada, guest, guest)
    assert (ada.get(race)["status"], len(ada.get(race)["players"])) == ("lobby", 2)
    started = ada.post(f"{race}/start", status=200)
    assert (started["status"], started["starts_at"]) == ("running", "2030-03-14T12:00:03Z")
    clock.shift(2.9)
    sweep()
    assert (ada.get(race)["game"], ada.every("/me/games")) == (None, [])
    clock.shift(0.1)
    mine, theirs = (p.get(f"/games/{p.get(race)['game']}") for p in (ada, guest))
    assert mine["piles"] == theirs["piles"]
    assert (mine["sealed"], mine["deadline"]) == (True, "2030-03-14T12:05:03Z")


def test_only_the_host_starts_and_not_alone(dailies, ada, ben, guest):
    race = lobby(ada)
    assert ada.post(f"{race}/start", status=409)["code"] == "too_few_players"
    ben.post(f"{race}/join")
    assert ben.post(f"{race}/start", status=403)["code"] == "forbidden"
    assert ada.post(f"{race}/start") == ada.post(f"{race}/start")
    assert guest.post(f"{race}/join", status=409)["code"] == "closed"
    assert Deal.objects.filter(contest__race__isnull=False).count() == 1


@pytest.mark.long
def test_a_race_holds_fifty(db, ada, visitor):
    race = lobby(ada, *(visitor().sign_up() for _ in range(49)))
    assert "full" in visitor().sign_up().post(f"{race}/join", status=409)["detail"]


def test_wins_rank_by_who_finished_first_and_the_rest_by_progress(running, visitor, clock):
    slow, quick, near, idle = (
        visitor().register(name) for name in ("slow", "quick", "near", "idle")
    )
    race = running(slow, idle, near, quick)
    quick.move(game_of(quick, race), LINE[0], "undo", *LINE)
    clock.shift(0.01)
    slow.move(game_of(slow, race), *LINE)
    near.move(game_of(near, race), *LINE[:-1])
    order = [(1, "quick"), (2, "slow"), (3, "near"), (4, "idle")]
    sweep()
    live = visitor().get(race)
    assert (standing(idle, race), live["status"], live["seed"]) == (order, "running", None)
    assert [(p["finished"], p["cleared"], p["game"]) for p in live["players"][1:3]] == [
        (True, 52, None),
        (False, 51, None),
    ]
    clock.shift(300)
    sweep()
    final = visitor().get(race)
    assert (standing(idle, race), final["status"], final["seed"]) == (order, "final", SEED)
    assert idle.get(f"/games/{final['players'][0]['game']}")["status"] == "won"


def test_a_race_is_final_once_all_have_finished(running, ada, ben):
    race = running(ada, ben)
    ada.move(game_of(ada, race), *LINE)
    assert ada.post(f"{race}/rematch", status=409)["code"] == "not_over"
    ben.move(game_of(ben, race), "resign")
    sweep()
    assert ada.get(race)["status"] == "final"


def test_a_rematch_gathers_the_players_in_one_lobby(running, ada, ben, guest, clock):
    race = running(ada, ben)
    ada.get(race)
    clock.shift(300)
    sweep()
    first, second = ben.post(f"{race}/rematch"), ada.post(f"{race}/rematch")
    assert first["id"] == second["id"] == guest.get(race)["rematch"]
    assert (second["host"], len(second["players"]), second["seconds"]) == ("ben", 2, 300)
    guest.post(f"{race}/rematch", status=403)


def test_a_race_with_no_deal_says_so_and_begins_when_there_is_one(db, ada, ben, clock):
    ada.new_game("usk")  # the pool is full of shipped seeds, which a race must never use
    race = lobby(ada, ben)
    started = ada.post(f"{race}/start", status=200)
    assert (started["status"], started["waiting_for_deal"]) == ("running", True)
    clock.shift(600)
    sweep()
    assert ada.get(race)["game"] is None
    stock("usk", copies=20)
    sweep()
    clock.shift(lobbies.COUNTDOWN)
    assert ada.get(race)["game"]


def test_a_server_that_was_down_for_the_countdown_costs_no_time(dailies, ada, ben, clock):
    race = lobby(ada, ben)
    ada.post(f"{race}/start")
    clock.shift(timedelta(hours=2))
    sweep()
    assert ada.get(race)["deadline"] == "2030-03-14T14:05:00Z"


def test_a_host_who_leaves_hands_over_and_the_last_closes_the_lobby(db, ada, ben):
    race = lobby(ada, ben)
    ada.post(f"{race}/leave", status=204)
    assert (ben.get(race)["host"], ada.get(race)["joined"]) == ("ben", False)
    ben.post(f"{race}/leave", status=204)
    ben.get(race, 404)


def test_an_abandoned_lobby_expires(db, ada, ben, clock):
    race = lobby(ada, ben)
    clock.shift(lobbies.ABANDONED + timedelta(seconds=1))
    sweep()
    assert "expires" in ada.get(race, 404)["detail"]


@pytest.mark.parametrize("body", [{}, {"variant": "usk", "seconds": 0}, {"variant": "go"}])
def test_bad_terms_are_invalid(ada, body):
    assert ada.post("/races", body, 400)["code"] == "invalid"


@pytest.mark.long
def test_a_race_reaches_players_and_spectators_by_socket(server):
    server.stock("usk")
    host, friend = server.guest(), server.guest()
    race = lobby(host)
    with host.socket(race) as playing, server.visitor().socket(race) as watching:
        assert len(watching.receive()["race"]["players"]) == 1
        friend.post(f"{race}/join")
        assert len(watching.receive()["race"]["players"]) == 2
        host.post(f"{race}/start")
        game = playing.until(lambda message: message["race"]["game"])["race"]["game"]
        host.move({"id": game}, *LINE[:5])
        seen = watching.until(lambda message: message["race"]["players"][0]["moves"] == 5)["race"]
        assert (seen["game"], seen["players"][0]["game"]) == (None, None)
        host.move({"id": game}, *LINE[5:])
        friend.move(game_of(friend, race), "resign")
        final = watching.until(lambda message: message["race"]["status"] == "final")["race"]
    assert final["players"][0]["game"] == game


def test_a_lobby_that_closes_tells_its_watchers(server):
    host = server.guest()
    race = lobby(host)
    with server.visitor().socket(race) as watching:
        watching.receive()
        host.post(f"{race}/leave")
        assert watching.until(lambda message: message["type"] == "error")["code"] == "not_found"


def test_a_race_that_waits_for_a_deal_can_be_left_and_expires(db, ada, ben, guest, clock):
    race = lobby(ada, ben, guest)
    clock.shift(lobbies.ABANDONED / 2)
    ada.post(f"{race}/start")
    guest.post(f"{race}/leave", status=204)
    clock.shift(lobbies.ABANDONED)
    sweep()
    assert len(ada.get(race)["players"]) == 2
    clock.shift(1)
    sweep()
    ada.get(race, 404)
