from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Deal
from leaderboard.duels import audit, challenging
from leaderboard.duels.signals import duel_decided, player_challenged
from leaderboard.models import Bout, Duel
from leaderboard.ratings.updates import note_bout
from solitaire.accounts.models import Player
from solitaire.accounts.players import set_banned
from tests.support.contests import sweep
from tests.support.deals import stock
from tests.support.duels import challenge, finish, live_duel, seek
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.usefixtures("dailies")


@pytest.fixture
def told():
    """Who was sent which signal."""
    heard = []

    def note(signal, player, **kwargs):
        heard.append((player.username, "challenged" if signal is player_challenged else "result"))

    for signal in player_challenged, duel_decided:
        signal.connect(note)
    yield heard
    for signal in player_challenged, duel_decided:
        signal.disconnect(note)


def waiting(player):
    return [each["challenger"] for each in player.every("/me/challenges")]


def resigned(player, opponent=None):
    finish(player, duel := challenge(player, opponent), 0)
    return duel


def test_the_challenger_plays_first_and_only_the_opponent_answers(ada, ben, cyd, clock, told):
    duel = challenge(ada, ben)
    first = ada.get(duel)
    assert (first["status"], first["challenged"], first["rated"]) == ("playing", "ben", False)
    assert challenge(ada, ben, 200) == duel
    clock.shift(100)
    finish(ada, duel)
    sweep()
    assert (waiting(ben), waiting(cyd)) == (["ada"], [])
    ben.get(duel, 404), ben.get(f"/games/{first['game']}", 403)
    cyd.get(f"{duel}/challenge", 404), cyd.post(f"{duel}/accept", status=404)
    ada.post(f"{duel}/accept", status=403)

    answer = ben.post(f"{duel}/accept", status=201)
    assert (answer["mode"], answer["players"][0]["cleared"]) == ("turns", 0)
    assert ben.post(f"{duel}/accept", status=200)["game"] == answer["game"]
    ben.get(f"/games/{first['game']}", 403), ada.delete(duel, status=409)
    finish(ben, duel, 0)
    sweep()
    final = ada.get(duel)
    assert (final["winner"], final["rated"], Bout.objects.exists()) == ("ada", False, False)
    assert (waiting(ben), cyd.get(duel)["challenged"]) == ([], None)
    assert sorted(told) == [("ada", "result"), ("ben", "challenged"), ("ben", "result")]
    assert ben.get("/me/duels/against/ada") == {"played": 1, "won": 0, "lost": 1, "drawn": 0}
    assert ben.get("/me/duels/against/cyd")["played"] == 0


def test_it_is_live_if_both_are_there_and_each_has_their_own_clock(ada, ben, clock):
    duel = challenge(ada, ben)
    clock.shift(60)
    answer = challenge(ben, ada)
    assert (ada.get(duel)["mode"], ada.get(duel)["opponent"]) == ("live", "ben")
    clock.shift(40)
    finish(ada, duel)
    sweep()
    assert ada.get(duel)["status"] == "waiting"
    clock.shift(40)
    finish(ben, answer)
    sweep()
    assert ada.get(duel)["winner"] == "ben"


def test_no_search_finds_a_challenge_not_even_the_opponents(ada, ben, clock):
    resigned(ada, ben), resigned(ada)
    sweep()
    search = seek(ben)
    clock.shift(8)
    assert (ben.get(search)["status"], ben.get(search)["opponent"]) == ("playing", None)
    assert ben.post("/duels", {"variant": "usk", "opponent": "ada"}, 409)["code"] == "not_over"


def test_a_link_is_for_the_first_who_accepts_and_its_rematch_is_unrated(ada, ben, guest, stranger):
    duel = resigned(ada)
    assert stranger.get(f"{duel}/challenge")["by_link"]
    ben.post(f"{duel}/decline", status=403), guest.post(f"{duel}/accept", status=201)
    ben.post(f"{duel}/accept", status=404)
    finish(guest, duel, 0)
    sweep()
    again = guest.post(f"{duel}/rematch", status=201)
    assert (again["challenge"], again["challenged"], again["rated"]) == (True, "ada", False)
    assert ada.get(duel)["rematch_offered"]
    assert ada.post(f"{duel}/rematch")["opponent"] == guest.name


@pytest.mark.parametrize("how", ["declined", "withdrawn", None])
def test_a_challenge_ends_unplayed(ada, ben, clock, told, how):
    duel = resigned(ada, ben)
    match how:
        case "declined":
            ben.post(f"{duel}/decline", status=204)
        case "withdrawn":
            ada.delete(duel, status=204)
        case None:
            clock.shift(timedelta(days=3))
    ben.post(f"{duel}/accept", status=404)
    sweep()
    ended = ada.get(duel)
    assert (ended["status"], ended["called_off"], ended["winner"]) == ("final", how, None)
    assert (waiting(ben), ("ada", "result") in told) == ([], how == "declined")


