import csv
from hashlib import sha256
from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from leaderboard.models import Entrant, Tournament
from tests.support.contests import sweep
from tests.support.deals import known_deal
from tests.support.tournaments import organise, play, standings
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.usefixtures("dailies")


@pytest.mark.long
def test_from_its_start_to_its_end(ada, ben, guest, stranger, clock):
    cup = organise(ada, ben, starts_in=60)
    sweep()
    first = f"{cup}/rounds/1/attempt"
    assert stranger.get(cup)["status"] == "scheduled"
    assert ben.post(first, status=409)["code"] == "closed"

    clock.shift(60)
    assert "Join" in guest.post(first, status=403)["detail"]
    assert guest.post(f"{cup}/join")["status"] == "running"
    game = ben.post(first, status=201)
    assert ben.post(first, status=200)["id"] == game["id"]
    ben.post(f"{cup}/rounds/3/attempt", status=404)
    play(ben, cup), play(guest, cup, detours=1), guest.post(f"{cup}/rounds/2/attempt")
    sweep()
    assert standings(stranger, cup) == [(1, "ben"), (2, guest.name)]
    assert ada.get(f"/games/{game['id']}", 403)["code"] == "sealed"
    for secret in known_deal("usk").seed, game["id"]:
        assert secret not in str([ada.get(cup), ada.get(f"{cup}/standings")])
    assert ben.get(f"{cup}/standings")["me"]["rounds"][0]["game"] == game["id"]

    clock.shift(3600)
    assert ada.get(cup)["status"] == "closed"
    assert ben.post(f"{cup}/rounds/2/attempt", status=409)["code"] == "closed"
    sweep()
    final = stranger.get(cup)
    assert final["status"] == "final"
    assert stranger.get(f"/games/{game['id']}")["status"] == "won"
    for round in final["rounds"]:
        assert round["committed_text"] == f"usk:{round['seed']}"
        assert sha256(round["committed_text"].encode()).hexdigest() == round["commitment"]
        assert stranger.get(f"/games/{round['solver_game']}")["moves"] == round["par"]
    call_command("audit")


def test_no_round_is_unsealed_while_another_is_unsettled(ada, ben, clock, monkeypatch):
    cup = organise(ada, ada, ben)
    sweep()
    game = play(ben, cup)
    sweep()
    ada.post(f"{cup}/rounds/2/attempt")
    clock.shift(3600)
    with monkeypatch.context() as stalled:
        stalled.setattr("leaderboard.contests.jobs.in_turns", lambda *_: [])
        sweep()
        assert ada.get(f"/games/{game['id']}", 403)["code"] == "sealed"
    sweep()
    assert ada.get(cup)["status"] == "final"


@pytest.mark.long
@pytest.mark.parametrize(("scoring", "first"), [("moves", "ada"), ("time", "ben")])
def test_wins_come_first_then_the_total_then_progress(
    ada, ben, cyd, visitor, clock, scoring, first
):
    dee, eve = visitor().register("dee"), visitor().register("eve")
    cup = organise(ada, eve, dee, cyd, ben, ada, scoring=scoring)
    sweep()
    ada.post(f"{cup}/rounds/1/attempt")
    clock.shift(100)
    play(ada, cup), play(ada, cup, 2), play(ben, cup, detours=2), play(ben, cup, 2)
    play(cyd, cup), play(cyd, cup, 2, resign_after=-3)
    for player in dee, eve:
        play(player, cup), play(player, cup, 2, resign_after=0)
    sweep()
    second = "ben" if first == "ada" else "ada"
    expected = [(1, first), (2, second), (3, "cyd"), (4, "eve"), (4, "dee")]
    for size in 1, 2, 50:
        assert standings(ada, cup, f"limit={size}") == expected
    assert dee.get(f"{cup}/standings?limit=1")["me"]["rank"] == 4


def test_a_round_has_the_tournaments_limit_and_undo(ada, clock):
    cup = organise(ada, ada, seconds=600, undo=False, lasts=900)
    sweep()
    game = ada.post(f"{cup}/rounds/1/attempt")
    assert (game["deadline"], game["undo"]) == ("2030-03-14T12:10:00Z", False)
    clock.shift(600)
    assert ada.post(f"{cup}/rounds/2/attempt")["deadline"] == "2030-03-14T12:15:00Z"
    sweep()
    assert ada.get(cup)["rounds"][0]["attempt"]["won"] is False


def test_leaving_and_coming_back_gives_no_second_game(ada, ben):
    cup = organise(ada, ben)
    sweep()
    game = play(ben, cup, detours=3)
    ben.post(f"{cup}/leave")
    sweep()
    assert standings(ada, cup) == ben.every("/me/tournaments") == []
    ben.post(f"{cup}/join")
    assert ben.post(f"{cup}/rounds/1/attempt", status=200)["id"] == game["id"]
    assert ben.get(f"{cup}/standings")["me"]["wins"] == 1


def test_a_late_deal_is_said_to_be_late_and_does_not_hold_up_the_end(ada, clock):
    cup = organise(ada, ada, rounds=["lasker", "usk"])
    sweep()
    assert [round["waiting_for_deal"] for round in ada.get(cup)["rounds"]] == [True, False]
    assert "late" in ada.post(f"{cup}/rounds/1/attempt", status=503)["detail"]
    play(ada, cup, 2)
    clock.shift(3600)
    sweep()
    assert (ada.get(cup)["status"], standings(ada, cup)) == ("final", [(1, "ada")])


