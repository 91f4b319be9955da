"""A daily's page follows its board. For a large board, it does so without being fetched again."""

import pytest
from django.contrib.humanize.templatetags.humanize import ordinal
from playwright.sync_api import expect

from tests.support.deals import known_deal
from tests.support.server import Server
from tests.support.waiting import eventually

from .screens import PHONE
from .table import Table
from .visiting import sign_in

pytestmark = pytest.mark.browser

FILL = """
from benchmarks.fields import crowd, fill
from solitaire.web.dailies.boards import LARGE
print(fill("usk", crowd(LARGE)).path)
"""
STRIKE_OUT = """
from leaderboard.contests.attempts import disqualify
from leaderboard.models import Attempt
disqualify(Attempt.objects.get(player__username="ada"))
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("large")) as server:
        server.stock("usk")
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="module")
def daily(server):
    return f"/{server.shell(FILL).strip()}"


def fetches_of(page, daily):
    fetched = []
    page.on("request", lambda request: daily in request.url and fetched.append(request.url))
    return fetched


def hurry(page, daily):
    """A player's standing is looked up every 30 s, and also when they open another tab."""
    page.evaluate(
        "path => { new WebSocket(`ws://${location.host}/ws/pages${path}?board=fair`) }", daily
    )


def test_the_leader_the_total_and_ones_rank_are_pushed(server, daily, new_page, axe):
    ada, ben, page = server.player("ada"), server.player("ben"), new_page(PHONE)
    sign_in(page, "ada")
    ada.move(ada.post(f"{daily}/attempt"), "resign")
    eventually(lambda: ada.get(f"{daily}/leaderboard?limit=1")["me"])
    page.goto(daily)
    expect(page.locator("#own")).to_contain_text("ada")
    rank, fetched = int(page.locator("#own .rank").inner_text()), fetches_of(page, daily)
    ben.move(ben.post(f"{daily}/attempt"), *known_deal("usk").line)
    expect(page.locator("#top")).to_contain_text("ben")
    expect(page.locator("#board footer")).to_contain_text("1002 verified attempts")
    expect(page.locator("#entry .figures")).to_contain_text("Players 1002")
    hurry(page, daily)
    expect(page.locator("#own .rank")).to_have_text(str(rank + 1))
    expect(page.locator(".result")).to_contain_text(f"{ordinal(rank + 1)} of 1002 so far")
    assert (fetched, axe(page)) == ([], [])

    server.shell(STRIKE_OUT)
    expect(page.locator("#board footer")).to_contain_text("1001 verified attempts")
    hurry(page, daily)
    expect(page.locator("#entry")).to_contain_text("a moderator disqualified it")
    expect(page.locator("#own")).to_have_count(0)


def test_a_guest_sees_the_rank_that_they_would_have_fall(server, daily, new_page):
    table, cyd = Table(page := new_page(PHONE)), server.player("cyd")
    table.id = table.api("POST", f"{daily}/attempt", {})["id"]
    table.send("resign")
    page.goto(daily)
    rank = int(page.locator("#own [data-pushed=rank]").inner_text())
    cyd.move(cyd.post(f"{daily}/attempt"), *known_deal("usk").line)
    expect(page.locator("#top")).to_contain_text("cyd")
    hurry(page, daily)
    expect(page.locator("#own")).to_contain_text(f"({rank + 1}) You, unranked")
    expect(page.locator(".result")).to_contain_text(f"It would be {ordinal(rank + 1)}.")


def test_ones_place_follows_within_minutes_while_another_board_is_shown(server, daily, new_page):
    dee, eve, page = server.player("dee"), server.player("eve"), new_page(PHONE)
    dee.move(dee.post(f"{daily}/attempt"), "resign")
    sign_in(page, "dee")
    page.clock.install()
    page.goto(f"{daily}?board=ranked")
    place = page.locator("[data-other-board] [data-pushed=place]")
    rank = int(place.inner_text()[:-2])
    eve.move(eve.post(f"{daily}/attempt"), *known_deal("usk").line)
    expect(page.locator("#top")).to_contain_text("eve")
    page.clock.fast_forward("05:01")
    expect(place).to_have_text(ordinal(rank + 1))


def test_a_small_board_shows_each_new_result_and_its_plot(page, server):
    server.stock("freecell")
    day = server.visitor().get("/dailies/today/freecell")["day"]
    page.goto(daily := f"/dailies/{day}/freecell")
    for wins, player in enumerate((server.player(), server.player()), 1):
        player.move(player.post(f"{daily}/attempt"), *known_deal("freecell").line)
        expect(page.locator("#top")).to_contain_text(player.name)
        expect(page.locator("#plot")).to_contain_text(f"{wins} of {wins} won")
    expect(page.locator("#board footer")).to_contain_text("2 verified attempts")
