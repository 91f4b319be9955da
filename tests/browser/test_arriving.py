"""A newcomer's first minutes, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from solitaire.engine import VARIANTS
from solitaire.web.lessons.steps import steps_of
from tests.support.deals import known_deal
from tests.support.server import Server

from .screens import SMALL_PHONE
from .table import Table
from .visiting import A_GAME, button, link, press

pytestmark = pytest.mark.browser


@pytest.fixture
def page(new_page):
    return new_page(SMALL_PHONE, has_touch=True)


def test_a_newcomer_is_offered_the_lesson_plays_it_by_touch_and_returns_to_the_game(
    page, table, axe
):
    page.goto("/")
    expect(button(page, "Play Klondike")).to_be_in_viewport(ratio=1)
    press(page, "Play Klondike")
    game = page.url
    link(page, "Learn")
    assert axe(table.settle().page) == []
    table.tap("t1-f", finger=True)
    table.expect_message("foundation")
    *steps, last = steps_of(VARIANTS["klondike"])
    for step in steps:
        expect(page.locator("#topic")).to_have_text(step["title"])
        table.tap(step["move"], finger=True)
        button(page, "Next").tap()
    table.tap(last["move"], finger=True)
    press(page, "Play now")
    assert table.settle().page.url == game
    expect(page.locator("#first-game")).to_be_hidden()


def test_a_lesson_is_played_by_keyboard_shown_or_skipped(page, table):
    page.goto("/rules/freecell/lesson")
    table.settle().page.keyboard.type("12")
    assert table.piles()["t2"][-2:] == ["TS", "9D"]
    button(page, "Next").click()
    button(page, "Show me").click()
    assert len(table.faces(".last")) == 3
    press(page, "Skip and play")
    expect(page).to_have_url(A_GAME)
    expect(page.get_by_role("heading", level=1)).to_have_text("FreeCell")


def test_a_practice_win_says_what_came_of_it_and_can_be_tried_again(server, page, table, axe):
    server.stock("usk")
    daily = f"/dailies/{table.api('GET', '/dailies/today/usk')['day']}/usk"
    table.id = table.api("POST", f"{daily}/attempt", {})["id"]
    table.send("resign")
    table.open(table.api("POST", f"{daily}/practice", {})["id"]).send(*known_deal("usk").line)
    expect(page.locator("#result")).to_contain_text("Guests are not on the Shortest board")
    expect(page.locator("#result")).to_be_in_viewport(ratio=1)
    assert axe(page) == []
    press(page, "Try again")
    assert not page.url.endswith(table.id)
    assert len(Table(page).settle().piles()) == 10


def test_the_site_can_be_installed_and_has_a_page_while_its_server_is_away(browser, tmp_path, axe):
    with Server(tmp_path) as server, browser.new_context(base_url=server.url) as context:
        page = context.new_page()
        page.goto("/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
        server.stop()
        page.goto("/rules")
        expect(page.get_by_role("heading")).to_have_text("No connection")
        expect(page.locator("body")).to_have_css("text-align", "center")
        assert axe(page) == []
        server.start()
        link(page, "Try again")
        expect(page.get_by_role("heading", level=1)).to_have_text("Games")
