"""Redo, starting again, and the sheets that lie over the board."""

import pytest
from playwright.sync_api import expect

from .positions import ACES
from .screens import SMALL_PHONE
from .table import Table

pytestmark = pytest.mark.browser


def start_again(table, choice):
    """Gives the game that was left."""
    left = table.id
    table.button("New").click()
    with table.page.expect_navigation():
        table.page.get_by_role("dialog").get_by_role("button", name=choice).click()
    table.id = table.page.url.rpartition("/")[2]
    return table.settle().api("GET", f"/games/{left}")


@pytest.mark.quick
def test_redo_makes_the_undone_moves_again_until_another_is_made(table):
    table.start(ACES, "t1-f", "t2-t3x2")
    redo = table.button("Redo")
    expect(redo).to_be_disabled()
    table.page.keyboard.type("uuy")
    table.settle().open(table.id)
    redo.click()
    expect(redo).to_be_disabled()
    table.button("Undo").click()
    table.settle().tap("t1-f")
    expect(redo).to_be_disabled()
    table.assert_in_step()
    assert table.log()[2:] == ["undo", "undo", "t1-f", "t2-t3x2", "undo", "t1-f"]


def test_restart_and_new_deal_resign_the_game_and_keep_its_terms(table):
    table.start({"variant": "klondike", "seed": "4", "undo": False})
    opening = table.piles()
    table.tap("deal")
    assert start_again(table, "Restart")["ending"] == "resigned"
    assert (table.piles(), table.game()["kind"]) == (opening, "practice")
    assert start_again(table, "New deal")["ending"] == "resigned"
    game = table.game()
    assert (game["variant"], game["kind"], game["undo"]) == ("klondike", "casual", False)


@pytest.mark.parametrize("times", [1, 2])
def test_the_tap_that_closes_a_sheet_does_nothing_else(new_page, times):
    table = Table(new_page(SMALL_PHONE, has_touch=True, is_mobile=True))
    table.start({"variant": "klondike", "seed": "4"}, "deal")
    undo = table.button("Undo").bounding_box()
    for sheet, beneath in [
        ("Rules", (undo["x"] + 2, undo["y"] + undo["height"] - 2)),
        ("New", table.point("s")),
    ]:
        table.button(sheet).tap()
        table.click(beneath, times, finger=True)
        expect(table.page.get_by_role("dialog")).to_have_count(0)
    assert table.settle().log() == ["deal"]
