"""The header, whose words are as wide as the fonts of each device make them."""

import pytest
from playwright.sync_api import expect

from .screens import LARGE_PHONE, fits_the_screen
from .visiting import button, sign_in

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("width", [320, 448])  # the narrowest with four links, and with five
def test_a_wide_font_leaves_the_settings_in_reach(new_page, width):
    page = new_page({"width": width, "height": 568})
    page.goto("/signup")
    settings = button(page, "Settings")
    size = settings.bounding_box()["width"]
    page.get_by_role("banner").evaluate("header => header.style.letterSpacing = '1.5px'")
    expect(settings).to_be_in_viewport(ratio=1)
    assert settings.bounding_box()["width"] == size
    assert fits_the_screen(page)


def test_the_longest_words_stay_apart_beside_the_bell_and_a_long_name(new_page, server):
    page = sign_in(new_page(LARGE_PHONE), server.player("w" * 30).name, "/?language=uk")
    page.locator("#bell").evaluate("bell => bell.classList.add('has-unread')")
    for each in page.locator(".site-header nav a:visible").all():
        assert each.evaluate("link => link.scrollWidth <= link.clientWidth")
        expect(each).to_be_in_viewport(ratio=0.9)
