"""A club's tournament follows its club."""

from importlib import import_module

import pytest
from asgiref.sync import async_to_sync
from django.apps import apps
from django.core.management import call_command
from django.test import Client

from games.advice.jobs import run_searches
from games.models import Game
from leaderboard.models import Tournament
from leaderboard.tournaments import audit
from solitaire.accounts.models import Player
from tests.support.contests import sweep
from tests.support.deals import known_deal
from tests.support.fairplay import appoint
from tests.support.tournaments import organise, play, standings
from tests.support.visitors import PASSWORD

MIGRATION = import_module("leaderboard.migrations.0012_presence_and_tournament_rules")


@pytest.fixture
def cup(club, ada, ben):
    path = organise(ada, ada, ben, club=club.rpartition("/")[2])
    sweep()
    return path


@pytest.fixture
def games(cup, ada, ben, clock):
    """Ada's, the solver's, and a challenge that she took, in a tournament that is final."""
    won = play(ada, cup)
    play(ben, cup, detours=1)
    clock.shift(3600)
    sweep()
    taken = ada.move(ada.post(f"/games/{won['id']}/challenge"), "resign")
    return [won["id"], ada.get(cup)["rounds"][0]["solver_game"], taken["id"]]


@async_to_sync
async def downloaded(response):
    return b"".join([chunk async for chunk in response]).splitlines()


def page(name, path):
    client = Client()
    if name:
        client.force_login(Player.objects.get(username=name))
    return client.get(path)


def test_its_games_are_for_members_on_every_route(games, ben, cyd, stranger):
    for id in games:
        for route in "", "/events", "/frames", "/export", "/analysis", "/animation":
            assert "club" in cyd.get(f"/games/{id}{route}", 404)["detail"]
        for route in "/challenge", "/branch", "/analysis", "/animation":
            cyd.post(f"/games/{id}{route}", {"at": 0}, 404)
        stranger.get(f"/games/{id}", 404), ben.get(f"/games/{id}")
    for viewer, shown in (cyd, 0), (ben, 2):
        assert len(viewer.every("/players/ada/games")) == shown
        assert len(downloaded(viewer.request("GET", "/players/ada/games.ndjson"))) == shown
    report = {"contest": ben.get(f"/games/{games[0]}")["contest"], "player": "ada"}
    cyd.post("/reports", report, 404), ben.post("/reports", report)


@pytest.mark.long
def test_its_games_are_for_members_on_every_page(games, ben, cyd):
    game = f"/games/{games[0]}"
    members_only = [game, f"{game}/challenge", f"{game}/picture.png"]
    members_only.append(f"/compare?a={games[0]}&b={games[1]}")
    for path in members_only:
        assert [page(name, path).status_code for name in (None, "cyd", "ben")] == [404, 404, 200]
    for path in f"{game}/embed", f"/oembed?url=http://testserver{game}":
        assert page("ben", path).status_code == 404
    picture = Client().get(f"{game}/picture.png", headers=ben.headers)
    assert (picture.status_code, "private" in picture["Cache-Control"]) == (200, True)
    assert "club" in page("cyd", f"{game}/replay.gif").text
    assert games[0] not in page("cyd", "/players/ada").text


@pytest.mark.long
def test_a_former_member_keeps_only_their_own_games(games, club, cup, ada, ben):
    ada.delete(f"{club}/members/ben")
    sweep()
    ben.get(cup, 404), ben.get(f"/games/{games[0]}", 404)
    (own,) = ben.every("/me/games")
    assert games[0] not in page("ben", f"/games/{own['id']}").text
    assert standings(ada, cup) == [(1, "ada"), (2, "ben")]
    call_command("audit")


def test_stored_games_are_given_to_their_clubs(games, ben, cyd):
    casual = ben.new_game()
    Game.objects.update(club="")
    MIGRATION.give_games_to_their_clubs(apps, None)
    for id in games:
        cyd.get(f"/games/{id}", 404), ben.get(f"/games/{id}")
    cyd.get(f"/games/{casual['id']}")


@pytest.mark.long
def test_the_solvers_better_game_is_for_members(cup, ben, cyd, clock):
    lost = f"/games/{play(ben, cup, resign_after=len(known_deal('usk').line) - 6)['id']}"
    clock.shift(3600)
    sweep()
    ben.post(f"{lost}/analysis"), run_searches()
    better = f"/games/{ben.get(f'{lost}/analysis')['better_game']}"
    cyd.get(better, 404), ben.get(better)
    Game.objects.update(club="")
    MIGRATION.give_games_to_their_clubs(apps, None)
    cyd.get(better, 404), ben.get(better)


def test_a_moderator_sees_only_a_game_whose_case_is_raised(games, cup, ben, cyd, stranger):
    game = f"/games/{games[0]}"
    appoint(cyd).get(game, 404)
    ben.post("/reports", {"contest": ben.get(game)["contest"], "player": "ada"})
    cyd.get(f"{game}/frames"), stranger.get(game, 404)
    assert page("cyd", game).status_code == 200
    cyd.get(cup, 404), cyd.get(f"/games/{games[1]}", 404)


