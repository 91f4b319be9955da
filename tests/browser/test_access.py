"""Small screens, keyboards, screen readers and slow networks."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from .positions import ACES, NEARLY_WON, position
from .screens import DESKTOP, PHONE, PHONE_ON_ITS_SIDE
from .table import Table

pytestmark = pytest.mark.browser

phones = pytest.mark.parametrize("screen", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "sideways"])

LONG_PILE = " ".join([rank + suit for suit in "HS" for rank in "KQJT98765432"] + ["AD"])

# The ranks and suits that nothing covers and no edge cuts off, and how high they are drawn.
READABLE = """(cards) => cards.filter((card) => [".rank", ".suit"].every((part) => {
  const {x, y, width, height} = card.querySelector(part).getBoundingClientRect();
  const seen = (down) => document.elementFromPoint(x + width / 2, y + down)?.closest(".card");
  return height >= 9 && seen(0.5) === card && seen(height - 0.5) === card;
})).map((card) => card.dataset.card)"""


@phones
@pytest.mark.parametrize(
    "game",
    [
        position("yukonic-plague", t1=LONG_PILE, t2="9C"),
        position("spider", t1=LONG_PILE, t2="2C"),
    ],
    ids=["seven piles", "ten piles"],
)
def test_a_pile_of_25_cards_can_be_read_and_played_on_a_phone(new_page, screen, game):
    table = Table(new_page(screen, has_touch=True, is_mobile=True)).start(game)
    assert set(LONG_PILE.split()) <= set(table.page.eval_on_selector_all("[data-card]", READABLE))
    move = next(move for move in table.game()["legal"] if move.startswith("t1-t2"))
    table.tap(move, finger=True)
    table.assert_in_step()
    assert table.log() == [move]


@phones
def test_ten_piles_fit_in_reading_order_with_every_control_in_view(new_page, screen):
    table = Table(new_page(screen, has_touch=True, is_mobile=True))
    table.start({"variant": "usk", "seed": "4"})
    piles = [box for name, box in table.boxes().items() if name[0] == "t"]
    assert len(piles) == 10
    assert all(a["right"] < b["left"] or a["bottom"] < b["top"] for a, b in pairwise(piles))
    assert len(table.page.eval_on_selector_all("[data-card]", READABLE)) == 52
    for name in ("Undo", "Redo", "Hint", "New", "Resign", "Rules"):
        expect(table.button(name)).to_be_in_viewport(ratio=1)
    size = "({scrollWidth: width, scrollHeight: height}) => ({width, height})"
    assert table.page.eval_on_selector("html", size) == screen
    table.drag("t7-t8", finger=True)
    assert table.settle().log() == ["t7-t8"]


def test_a_game_is_won_by_keyboard_alone_and_every_move_is_announced(table):
    table.start(NEARLY_WON)
    page, heard = table.page, table.page.get_by_role("log")
    while not page.evaluate("document.activeElement.dataset.pile"):
        page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_accessible_name(
        "Pile 1: Queen of hearts, King of hearts"
    )
    page.keyboard.press("Enter")
    expect(heard).to_contain_text("Holding King of hearts. It can go to pile 3, pile 6 or pile 7.")

    def press(keys, announcement):
        for key in keys.split():
            page.keyboard.press(key)
        expect(heard.locator("p").last).to_contain_text(announcement)

    press("ArrowRight ArrowRight Enter", "King of hearts to pile 3.")
    press("2 6", "King of spades and 1 more to pile 6.")
    press("u", "Undo.")
    press("ArrowLeft ArrowUp ArrowUp ArrowRight Space", "King of diamonds and 1 more to pile 6.")
    press("1 f", "Queen of hearts to its foundation.")
    press("3 3", "King of hearts to its foundation.")
    press("a", "Won in 12 moves")
    expect(page.locator("#result")).to_be_focused()


def test_a_card_that_turns_up_is_announced(table):
    table.start(ACES).page.keyboard.type("23")
    said = "9 of hearts and 1 more to pile 3. 4 of diamonds turned up."
    expect(table.page.get_by_role("log")).to_contain_text(said)


def test_all_three_cards_of_a_draw_are_heard(table):
    game = position("klondike-3", t1="KS", s="<9C> <3S> <5H>")
    table.start(game).page.keyboard.press("d")
    cards = "9 of clubs, over 3 of spades and 5 of hearts"
    expect(table.page.get_by_role("log")).to_contain_text(cards)
    expect(table.page.locator("[data-pile=w]")).to_have_accessible_name(f"Waste: {cards}")


def test_shortcuts_work_in_other_alphabets_and_with_ctrl_or_cmd(table):
    page = table.start(ACES, "t1-f").page
    for key, code in ("я", "KeyZ"), ("\N{GREEK SMALL LETTER UPSILON}", "KeyY"):
        page.dispatch_event("body", "keydown", {"key": key, "code": code})
        table.settle()
    for keys in "Control+z", "Control+Shift+Z", "Meta+z", "Control+y", "Alt+z":
        page.keyboard.press(keys)
        table.settle()
    assert table.log() == ["t1-f", *["undo", "t1-f"] * 3]


def test_empty_piles_are_outlined_in_forced_colours(new_page):
    page = Table(new_page(forced_colors="active")).start(ACES).page
    edge = "(pile) => getComputedStyle(pile, '::before').borderTopWidth"
    assert page.eval_on_selector("[data-pile=f1]", edge) == "2px"
    expect(page.locator("[data-pile=f1] .sign")).to_have_css("opacity", "1")


@pytest.mark.parametrize(("screen", "theme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_axe_finds_nothing_serious(new_page, axe, screen, theme):
    table = Table(new_page(screen, color_scheme=theme)).start(NEARLY_WON, "t2-f", "undo", "t1-t3")
    page = table.page
    assert axe(page) == []
    table.button("Finish").click()
    expect(page.locator("#result")).to_be_visible()
    assert axe(page) == []
    assert axe(table.open(table.id).page) == []
    page.goto(f"/compare?a={table.id}&b={table.id}")
    assert axe(table.settle().page) == []
    page.goto(f"/games/{table.id}/challenge")
    assert axe(page) == []


def test_a_first_visit_transfers_at_most_150_kb(table, new_page):
    table.start({"variant": "queen-victoria", "seed": "1"})
    visitor = Table(new_page()).open(table.id)
    visitor.page.wait_for_load_state("networkidle")
    sizes = visitor.page.evaluate("performance.getEntries().map((e) => e.transferSize ?? 0)")
    print(f"{sum(sizes) / 1000:.0f} KB")
    assert 10_000 < sum(sizes) <= 150_000
