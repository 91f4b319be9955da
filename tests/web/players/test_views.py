"""A player's profile, and what is left of it once the account is deleted."""

import re

import pytest

from tests.support.contests import give_up, sweep, win
from tests.support.deals import stock
from tests.support.visitors import PASSWORD


@pytest.mark.long
def test_a_profile_shows_live_games_to_its_owner_alone(read, site):
    own, public = read("/players/ADA", "ada").text, read("/players/ada").text
    assert "Streak 2 Best streak 2 Dailies 2 Won 2" in public
    assert "Usk 2/2 100%" in public
    assert "Casual ·" in own
    assert "Casual ·" not in public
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


def test_the_weeks_are_plotted_and_add_up_to_the_totals(read, clock, ada):
    assert "Week by week" not in read("/players/ada").text
    stock("usk")
    win(ada, detours=2)
    for day, detours in (25, None), (26, 1):
        clock.move_to(f"2030-03-{day}T12:00:00+00:00")
        stock("usk")
        daily = f"/dailies/2030-03-{day}/usk"
        give_up(ada, daily) if detours is None else win(ada, daily, detours=detours)
    sweep()
    weeks = ada.get("/players/ada")["weeks"]
    figures = [(w["week"], w["attempts"], w["win_rate"], w["moves_over_par"]) for w in weeks]
    assert figures == [("2030-03-11", 1, 1, 4), ("2030-03-25", 2, 0.5, 2)]
    page = read("/players/ada")
    assert "Dailies 3 Won 2" in page.text
    assert "dailies Week of 11 March: +4. Week of 25 March: +2." in page.html
    assert "dailies Week of 11 March: 100%. Week of 25 March: 50%." in page.html
