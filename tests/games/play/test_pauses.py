"""A casual game's clock stops, and everything that tells its time agrees."""

import pytest
from django.core.management import CommandError, call_command

from games.files.exports import records
from games.log import cache, pausing
from games.log.packing import pack_games
from games.models import Game
from games.play.challenges import decide
from solitaire.api.throttle import SERVER
from tests.support.contests import USK
from tests.support.deals import known_deal, stock
from tests.support.games import BACK, THERE, WIN, almost_won, long_game


def pause(player, game, status=None, **body):
    return player.post(f"/games/{game['id']}/pause", body, status)


def resume(player, game, status=None):
    return player.post(f"/games/{game['id']}/resume", None, status)


def types(player, game):
    return [event["type"] for event in player.every(f"/games/{game['id']}/events")][1:]


def win_slowly(player, game, clock, *, playing, paused):
    first, *rest = known_deal("usk").line
    player.move(game, first)
    pause(player, game)
    clock.shift(paused)
    resume(player, game)
    clock.shift(playing)
    return player.move(game, *rest)


@pytest.fixture
def game(ada, clock):
    return ada.move(almost_won(ada), THERE)


@pytest.fixture
def won(ada, clock):
    dealt = ada.new_game("usk", seed=known_deal("usk").seed)
    return win_slowly(ada, dealt, clock, playing=40, paused=600)


def test_pausing_and_resuming_are_events_that_are_safe_to_repeat(ada, game, clock):
    paused = pause(ada, game)
    assert (paused["paused_at"], paused["pause_cause"]) == (game["timed_from"], "asked")
    clock.shift(30)
    assert pause(ada, game) == paused
    resumed = resume(ada, game)
    assert (resumed["paused_at"], resumed["paused_seconds"], resumed["moves"]) == (None, 30, 1)
    assert resume(ada, game) == resumed
    assert types(ada, game) == ["moved", "paused", "resumed"]


def test_a_clock_that_has_not_started_or_has_ended_is_left_alone(ada):
    game = almost_won(ada)
    assert pause(ada, game) == game
    assert not ada.move(game, *WIN)["can_pause"]
    assert pause(ada, game, 409)["code"] == resume(ada, game, 409)["code"] == "game_over"


@pytest.mark.parametrize("move", [BACK, "undo", "resign"])
def test_a_move_ends_a_pause(ada, game, clock, move):
    pause(ada, game)
    clock.shift(30)
    after = ada.move(game, move)
    assert (after["pause_cause"], after["paused_seconds"]) == (None, 30)


def test_a_pause_that_was_asked_for_outranks_a_hidden_page(ada, game, clock):
    assert pause(ada, game, cause="hidden")["pause_cause"] == "hidden"
    clock.shift(10)
    pause(ada, game)
    clock.shift(5)
    assert pause(ada, game, cause="hidden")["pause_cause"] == "asked"
    assert resume(ada, game)["paused_seconds"] == 15
    assert pause(ada, game, 400, cause="tea")["detail"] == "cause: Choose asked or hidden."


def test_a_pause_makes_no_seq_stale_and_spoils_no_retry(ada, game):
    pause(ada, game)
    resume(ada, game)
    pause(ada, game)
    moved = ada.move(game, BACK, THERE, seq=game["seq"])
    assert ada.move(game, BACK, THERE, seq=game["seq"]) == moved
    paused = pause(ada, game)
    assert ada.move(game, BACK, THERE, seq=game["seq"]) == paused
    for seq in game["seq"], paused["seq"] + 1:
        assert ada.move(game, "undo", seq=seq, status=409)["code"] == "stale"


def test_a_pause_does_not_make_the_same_hint_a_new_one(ada, game):
    hint = ada.post(f"/games/{game['id']}/hints")
    pause(ada, game)
    resume(ada, game)
    assert ada.post(f"/games/{game['id']}/hints") == hint


def test_only_its_player_pauses_and_never_in_a_competition(ada, ben, game):
    assert pause(ben, game, 403)["code"] == resume(ben, game, 403)["code"] == "forbidden"
    stock("usk", copies=10)
    attempt = ada.move(ada.post(f"{USK}/attempt"), known_deal("usk").line[0])
    assert not attempt["can_pause"]
    assert pause(ada, attempt, 403)["detail"] == "The clock never stops in a competition."
    ada.move(attempt, "resign")
    assert ada.post(f"{USK}/practice")["can_pause"]


def test_the_last_pause_that_is_allowed_can_be_ended(ada, game, monkeypatch):
    monkeypatch.setattr(pausing, "MAX_PAUSES", 1)
    pause(ada, game)
    assert not resume(ada, game)["can_pause"]
    assert pause(ada, game, 413)["code"] == "too_large"


def test_a_snapshot_holds_a_pause(ada, clock):
    game = ada.move(long_game(ada, 196), THERE)
    pause(ada, game)
    clock.shift(7)
    resume(ada, game)
    paused = pause(ada, game, cause="hidden")
    cache.forget_all()
    assert (paused["seq"], ada.get(f"/games/{game['id']}")) == (200, paused)
    clock.shift(5)
    assert ada.move(game, BACK, seq=game["seq"])["paused_seconds"] == 12
    call_command("audit")


def test_lists_replays_and_records_of_a_packed_game_know_its_pauses(ada, won):
    pack_games(list(Game.objects.all()))
    cache.forget_all()
    assert ada.get(f"/games/{won['id']}") == won
    assert ada.every("/me/games")[0]["paused_seconds"] == 600
    assert ada.every(f"/games/{won['id']}/frames")[-1]["paused_seconds"] == 600
    assert ada.get("/me/statistics")["unassisted"][0]["best_seconds"] == 40
    (record,) = next(records(Game.objects.all(), SERVER))
    assert (record["pauses"], record["times"][-1]) == ([[0, 600]], 640)
    assert "in 0:40" in ada.client.get(f"/games/{won['id']}").text


def test_a_file_keeps_the_time_on_the_clock(ada, ben, won):
    text = ada.request("GET", f"/games/{won['id']}/export").text
    assert '[Version "1"]' in text
    ben.post("/games/import", {"text": text})
    assert ben.get("/me/statistics")["imported"][0]["best_seconds"] == 40


def test_a_challenge_is_decided_by_the_time_on_the_clocks(ben, won, clock):
    answer = win_slowly(ben, ben.post(f"/games/{won['id']}/challenge"), clock, playing=50, paused=1)
    theirs, rival = (Game.objects.get(pk=each["id"]) for each in (answer, won))
    assert decide(theirs, rival) == (rival, "time")


def test_audit_finds_a_wrong_length_of_pauses_and_rebuild_mends_it(won):
    Game.objects.update(paused_seconds=0)
    with pytest.raises(CommandError):
        call_command("audit")
    call_command("rebuild")
    assert Game.objects.get().paused_seconds == 600
