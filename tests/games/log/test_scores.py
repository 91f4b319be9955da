"""A score comes from the log, and is kept like any other projection of it."""

from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from games.log import cache
from games.models import Game, KeptSnapshot
from tests.support.deals import known_deal

SEED, LINE = known_deal("klondike")
DETOUR = [LINE[0], "undo"] * 50  # so that there is a snapshot


def test_a_score_is_in_the_game_its_frames_and_its_line_in_a_list(guest):
    won = guest.move(guest.new_game("klondike", seed=SEED), *LINE)
    frames = guest.every(f"/games/{won['id']}/frames")
    assert frames[0]["score"] == 0 < won["score"] == frames[-1]["score"]
    assert guest.every("/me/games")[0]["score"] == won["score"]
    assert guest.new_game("usk")["score"] is None


def test_the_audit_finds_a_wrong_score_and_rebuild_mends_it(guest, capsys):
    won = guest.move(guest.new_game("klondike", seed=SEED), *LINE)
    Game.objects.update(score=1)
    with pytest.raises(CommandError):
        call_command("audit")
    assert f"score is 1, but its log says {won['score']}" in capsys.readouterr().out
    call_command("rebuild")
    assert Game.objects.get().score == won["score"]


def test_games_that_were_stored_without_scores_are_given_them(guest):
    won = guest.move(guest.new_game("klondike", seed=SEED), *DETOUR, *LINE)
    going = guest.move(
        guest.new_game("klondike", seed=SEED), *LINE[:-1], "undo", *[LINE[-2], "undo"] * 50
    )
    Game.objects.update(score=None)
    for snapshot in KeptSnapshot.objects.all():
        del snapshot.state["score"]
        snapshot.save()
    import_module("games.migrations.0015_scores").give_scores(apps, None)
    cache.forget_all()
    call_command("audit")
    assert Game.objects.get(id=won["id"]).score == won["score"]
    assert guest.get(f"/games/{going['id']}") == going
    assert guest.move(going, *LINE[-2:])["score"] == won["score"]


def test_statistics_have_the_best_score_and_the_balance(guest):
    first = guest.move(guest.new_game("klondike-casino", seed=SEED), "deal", "resign")
    assert first["score"] == -52
    dealt = guest.new_game("klondike-casino", seed=SEED)
    home = next(count for count, move in enumerate(LINE, 1) if move.endswith("-f"))
    guest.move(dealt, *LINE[:home], "resign")
    guest.move(guest.new_game("klondike-casino", seed=SEED), "deal")  # not over, so not counted
    (record,) = guest.get("/me/statistics")["unassisted"]
    assert (record["best_score"], record["total_score"]) == (-47, -99)
