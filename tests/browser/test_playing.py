import pytest
from playwright.sync_api import expect

from solitaire.engine import VARIANTS
from solitaire.solver.deals.shipped import shipped_deals

from .positions import ACES, NEARLY_WON, homes, position
from .screens import PHONE
from .table import Table

pytestmark = pytest.mark.browser

THE_FIVE = ["ukrainian", "usk", "yukonic-plague", "queen-victoria", "lasker"]


@pytest.mark.parametrize("variant", THE_FIVE)
@pytest.mark.slow
def test_each_of_the_five_games_is_won_through_the_page(table, variant):
    seed, line = min(shipped_deals(variant), key=lambda deal: len(deal.line))
    table.start({"variant": variant, "seed": seed})
    for move in line:
        if table.page.is_visible("#finish"):
            table.button("Finish").click()
            break
        table.tap(str(move))
        table.settle()
    expect(table.page.get_by_role("heading", name="Won!")).to_be_visible()
    assert table.game()["status"] == "won"


def test_a_game_of_each_family_is_played_on_a_phone(new_page):
    table = Table(new_page(PHONE, has_touch=True))
    for variant in sorted({each.family for each in VARIANTS.values()}):
        table.start({"variant": variant, "seed": "4"})
        legal = table.game()["legal"]
        moves = legal[-1:]  # a deal, if one is allowed
        for move in moves:
            table.tap(move, finger=True)
        table.assert_in_step()
        assert table.log() == moves, variant


@pytest.mark.parametrize("finger", [False, True], ids=["mouse", "finger"])
def test_a_group_is_dragged_and_the_card_beneath_turns_up(new_page, finger):
    table = Table(new_page(has_touch=finger)).start(ACES)
    table.drag("t2-t3x2", finger)
    table.assert_in_step()
    assert table.piles()["t2"] == ["4D"]
    assert sorted(table.faces(".card.last")) == ["8S", "9H"]


@pytest.mark.parametrize("finger", [False, True], ids=["mouse", "finger"])
@pytest.mark.parametrize("times", [3, 8])
def test_fast_taps_make_one_move_and_lose_no_card(new_page, finger, times):
    table = Table(new_page(has_touch=finger)).start(ACES)
    x, y = table.point("t1")
    table.click((x, y + 20), times, finger)
    table.assert_in_step()
    assert table.log() == ["t1-f"]


def test_a_triple_click_on_the_stock_deals_once(table):
    table.start({"variant": "spider", "seed": "1"})
    table.click(table.point("s"), times=3)
    table.assert_in_step()
    assert table.log() == ["deal"]
    expect(table.page.locator(".stock-count")).to_have_text("40")


@pytest.mark.parametrize("finger", [False, True], ids=["mouse", "finger"])
def test_each_quick_click_turns_a_stock_that_has_a_waste(new_page, finger):
    table = Table(new_page(has_touch=finger)).start({"variant": "klondike", "seed": "4"})
    table.click(table.point("s"), 8, finger)
    table.assert_in_step()
    assert table.log() == ["deal"] * 8


def test_a_right_click_sends_a_card_home_and_nowhere_else(table):
    table.start(ACES).page.mouse.click(*table.point("t2"), button="right")
    table.expect_message("cannot go to a foundation")
    table.page.mouse.click(*table.point("t1"), button="right")
    table.assert_in_step()
    assert table.log() == ["t1-f"]


def test_a_held_card_lights_its_targets_and_a_wrong_place_gets_its_reason(table):
    table.start(ACES)
    table.click(table.point("t2"))
    assert table.faces(".target") == ["9D"]
    table.click(table.point("t1"))
    table.expect_message("cannot go on A♥")
    assert table.faces(".held") == []
    table.click(table.point("t1"))
    assert table.faces(".held") == ["AH"]
    expect(table.page.locator(".target")).to_have_attribute("data-pile", "f3")
    assert table.log() == []


def test_a_double_tap_moves_its_card_even_while_another_is_held(table):
    table.start(ACES)
    table.click(table.point("t2"))
    table.click(table.point("t1"), times=2)
    assert table.settle().log() == ["t1-f"]


def test_a_tap_that_picks_nothing_up_says_why(table):
    table.start(ACES)
    x, y = table.point("t2", 3)
    table.click((x, y - 3))
    table.expect_message("That card is face down")
    table.click(table.point("t6"))
    table.expect_message("Pile 6 is empty")


def test_a_refusal_gives_the_servers_reason(table):
    table.start(ACES)
    table.drag("t4-t5")
    table.expect_message("one rank lower")
    table.assert_in_step()


