"""Steps that tests of the site's pages share."""

import re

from tests.support.visitors import PASSWORD

A_GAME = re.compile(r"/games/\w+$")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).last


def follow(page, control):
    """Click what leads to another page, and wait until that page's scripts have run."""
    with page.expect_event("load"):
        control.click()


def press(page, name, confirm=False):
    """Press a button that loads a page."""
    if confirm:
        button(page, name).click()
    follow(page, page.locator("#confirm [value=yes]") if confirm else button(page, name))


def link(page, name):
    follow(page, page.get_by_role("link", name=name).first)


def sign_in(page, name, onward="/", password=PASSWORD):
    page.goto(f"/signin?next={onward}")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    press(page, "Sign in")
    return page


def pick(place, game):
    """Choose a game, by its name, in the picker that is in this part of a page."""
    picker = place.locator("game-picker")
    picker.locator("[data-part=opener]").click()
    picker.get_by_role("button", name=game, exact=True).press("Enter")
