import pytest
from playwright.sync_api import expect

from .screens import PHONE
from .visiting import A_GAME, button, press

pytestmark = pytest.mark.browser


def test_a_chosen_difficulty_lasts_until_it_is_changed_in_settings(new_page, axe):
    page = new_page(PHONE)
    page.goto("/")
    button(page, "Settings").click()
    page.locator("#menu").get_by_text("Expert").click()
    assert axe(page) == []
    button(page, "Done").click()
    page.locator("button.game", has_text="Usk").click()
    expect(page).to_have_url(A_GAME)
    expect(page.locator(".about .title")).to_contain_text("Expert")
    button(page, "Settings").first.click()
    page.locator("#menu").get_by_text("Medium").click()
    page.goto("/")
    press(page, "Play Usk")
    expect(page.locator(".about .title")).to_contain_text("Medium")
