"""A player's profile, and what is left of it once the account is deleted."""

import re

import pytest

from tests.support.contests import sweep
from tests.support.visitors import PASSWORD


@pytest.mark.long
def test_a_profile_shows_live_games_to_its_owner_alone(read, site):
    own, public = read("/players/ADA", "ada").text, read("/players/ada").text
    assert "Streak 2 Best streak 2 Dailies 2 Won 2" in public
    assert "Usk 2/2 100%" in public
    assert "Casual" in own
    assert "Casual" not in public
    assert "Won in" not in read("/players/ada?status=active", "ada").text


@pytest.mark.long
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
