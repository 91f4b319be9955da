"""From a game's rules page to playing a game of one's own."""

import pytest
from playwright.sync_api import expect

from tests.support.visitors import PASSWORD

from .screens import LARGE_PHONE, fits_the_screen
from .visiting import A_GAME, button, link, press

pytestmark = pytest.mark.browser

NAME = "W" * 52 + "<b>x</b>"


def test_a_visitor_changes_the_rules_registers_and_tries_them(new_page, axe):
    page = new_page(LARGE_PHONE)
    page.goto("/rules/freecell")
    link(page, "Change the rules")
    page.get_by_label("Free cells").select_option("2")
    expect(page.locator("#try")).to_contain_text("These are the rules of")
    page.get_by_label("Free cells").select_option("8")
    page.get_by_text("More rules").click()
    sizes = page.get_by_label("Cards in each pile", exact=True)
    sizes.fill("30 30")
    expect(page.locator("#about-tableau [role=alert]")).to_be_visible()
    assert axe(page) == []
    sizes.fill("26 26")
    page.get_by_label("Piles", exact=True).select_option("13")
    expect(sizes).to_have_value(" ".join("4" * 13))

    link(page, "Register to try it")
    page.get_by_label("Name").fill("inventor")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Register").click()
    link(page, "Continue")
    expect(page.get_by_label("Free cells")).to_have_value("8")
    page.get_by_label("Name your game").fill(NAME)
    press(page, "Try it")
    expect(page).to_have_url(A_GAME)
    assert fits_the_screen(page)
    link(page, NAME)
    expect(page.locator(".heading")).to_contain_text("Invented by inventor, from FreeCell")
    expect(page.locator(".points")).to_contain_text("13 tableau piles")
    assert fits_the_screen(page)
