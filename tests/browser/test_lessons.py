import pytest
from playwright.sync_api import expect

from solitaire.engine import VARIANTS
from solitaire.web.board.ways import ways_of
from solitaire.web.lessons.steps import steps_of

from .screens import SMALL_PHONE, fits_the_screen
from .table import Table
from .visiting import button, press

pytestmark = pytest.mark.browser


def cards_of(view):
    return {pile: cards for pile, cards in view["piles"].items() if cards}


def choose(page, **settings):
    page.goto("/rules")
    page.evaluate("(settings) => Object.assign(localStorage, settings)", settings)


def one_game_of_each_way():
    """The web tests check every game's steps. The board differs only by a game's ways."""
    games = {}
    for variant in VARIANTS.values():
        ways = ways_of(variant)
        switches = (ways[name] for name in ("tap", "named", "open_stock", "closes_up"))
        dealt = [pile[0] for pile in ways["deals_to"][:1]]
        games.setdefault((*switches, *dealt, bool(ways["rows"])), variant)
    return games.values()


def test_a_lesson_is_completed_by_taps_and_draws_each_step_forwards_and_back(new_page):
    table = Table(page := new_page(SMALL_PHONE))
    for variant in one_game_of_each_way():
        page.goto(f"/rules/{variant.id}/lesson")
        table.settle()
        steps = steps_of(variant)
        for step in steps:
            assert table.piles() == cards_of(step["before"]), (variant.id, step["title"])
            table.tap(step["move"])
            assert table.piles() == cards_of(step["after"][step["move"]]), (
                variant.id,
                step["title"],
            )
            if step is not steps[-1]:
                page.dispatch_event("#onward", "click")
        assert fits_the_screen(page)
        for step in reversed(steps):
            page.dispatch_event("#back", "click")
            assert table.piles() == cards_of(step["before"]), (variant.id, step["title"])
        expect(button(page, "Back")).to_be_disabled()
        expect(button(page, "Show me")).to_be_visible()


def test_one_tap_makes_the_marked_move(page, table):
    choose(page, oneTap="on")
    page.goto("/rules/freecell/lesson")
    for step in steps_of(VARIANTS["freecell"]):
        table.click(table.settle().ends(step["move"])[0])
        assert table.piles() == cards_of(step["after"][step["move"]])
        if page.is_visible("#onward"):
            button(page, "Next").click()


def test_a_lesson_leads_to_a_deal_of_the_chosen_difficulty_whose_clock_waits(page, table):
    table.start({"variant": "klondike", "difficulty": "expert"})
    choose(page, difficulty="easy")
    page.clock.install()
    page.goto("/rules/klondike/lesson")
    press(table.settle().page, "Skip and play")
    expect(page.locator(".about .title")).to_contain_text("Easy")
    page.clock.fast_forward("05:00")
    expect(table.settle().figure("clock")).to_have_text("0:00")
    table.tap("deal")
    expect(table.figure("clock")).not_to_have_text("0:00")