def test_a_refused_deal_shows_the_move_that_is_still_open(table):
    table.start(position("queen-victoria", t1="9H", t2="<4D> AS"))
    table.tap("deal")
    table.expect_message("only when no move is left")
    assert table.faces(".pointed") == ["AS"]


def test_the_stock_lights_up_once_a_redeal_is_the_way_on(table):
    nothing_else = position("usk", t1="2H AH", t10="9S")
    table.start(nothing_else).tap("t1-f")
    expect(table.settle().page.locator(".must-deal")).to_have_count(0)
    table.tap("t1-f")
    expect(table.page.locator(".must-deal")).to_have_count(1)
    table.button("Redeal").click()
    expect(table.figure("redeals")).to_have_text("0")
    table.assert_in_step()


def test_a_double_tap_does_not_choose_the_base_rank_while_the_card_has_another_move(table):
    table.start(position("lasker", t1="TH", t2="9H"))
    expect(table.figure("base")).to_have_text("any")
    table.click(table.point("t2"), times=2)
    table.settle().tap("t1-f")
    expect(table.figure("base")).to_have_text("9")
    assert table.log() == ["t2-t1", "t1-f"]


def test_a_double_tap_asks_before_it_chooses_the_base_rank(table):
    table.start(position("lasker", t1="9H", t10="2S"))
    table.click(table.point("t1"), times=3)
    table.expect_message("Start every foundation from the rank of 9♥")
    assert table.settle().log() == []
    table.click(table.point("f1"))
    table.expect_message("The base rank is 9")


def test_a_game_with_only_shuttles_left_is_announced_as_dead(table):
    table.start(position("yukon", t1="9C 8H", t2="9S", t3="AH", t7="5D"))
    expect(table.page.locator("#stuck")).to_be_hidden()
    table.tap("t3-f")
    expect(table.page.locator("#stuck")).to_contain_text("No useful moves left")
    expect(table.page.get_by_role("log")).to_contain_text("No useful moves left")


def test_finish_plays_through_a_stock_that_was_never_seen(table):
    table.start(position("klondike", t1="KS QH", t2="KH QS", **homes("9")))
    table.button("Finish").click()
    expect(table.page.get_by_role("heading", name="Won!")).to_be_visible()


def test_no_moves_left_offers_undo_and_resigning_is_confirmed(table):
    table.start(position("lasker", t1="AH", t10="9S"))
    table.tap("t1-f")
    expect(table.page.locator("#stuck")).to_be_visible()
    table.page.locator("#stuck").get_by_text("Undo").click()
    expect(table.page.locator("#stuck")).to_be_hidden()

    table.button("Resign").click()
    table.button("Keep playing").click()
    assert table.settle().log() == ["t1-f", "undo"]
    table.button("Resign").click()
    table.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(table.page.get_by_role("heading", name="Resigned")).to_be_visible()


def test_one_button_finishes_and_the_line_to_share_names_no_card(table, server):
    table.start(NEARLY_WON)
    expect(table.page.locator("#finish")).to_be_hidden()
    table.tap("t1-t3")
    table.button("Finish").click()
    table.button("Share").click()
    title, result, link = table.clipboard().splitlines()
    assert title == "Yukon solitaire, from a later position"
    assert result.startswith("Won in 9 moves, 0:")
    assert link == f"{server.url}/games/{table.id}/challenge"


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_motion_is_reduced(new_page, motion, flies):
    run = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"
    table = Table(new_page(reduced_motion=motion)).start(position("ukrainian", t1=run, t2="AH"))
    table.page.evaluate("""() => {
        window.flown = new Set();
        addEventListener("transitionrun", ({target}) => flown.add(target.dataset.card));
    }""")
    table.tap("t2-t1")
    table.assert_in_step()
    assert table.page.evaluate("flown.size") == (13 if flies else 0)


def test_the_theme_and_four_colours_outlast_a_reload(table):
    table.start(position("yukon", t1="KC", t2="KD", t3="KH", t4="KS", **homes("Q")))
    colours = "all => new Set(all.map((card) => getComputedStyle(card).color)).size"
    assert table.page.eval_on_selector_all(".card", colours) == 2
    table.button("Settings").click()
    table.page.get_by_text("Four colours").click()
    table.page.get_by_text("Dark", exact=True).click()
    table.open(table.id)
    assert table.page.eval_on_selector_all(".card", colours) == 4
    expect(table.page.locator("html")).to_have_css("color-scheme", "dark")
