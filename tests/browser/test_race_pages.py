"""A whole race, in two browsers, with a third watching."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.deals import known_deal
from tests.support.server import Server

from .screens import PHONE, SMALL_PHONE
from .table import Table
from .visiting import A_GAME, button, link, pick, press, sign_in

pytestmark = pytest.mark.browser

BAN = """
from solitaire.accounts.players import find_player, set_banned
set_banned(find_player("{name}"), True)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Of its own, so that no other test can have stocked the deal that a race must wait for."""
    with Server(tmp_path_factory.mktemp("races")) as server:
        yield server
    assert "Traceback" not in server.log, server.log


def seated(page):
    expect(page).to_have_url(A_GAME)
    table = Table(page).settle()
    table.id = page.url.rpartition("/")[2]
    return table


def test_a_whole_race_from_its_link_to_the_rematch(new_page, server):
    server.stock("usk")
    line = known_deal("usk").line
    host, rival, spectator = new_page(), new_page(PHONE), new_page()
    host.goto("/races")
    pick(host, "Usk")
    press(host, "Open a lobby")
    button(host, "Share").click()
    expect(host.locator("#toast")).to_have_text("Copied.")
    race = host.evaluate("navigator.clipboard.readText()")

    spectator.goto(race)
    rival.goto(race)
    press(rival, "Join the race")
    expect(spectator.locator(".seats li")).to_have_count(2)
    press(rival, "Leave")
    expect(spectator.locator(".seats li")).to_have_count(1)
    rival.goto(race)
    press(rival, "Join the race")
    name = rival.locator("body").get_attribute("data-player")
    button(host, "Start the race").click()

    slow, fast = seated(host), seated(rival)
    assert slow.piles() == fast.piles()
    fast.tap(line[0])
    lane = spectator.locator(f"[data-racer='{name}']")
    expect(lane.locator("[data-figure=moves]")).to_have_text("1")
    assert spectator.locator("a[href^='/games/']").count() == 0
    expect(spectator.locator("#race")).to_contain_text("Time left")
    fast.send(*line[1:])

    link(rival, "Standings")
    expect(rival.locator(".stage h2")).to_have_text("You win")
    expect(spectator.locator(".stage h2")).to_have_text(f"{name} wins")
    slow.send("resign")
    press(spectator, "Compare")
    expect(spectator.locator(".board")).to_have_count(2)

    expect(host.locator("#place")).to_have_text("2nd of 2.")
    press(rival, "Rematch")
    expect(host.locator("#place")).to_contain_text(f"{name} wants a rematch")
    link(host, "Replay")
    expect(host.locator("#invitation")).to_contain_text(f"{name} wants a rematch")
    press(host, "Join the rematch")
    assert host.url == rival.url != race
    expect(button(rival, "Start the race")).to_be_visible()


def test_a_race_with_no_deal_says_so_and_begins_once_there_is_one(page, server):
    host = server.guest()
    race = f"/races/{host.post('/races', {'variant': 'klondike'})['id']}"
    page.goto(race)
    press(page, "Join the race")
    host.post(f"{race}/start")
    expect(page.locator(".stage")).to_contain_text("Finding a winnable deal")
    server.stock("klondike")
    assert seated(page).game()["contest"] == race[1:]


def test_a_public_race_with_a_removal_a_sign_in_a_second_place_and_a_ban(new_page, server):
    server.stock("usk")
    line, account, pest = known_deal("usk").line, server.player(), server.guest()
    host, rival = new_page(), new_page(SMALL_PHONE)
    host.goto("/races")
    pick(host, "Usk")
    host.get_by_label("Public").check()
    press(host, "Open a lobby")
    race = urlsplit(host.url).path
    rival.goto("/races")
    rival.goto("/")
    link(rival, "Usk with")
    press(rival, "Join the race")
    sign_in(rival, account.name, race)
    pest.post(f"{race}/join")
    button(host, f"Remove {pest.name}").click()
    host.locator("#confirm [value=yes]").click()
    expect(rival.locator(".seats li")).to_have_count(2)
    expect(rival.locator(".seats .mine")).to_have_text(account.name)

    rival.get_by_text("How to play").click()
    expect(rival.locator("#rules li").first).to_be_visible()
    button(host, "Start the race").click()
    first, second = seated(host), seated(rival)
    first.send(*line)
    expect(host.locator("#place")).to_have_text("1st of 2.")  # final, though one still plays
    second.send(*line)
    expect(rival.locator("#result h2")).to_have_text("Finished 2nd")
    expect(button(rival, "Rematch")).to_be_visible()
    winner = host.locator("body").get_attribute("data-player")
    press(host, "Rematch")
    expect(rival).to_have_title(re.compile(r"^Rematch\?"))
    host.goto(race)

    server.shell(BAN.format(name=winner))
    expect(rival.locator("#rivals")).to_contain_text("struck out")
    # A game that ended once the solver's line was public never comes first.
    expect(rival.locator("#result h2")).to_have_text("Finished 2nd")
    link(rival, "Standings")
    expect(rival.locator(".stage h2")).to_have_text("No result stands")