def test_the_spreadsheet_has_every_round_and_keeps_text_as_text(ada):
    cup = organise(ada, ada, name="=1+1")
    sweep()
    play(ada, cup, 2)
    sweep()
    text = ada.request("GET", f"{cup}/standings.csv").content.decode("utf-8-sig")
    (row,) = csv.DictReader(text.splitlines())
    assert (row["player"], row["wins"], row["tournament"]) == ("ada", "1", "'=1+1")
    assert (row["round 1 moves"], row["round 2 moves"]) == ("", row["moves"])


def test_audit_finds_a_wrong_row_and_rebuild_mends_it(ada):
    cup = organise(ada, ada)
    sweep()
    play(ada, cup)
    sweep()
    right = ada.get(f"{cup}/standings")
    Entrant.objects.update(results=[])
    with pytest.raises(CommandError):
        call_command("audit")
    call_command("rebuild")
    assert ada.get(f"{cup}/standings") == right


def test_a_profile_shows_a_place_only_to_those_who_can_list_the_tournament(
    ada, ben, stranger, clock
):
    cups = [organise(ada, ben, entry=entry, name=entry) for entry in ("public", "link")]
    sweep()
    for cup in cups:
        play(ben, cup)
    clock.shift(3600)
    sweep()
    for viewer, names in (stranger, ["public"]), (ada, ["link", "public"]):
        places = viewer.get("/players/ben")["tournaments"]
        assert sorted((each["name"], each["rank"]) for each in places) == [(n, 1) for n in names]


def test_its_bots_can_be_ranked_without_its_people(dailies, ada, visitor):
    hal, eve = (visitor().register(name, bot=True) for name in ("hal", "eve"))
    path = organise(ada, ada, hal, eve, bots=True)
    sweep()
    for detours, player in enumerate((ada, hal, eve)):
        play(player, path, detours=detours)
    sweep()
    assert standings(hal, path) == [(1, "ada"), (2, "hal"), (3, "eve")]
    assert standings(hal, path, "board=bots&limit=1") == [(1, "hal"), (2, "eve")]
    bots = eve.get(f"{path}/standings?board=bots")
    assert (bots["total"], bots["me"]["rank"]) == (2, 2)
    assert b"ada" not in eve.request("GET", f"{path}/standings.csv?board=bots").content


def slowly(player, cup, clock, seconds, **options):
    player.post(f"{cup}/rounds/1/attempt")
    clock.shift(seconds)
    return play(player, cup, **options)


@pytest.mark.parametrize(
    ("scoring", "slower"), [("moves", {"seconds": 101}), ("time", {"seconds": 100, "detours": 1})]
)
def test_ties_are_broken_as_in_a_daily(ada, ben, cyd, clock, scoring, slower):
    cup = organise(ada, ada, ben, cyd, scoring=scoring)
    sweep()
    slowly(ada, cup, clock, **slower), slowly(ben, cup, clock, 100.9), slowly(cyd, cup, clock, 100)
    sweep()
    assert standings(ada, cup) == [(1, "ben"), (1, "cyd"), (3, "ada")]


def test_a_no_show_has_no_rank(ada, ben):
    cup = organise(ada, ada, ben)
    sweep()
    play(ben, cup, resign_after=0)
    sweep()
    assert standings(ada, cup, "limit=1") == [(1, "ben"), (None, "ada")]
    assert ada.get(f"{cup}/standings")["me"]["rank"] is None
    text = ada.request("GET", f"{cup}/standings.csv").content.decode("utf-8-sig")
    assert [row["rank"] for row in csv.DictReader(text.splitlines())] == ["1", ""]


def test_a_flagged_game_counts_for_nothing_until_it_is_cleared(ada, ben, cyd, clock, settings):
    settings.FLAGS = True
    cup = organise(ada, ben, cyd)
    sweep()
    play(ben, cup), slowly(cyd, cup, clock, 300, detours=1)
    sweep()
    assert standings(ada, cup) == [(1, "cyd"), (None, "ben")]
    (case,) = ada.every(f"/cases?event={cup[1:]}")
    ada.post(f"/cases/{case['id']}/ruling?event={cup[1:]}", {"verdict": "cleared"})
    sweep()
    assert standings(ada, cup) == [(1, "ben"), (2, "cyd")]


def test_one_that_was_final_under_the_first_rules_keeps_its_results(ada, ben, clock, settings):
    settings.FLAGS = True
    cup = organise(ada, ada, ben)
    Tournament.objects.update(scoring_version=1)
    sweep()
    play(ada, cup), slowly(ben, cup, clock, 300)
    clock.shift(3600)
    sweep()
    Tournament.objects.update(scoring_version=2)
    for entrant in Entrant.objects.all():
        del entrant.results[0]["counts"]
        entrant.save()
    migration = import_module("leaderboard.migrations.0012_presence_and_tournament_rules")
    migration.keep_final_results(apps, None)
    for command in "audit", "rebuild":
        call_command(command)
        assert standings(ada, cup) == [(1, "ada"), (1, "ben")]


def test_a_guest_who_signs_in_and_plays_a_round_again_is_flagged_anywhere(
    ada, ben, visitor, clock, settings
):
    settings.FLAGS = True
    cup, phone = organise(ada), visitor()
    sweep()
    phone.post("/session", {}), phone.post(f"{cup}/join")
    play(phone, cup, resign_after=5)
    phone.post("/session", {"username": "ben", "password": PASSWORD})
    ben.post(f"{cup}/join")
    assert "You opened round 1 as a guest" in phone.client.get(cup).text
    ben.post(f"{cup}/rounds/2/attempt")
    slowly(ben, cup, clock, 300), play(ben, cup, 2)
    sweep()
    me = ben.get(f"{cup}/standings")["me"]
    assert ([each["flags"] for each in me["rounds"]], me["wins"]) == ([["rehearsed"], []], 1)
