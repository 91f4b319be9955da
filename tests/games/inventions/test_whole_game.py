"""An invented game's id works wherever a variant's does."""

import pytest
from django.core.management import CommandError, call_command

from games.advice import analysis, hints
from games.advice.jobs import run_searches
from games.log import cache, replayer
from games.models import Game, Invention
from games.pictures.jobs import animate_next
from leaderboard.webhooks.serializers import WebhookChange
from solitaire.accounts.models import Player
from tests.support.contests import DAY, board, season_of, sweep
from tests.support.inventions import HOPELESS, invent, winning_line
from tests.support.races import game_of, lobby
from tests.support.tournaments import organise
from tests.support.visitors import PASSWORD


@pytest.fixture
def act(client, clock):
    client.force_login(Player.objects.create_superuser("boss", PASSWORD))

    def act(action, id):
        form = {"action": action, "_selected_action": id}
        return client.post("/admin/games/invention/", form, follow=True).text

    return act


def test_a_casual_game_has_advice_statistics_and_challenges(proven, ben, guest, monkeypatch):
    for module in hints, analysis:
        monkeypatch.setattr(module, "call_solver", lambda seconds, search, *_: search())
        monkeypatch.setattr(module, "SECONDS", 0.2)
    game = ben.new_game(proven)
    path = f"/games/{game['id']}"
    ben.post(f"{path}/hints")
    run_searches()
    assert ben.every(f"{path}/hints")[0]["move"] in game["legal"]
    assert ben.move(game, *winning_line(game))["status"] == "won"
    ben.post(f"{path}/analysis")
    run_searches()
    assert ben.get(f"{path}/analysis")["status"] == "done"
    assert ben.get("/me/statistics")["assisted"][0]["variant"] == proven
    assert guest.post(f"{path}/challenge")["piles"] == game["piles"]
    ben.call("PUT", f"/me/starred/{proven}")
    assert ben.every("/me/starred") == [{"variant": proven}]


def test_a_race_is_verified_from_its_log_alone_in_a_child(proven, ada, ben, clock, monkeypatch):
    race = lobby(ada, ben, variant=proven)
    ada.post(f"{race}/start")
    clock.shift(10)
    sweep()
    ben.move(game_of(ben, race), "resign")
    ada.move(hers := game_of(ada, race), *winning_line(hers))
    cache.forget_all()
    monkeypatch.setattr(replayer, "SHORT", 20)
    sweep()
    assert ada.get(race)["status"] == "final"
    assert {each.state for each in Player.objects.get(username="ada").attempts.all()} == {
        "verified"
    }
    assert ada.post(f"{race}/rematch")["variant"] == proven
    call_command("audit")


def test_it_has_a_gif_which_goes_when_its_name_does(ada, client):
    path = f"/games/{ada.move(ada.new_game(invent(ada)['id']), 't1-c1', 'resign')['id']}"
    ada.post(f"{path}/animation", status=202)
    animate_next()
    assert client.get(f"{path}/replay.gif").content.startswith(b"GIF")
    ada.delete("/me", {"current_password": PASSWORD})
    assert client.get(f"{path}/replay.gif").status_code == 404


def test_it_has_tournaments_but_no_duels(proven, ada, ben, clock):
    cup = organise(ada, ben, rounds=[{"variant": proven}])
    sweep()
    assert ben.post(f"{cup}/rounds/1/attempt")["variant"] == proven
    assert "no rating" in ben.post("/duels", {"variant": proven}, 400)["detail"]


def test_a_webhook_can_choose_it(ada):
    id = invent(ada)["id"]
    assert WebhookChange(data={"variants": [id, "usk"]}).is_valid()
    assert not WebhookChange(data={"variants": ["x-000000000000"]}).is_valid()


def test_the_audit_finds_a_game_that_was_played_by_other_rules(ada):
    ada.new_game(invent(ada)["id"])
    Game.objects.update(variant=invent(ada, HOPELESS)["id"])
    with pytest.raises(CommandError, match="Faults: 1"):
        call_command("audit")


def test_the_host_lists_a_game_and_gives_it_a_daily(proven, ada, ben, act, client, clock, settings):
    settings.DAILY_VARIANTS, daily = [], f"/dailies/{DAY}/{proven}"
    unproven = invent(ada, HOPELESS)["id"]
    assert "Too few deals" in act("give_daily", unproven)
    act("enlist", unproven)
    assert ben.every("/variants")[-1]["id"] == unproven
    act("unlist", unproven)
    act("give_daily", proven)
    sweep()
    assert ben.every("/variants")[-1]["id"] == proven
    assert ben.get(daily)["name"] == "Eight cells"
    assert client.get(f"{daily}/picture.png")["Content-Type"] == "image/png"
    season = season_of(
        f"/clubs/{ben.post('/clubs', {'name': 'Club'})['id']}", ben, variants=[proven]
    )
    game = ben.post(f"{daily}/attempt")
    clock.shift(600)
    ben.move(game, *winning_line(game))
    sweep()
    assert board(ben, daily, "board=ranked") == [(1, "ben")]
    assert ben.get("/players/ben")["variants"][0]["variant"] == proven
    act("end_daily", proven)
    sweep()
    clock.shift(86400)
    ben.get(f"/dailies/today/{proven}", 404)
    sweep()
    client.force_login(Player.objects.get(username="ben"))
    for path in season, "/seasons/2030-03":
        assert [(row["player"], row["wins"]) for row in ben.every(f"{path}/standings")] == [
            ("ben", 1)
        ]
    assert "Eight cells" in client.get(season).text


def test_the_host_hides_a_name_everywhere(ada, act, client):
    id = invent(ada, name="Rude")["id"]
    path = f"/games/{ada.new_game(id)['id']}"
    picture = client.get(f"{path}/picture.png")
    assert picture["Content-Type"] == "image/png"
    act("hide_name", id)
    assert invent(ada, name="Rude", status=200)["name"] == "Unnamed game"
    assert "Rude" not in ada.request("GET", f"{path}/export").text
    assert client.get(f"{path}/picture.png").content != picture.content
    assert "Rude" in client.get(f"/admin/games/invention/{id}/change/").text
    act("show_name", id)
    assert Invention.objects.get().variant.name == "Rude"
