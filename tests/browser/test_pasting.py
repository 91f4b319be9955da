"""Pasting a board, and finding its game again."""

import re
from itertools import zip_longest

import pytest
from playwright.sync_api import expect

from solitaire.engine import VARIANTS, deal
from solitaire.formats import write_board

from .screens import fits_the_screen
from .visiting import button, link, press

KLONDIKE = deal(VARIANTS["klondike"], "3")


def preview(page, text):
    page.get_by_label("Board or deal number").fill(text)
    press(page, "Preview")


def piles_played(page):
    return page.request.get(f"/api/v1/games/{page.url.rpartition('/')[2]}").json()["piles"]


@pytest.mark.parametrize("size", [(320, 568), (390, 844)])
def test_a_visitor_turns_an_unmarked_board_down_and_finds_the_game_again(new_page, axe, size):
    page = new_page(dict(zip(("width", "height"), size, strict=True)), has_touch=True)
    page.goto("/paste")
    preview(page, re.sub("[<>]", "", write_board(KLONDIKE)))
    expect(page.get_by_text("No card is marked as face down")).to_be_in_viewport()
    assert (axe(page), fits_the_screen(page)) == ([], True)
    with page.expect_event("load"):
        button(page.locator(".offer", has_text="turned down"), "Play Klondike").tap()
    assert piles_played(page) == KLONDIKE.visible()
    played = page.url
    page.goto("/games")
    assert (axe(page), fits_the_screen(page)) == ([], True)
    link(page, "Klondike")
    assert page.url == played


def test_a_wrong_board_keeps_its_text_until_it_is_put_right(page, axe):
    position = deal(VARIANTS["freecell"], "1")
    text = "\n" + "\n".join(map("\t".join, zip_longest(*position.tableau, fillvalue="")))
    page.goto("/paste")
    preview(page, wrong := text.replace("AS", "AD"))
    expect(page.get_by_role("alert")).to_contain_text("missing: AS; doubled: AD")
    expect(page.get_by_label("Board or deal number")).to_have_value(wrong)
    assert axe(page) == []
    preview(page, text)
    press(page, "Play FreeCell")
    assert piles_played(page) == position.visible()


def test_a_deals_number_is_played_by_keyboard(page):
    page.goto("/paste")
    page.get_by_label("Board or deal number").press_sequentially("MS 1000001")
    for keys in ["Tab", "Tab", "Enter"], ["Tab", "Enter"]:
        with page.expect_event("load"):
            for key in keys:
                page.keyboard.press(key)
    assert piles_played(page)["t1"][:3] == ["3D", "AC", "4D"]
