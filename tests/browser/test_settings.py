"""The switches of the Settings menu, at the table."""

import pytest
from playwright.sync_api import expect

from .positions import ACES, homes, position
from .screens import SMALL_PHONE
from .table import Table

pytestmark = pytest.mark.browser

# t1-t2 uncovers an Ace and a Two, which are safe. The Three beneath them is not.
COVERED = position("klondike", t1="3H 2H AH 8S", t2="9D")


def switch(table, *labels):
    table.button("Settings").click()
    for label in labels:
        table.page.get_by_label(label).click()
    table.page.keyboard.press("Escape")


def expect_moves(table, count):
    expect(table.figure("moves")).to_have_text(str(count))
    table.assert_in_step()


def let_safe_cards_go(table):
    """Runs out the pause that the page makes before it sends one home."""
    table.settle().page.clock.run_for(1000)
    table.settle()


def test_one_tap_makes_the_obvious_move_and_a_habitual_second_makes_no_other(table):
    switch(table.start(ACES), "One tap")
    table.open(table.id).click(table.point("t2", 2))
    x, y = table.settle().point("t1")
    table.click((x, y + 20), times=2)
    table.settle().click(table.point("t5"))
    table.expect_message("has no move")
    assert table.log() == ["t2-t3x2", "t1-f"]


def test_safe_cards_go_home_and_undo_and_redo_step_over_them_even_after_a_reload(table):
    table.page.clock.install()
    switch(table.start(COVERED), "Safe cards")
    table.tap("t1-t2")
    expect_moves(table, 3)
    table.open(table.id).button("Undo").click()
    expect_moves(table, 6)
    table.button("Redo").click()
    let_safe_cards_go(table)
    turn = ["t1-t2", "t1-f", "t1-f"]
    assert table.log() == [*turn, "undo", "undo", "undo", *turn]


def test_a_card_that_an_undo_took_back_stays(table):
    table.page.clock.install()
    switch(table.start(position("klondike", t1="AH", t2="9D")), "Safe cards")
    expect_moves(table, 1)
    table.button("Undo").click()
    let_safe_cards_go(table)
    let_safe_cards_go(table.open(table.id))
    assert table.log() == ["t1-f", "undo"]


def test_a_card_brought_back_from_its_foundation_stays(table):
    table.page.clock.install()
    table.start(position("klondike", t1="<9D> 6S", **homes("5"))).tap("f3-t1")
    switch(table.settle(), "Safe cards")
    table.tap("deal")
    let_safe_cards_go(table)
    assert "t1-f" in table.game()["safe"]
    assert table.piles()["t1"][-1] == "5H"


def test_the_looks_outlast_a_reload_and_fit_a_small_phone(new_page, axe):
    table = Table(new_page(SMALL_PHONE, has_touch=True, is_mobile=True))
    table.start({"variant": "klondike-3", "seed": "4"}, "deal")
    rank = table.page.locator(".card .rank").last
    usual = rank.bounding_box()["height"]
    switch(table, "Left-handed", "Large ranks", "Hide the clock")
    boxes = table.open(table.id).boxes()
    assert boxes["s"]["right"] < boxes["w"]["left"] < boxes["t4"]["left"]
    assert boxes["t1"]["left"] < boxes["t7"]["left"]
    assert rank.bounding_box()["height"] > usual * 1.2
    expect(table.figure("clock")).to_be_hidden()
    table.button("Settings").click()
    expect(table.page.get_by_label("Left-handed")).to_be_checked()
    assert axe(table.page) == []


def test_moves_make_no_sound_until_it_is_asked_for(table):
    table.page.add_init_script("""
        window.notes = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
    """)
    table.start(ACES).tap("t1-f")
    assert table.settle().page.evaluate("notes") == 0
    switch(table, "Quiet sounds")
    table.page.wait_for_function("() => notes === 1")  # the sample
    table.tap("t1-f")
    assert table.settle().page.evaluate("notes") == 2