@pytest.mark.parametrize(
    "hide",
    [("POST", "/me/blocks/ada"), ("PUT", "/me/challenges/settings", {"following_only": True})],
)
def test_a_hidden_challenge_looks_like_an_unanswered_one(ada, ben, cyd, clock, told, hide):
    def seen(duel):
        document = ada.get(duel) | dict.fromkeys(["id", "game", "challenged"])
        return document | {"players": [side | {"game": None} for side in document["players"]]}

    ben.call(*hide)
    hidden, ignored = resigned(ada, ben), resigned(ada, cyd)
    assert (seen(hidden), waiting(ben)) == (seen(ignored), [])
    ben.post(f"{hidden}/accept", status=404)
    clock.shift(timedelta(days=3))
    sweep()
    assert (seen(hidden), told) == (seen(ignored), [("cyd", "challenged")])


def test_following_lets_a_challenge_through(ada, ben):
    ben.call("PUT", "/me/challenges/settings", {"following_only": True})
    ben.post("/me/following/ada"), challenge(ada, ben)
    assert (waiting(ben), ben.get("/me/challenges/settings")) == (["ada"], {"following_only": True})


def test_blocking_withdraws_ones_challenge_and_closes_ones_link(
    ada, ben, django_capture_on_commit_callbacks
):
    named, link = resigned(ada, ben), resigned(ada)
    with django_capture_on_commit_callbacks(execute=True):
        ada.post("/me/blocks/ben")
    assert ada.get(named)["called_off"] == "withdrawn"
    assert ben.post(f"{link}/accept", status=404) == ben.post("/duels/none/accept", status=404)


def test_one_who_blocks_during_a_duel_is_not_told_its_result(ada, ben, told):
    ben.post(f"{(duel := resigned(ada, ben))}/accept")
    ben.post("/me/blocks/ada"), finish(ben, duel, 0)
    sweep()
    assert told == [("ben", "challenged"), ("ada", "result")]


def test_the_blocked_meet_neither_live_nor_by_a_recording_nor_again(ada, ben, clock):
    duel = live_duel(ada, ben, clock)
    ben.post("/me/blocks/ada")
    again = f"/duels/{ada.post(f'{duel}/rematch', status=201)['id']}"
    assert not ben.get(duel)["rematch_offered"]
    ben.post(f"{duel}/rematch", status=403), ada.delete(again)
    for _ in range(2):  # the second time, each has the other's game waiting
        searches = {ada: seek(ada), ben: seek(ben)}
        clock.shift(8)
        for player, search in searches.items():
            assert player.get(search)["opponent"] is None
            finish(player, search, 0)
        sweep()


def test_who_cannot_challenge_whom(ada, ben, guest, visitor):
    bot = visitor().register("robot", bot=True)
    ada.post("/me/blocks/ben")
    for name, status in {"ada": 400, guest.name: 400, "x": 404, "robot": 403, "ben": 403}.items():
        ada.post("/duels", {"variant": "usk", "opponent": name}, status)
    guest.post("/duels", {"variant": "usk", "opponent": "ada"}, 403)
    ada.post("/duels", {"variant": "usk", "opponent": "ben", "link": True}, 400)
    bot.post(f"{challenge(guest)}/accept", status=403)


def test_unplayed_challenges_are_limited_each_day(ada, ben, cyd, clock, monkeypatch):
    monkeypatch.setattr(challenging, "MOST_TO_ONE", 1)
    monkeypatch.setattr(challenging, "MOST_IN_ALL", 2)
    ada.delete(resigned(ada, ben))
    refusal = ada.post("/duels", {"variant": "usk", "opponent": "ben"}, 429)
    assert refusal["retry_after"] == 24 * 3600
    played = resigned(ada, cyd)
    ada.post("/duels", {"variant": "usk", "link": True}, 429)
    cyd.post(f"{played}/accept"), resigned(ada)
    clock.shift(timedelta(days=1))
    challenge(ada, ben)


def test_a_ban_or_a_deletion_ends_challenges_from_and_to_that_player(
    ada, ben, cyd, django_capture_on_commit_callbacks
):
    sent, _ = resigned(ada, ben), resigned(cyd, ada)
    with django_capture_on_commit_callbacks(execute=True):
        ben.delete("/me", {"current_password": PASSWORD})
        set_banned(Player.objects.get(username="cyd"), True)
    sweep()
    assert (ada.get(sent)["status"], waiting(ada)) == ("final", [])


def test_with_no_deal_it_waits_and_only_then_is_announced(ada, ben, told):
    Deal.objects.filter(use="reserve").delete()
    duel = challenge(ada, ben)
    assert (ada.get(duel)["waiting_for_deal"], waiting(ben), told) == (True, [], [])
    stock("usk")
    assert (ada.get(duel)["status"], told) == ("playing", [("ben", "challenged")])


def test_lists_take_no_more_queries_as_they_grow(ada, ben):
    counts = []
    for _ in range(2):
        ben.post(f"{resigned(ada, ben)}/decline"), resigned(ada, ben)
        sweep()
        with CaptureQueriesContext(connection) as queries:
            waiting(ben), ada.get("/me/duels")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_audit_finds_a_rated_challenge(ada, ben):
    ada.delete(resigned(ada, ben))
    sweep()
    assert list(audit.faults()) == []
    note_bout(Duel.objects.get(), *Player.objects.values_list("pk", flat=True))
    assert "should not be rated" in next(audit.faults())
