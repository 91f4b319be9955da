"""The pages of races, clubs, seasons, players and accounts."""

import re
from urllib.parse import urlencode

import pytest

from solitaire.accounts.models import RecoveryCode
from tests.support.contests import sweep
from tests.support.visitors import PASSWORD


def test_a_lobby_offers_each_visitor_their_own_next_step(read, ada, ben):
    race = f"/races/{ada.post('/races', {'variant': 'usk'})['id']}"
    assert "Waiting for a rival" in read(race, "ada").text
    assert "Join the race" in read(race).text
    ben.post(f"{race}/join")
    assert "Start the race" in read(race, "ada").text
    assert "Waiting for ada to start" in read(race, "ben").text
    ada.post(f"{race}/start")
    assert "Finding a winnable deal" in read(race, "ben").text


def test_only_its_players_are_offered_a_races_rematch_or_find_it_listed(read, site):
    assert "You win" in read(site["final race"], "ada").text
    assert "Rematch" in read(site["final race"], "ben").text
    assert "Rematch" not in read(site["final race"]).text
    assert site["lobby"] in read("/races", "ada").links
    assert site["lobby"] not in read("/races", "ben").links


def test_only_the_organiser_sees_the_invitation_and_the_controls(read, site):
    for page, control in ("club", site["invitation"]), ("club", "Hand over"), ("season", "Save"):
        assert control in read(site[page], "ada").html
        assert control not in read(site[page], "ben").html


def test_an_outsider_sees_nothing_of_a_club(read, site):
    read(site["club"], "cy" * 15, status=404)
    read(site["season"], "cy" * 15, status=404)
    read(site["season"], status=404)
    assert read(site["club"], status=302).response.url.startswith("/signin?next=%2Fclubs%2F")
    assert site["club"] not in read(site["invitation"]).html


def test_a_member_who_follows_the_invitation_lands_in_the_club(read, site):
    assert read(site["invitation"], "ben", status=302).response.url == site["club"]


def test_a_season_shows_its_points_and_links_its_spreadsheet(read, site):
    page = read(site["season"], "ben")
    assert "1 ben 1 1 100 2 ada 1 1 75" in page.text
    assert f"/api/v1{site['season']}/standings.csv" in page.links
    assert "March 2030" in read("/seasons").text


def test_a_profile_shows_live_games_to_its_owner_alone(read, site):
    own, public = read("/players/ADA", "ada").text, read("/players/ada").text
    assert "Streak 2 Best streak 2 Dailies 2 Won 2" in public
    assert "Usk 2/2 100%" in public
    assert "Casual" in own
    assert "Casual" not in public
    assert "Won in" not in read("/players/ada?status=active", "ada").text


def test_a_deleted_account_has_no_link_and_no_name(read, site, visitor):
    ben = visitor()
    credentials = {"username": "ben", "password": PASSWORD}
    ben.token = ben.post("/tokens", credentials)["token"]
    ben.delete("/me", {"current_password": credentials["password"]})
    sweep()
    page = read(site["final race"])
    assert "deleted account" in page.text
    assert not [link for link in page.links if "deleted" in link]
    games = [f"/games/{racer['game']}" for racer in visitor().get(site["final race"])["players"]]
    for path in *site.values(), *games, *(f"{game}/challenge" for game in games):
        assert not re.search(r'(?<!")deleted-', read(path, "ada").text), path  # but for JSON
    season = visitor().get("/seasons")["results"][0]["id"]
    assert "deleted account" in visitor().request("GET", f"/seasons/{season}/standings.csv").text


def test_the_account_page_asks_for_a_code_and_knows_an_unused_token(read, ada):
    assert "Never used" in read("/account", "ada").text
    assert "no recovery code yet" not in read("/account", "ada").text
    ada.get("/me")
    RecoveryCode.objects.all().delete()
    assert "Last used" in read("/account", "ada").text
    assert "no recovery code yet" in read("/account", "ada").text


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("/clubs?a=1", "/clubs?a=1"),
        ("/{name}", "/%7Bname%7D"),
        ("https://elsewhere.test/", "/"),
        ("//elsewhere.test", "/"),
        ("/\\elsewhere.test", "/"),
        ("/\t/elsewhere.test", "/"),
        ("javascript:alert(1)", "/"),
        ("account", "/"),
    ],
)
@pytest.mark.parametrize("door", ["/signin", "/signup"])
def test_signing_in_leads_only_to_this_site(read, ada, door, asked, given):
    path = f"{door}?{urlencode({'next': asked})}"
    page = read(path)
    assert f'data-then="{given}"' in page.html or page.links[-1] == given
    assert read(path, "ada", status=302).response.url == given
