"""The catalogue, its stars and the picker."""

import pytest
from playwright.sync_api import expect

from .screens import PHONE, fits_the_screen
from .visiting import A_GAME, button, follow, press

pytestmark = pytest.mark.browser


def test_a_visitor_searches_stars_a_game_and_finds_it_on_the_home_page(new_page, axe):
    page, pictures = new_page(PHONE), []
    page.on("request", lambda sent: sent.url.endswith("opening.svg") and pictures.append(sent))
    page.goto("/rules")
    assert len(pictures) < page.locator(".covers img").count()
    assert fits_the_screen(page)
    page.get_by_role("searchbox").fill("idiot’s delight")
    expect(page.locator(".cover")).to_have_text(["Aces Up"])
    button(page, "Star Aces Up").click()
    expect(page.locator("#toast")).to_contain_text("Starred")
    assert axe(page) == []
    page.get_by_label("Decks").select_option("Two")
    expect(page.locator("#count")).to_contain_text("No game fits")
    page.goto("/")
    expect(page.locator("button.game").first).to_have_text("Aces Up")

    page.evaluate("localStorage.difficulty = 'hard'")
    page.goto("/rules/british-canister")
    press(page, "Play a random deal")
    expect(page.get_by_role("heading", level=1)).to_contain_text("British Canister")
    page.goto("/rules/british-canister/lesson")
    press(page, "Skip and play")
    expect(page).to_have_url(A_GAME)


def test_the_picker_is_searched_by_keys_and_then_offers_rule_sets(page, axe):
    page.goto("/ratings/usk")
    page.get_by_role("button", name="Game Usk").press("Enter")
    page.keyboard.type("bridge")
    expect(page.get_by_text("No game on this list")).to_be_visible()
    page.get_by_role("searchbox").fill("spider solitaire")
    assert axe(page) == []
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Game Spider")).to_be_focused()
    page.get_by_label("Rule set").select_option("Spider One Suit")
    press(page, "Show")
    expect(page.get_by_role("heading", level=1)).to_have_text("Spider One Suit ratings")


def test_the_search_and_the_picker_work_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/rules")
    page.get_by_role("searchbox").fill("40 thieves")
    follow(page, button(page, "Search"))
    expect(page.locator(".cover")).to_have_text(["Forty Thieves"])
    page.goto("/ratings/usk")
    page.get_by_role("combobox").select_option("Usk Relaxed")
    press(page, "Show")
    expect(page.get_by_role("heading", level=1)).to_have_text("Usk Relaxed ratings")