def test_a_removed_member_is_out_until_they_come_back(
    club, cup, ada, ben, django_capture_on_commit_callbacks
):
    play(ben, cup)
    game = ben.post(f"{cup}/rounds/2/attempt")
    with django_capture_on_commit_callbacks(execute=True):
        ada.delete(f"{club}/members/ben")
    ben.get(cup, 404), ben.move(game, "resign", status=409)
    assert ben.every("/me/tournaments") == ben.every("/tournaments") == []
    sweep()
    assert standings(ada, cup) == [(None, "ada")]
    ben.post(f"/invitations/{ada.get(club)['invite']}"), ben.post(f"{cup}/join")
    assert standings(ada, cup)[0] == (1, "ben")
    call_command("audit")


def test_it_is_run_by_those_who_run_the_club_now(club, cup, ada, ben, cyd):
    ada.post(f"{cup}/organisers", {"player": "cyd"}, 400)
    cyd.post(f"/invitations/{ada.get(club)['invite']}")
    ada.post(f"{cup}/organisers", {"player": "cyd"})
    ben.get(f"{cup}/entrants", 403)
    ada.patch(club, {"organiser": "ben"})
    assert ben.patch(cup, {"name": "Ben's"})["organiser"] == "ben"
    ruling = {"player": "ben", "state": "disqualified", "reason": "Spite."}
    ada.post(f"{cup}/entrants", ruling, 403), ada.get(f"/cases?event={cup[1:]}", 403)
    ben.post(f"{club}/co-organisers/ada"), ada.get(f"{cup}/entrants")
    for former in ada, cyd:
        ben.post(f"{club}/bars/{former.name}")
        former.post(f"{cup}/entrants", ruling, 404)
    assert ben.get(cup)["co_organisers"] == []


@pytest.mark.long
@pytest.mark.parametrize("entry", ["link", "public"])
def test_one_that_is_open_to_outsiders_follows_its_club_too(club, ada, ben, cyd, clock, entry):
    terms = {"club": club.rpartition("/")[2], "entry": entry}
    past, cup = (organise(ada, cyd, lasts=lasts, **terms) for lasts in (60, 3600))
    ada.post(f"{cup}/organisers", {"player": "cyd"}, 400)
    clock.shift(60)
    ada.patch(club, {"organiser": "ben"}), ben.post(f"{club}/bars/ada")
    sweep()
    ada.get(f"{cup}/entrants", 403), ben.get(f"{cup}/entrants")
    assert (ada.every("/me/tournaments"), standings(cyd, cup)) == ([], [(None, "cyd")])
    ben.delete(f"{club}/members/ben", status=403), ben.delete(f"{club}/members/ben?close=true")
    sweep()
    cyd.get(cup, 404), ada.get(f"{past}/entrants", 403)
    assert Tournament.objects.get(pk=cup.rpartition("/")[2]).cancelled


def test_a_club_whose_tournaments_are_over_closes_without_asking(games, club, ada):
    ada.delete(f"{club}/members/ben"), ada.delete(f"{club}/members/ada")
    ada.get(club, 404)


def test_closing_the_club_changes_no_final_table(club, ada, ben, clock):
    ada.post(f"{club}/co-organisers/ben")
    terms = {"club": club.rpartition("/")[2], "entry": "public"}
    cup = organise(ben, ada, ben, rounds=[{"variant": "usk", "seed": "4"}], **terms)
    play(ada, cup, resign_after=0)
    clock.shift(3600)
    sweep()
    ada.delete(f"{club}/members/ben"), ada.delete(f"{club}/members/ada")
    assert list(audit.faults()) == []
    audit.rebuild()
    assert standings(ben, cup) == [(1, "ada")]


def test_it_outlives_the_account_that_set_it_up(club, ada, ben):
    cup = organise(ada, club=club.rpartition("/")[2], starts_in=60)
    ada.delete("/me", {"current_password": PASSWORD})
    sweep()
    assert ben.patch(cup, {"name": "Still on"})["organiser"] == "ben"


def test_closing_the_club_ends_its_tournaments_after_a_warning(club, cup, ada):
    organise(ada, club=club.rpartition("/")[2], starts_in=60, name="Next Cup")
    game = ada.post(f"{cup}/rounds/1/attempt")
    ada.delete(f"{club}/members/ben")
    warning = page("ada", club).text.partition("This ends ")[2].partition(" at once")[0]
    assert set(warning.split(" and ")) == {"“Friday Cup”", "“Next Cup”"}
    assert "close=true" in ada.delete(f"{club}/members/ada", status=403)["detail"]
    ada.delete(f"{club}/members/ada?close=true")
    sweep()
    ada.get(cup, 404), ada.move(game, "resign", status=409)
    assert [(each.cancelled, each.status) for each in Tournament.objects.all()] == [(True, "final")]


def test_a_removed_members_socket_closes(server):
    organiser, member = server.player(), server.player()
    club = organiser.post("/clubs", {"name": "Club"})
    member.post(f"/invitations/{club['invite']}")
    cup = organise(organiser, club=club["id"], starts_in=600)
    with member.socket(cup) as socket:
        socket.receive()
        organiser.delete(f"/clubs/{club['id']}/members/{member.name}")
        assert socket.close_code() == 4404
