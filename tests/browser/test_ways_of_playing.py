"""One game of each way of playing, by finger and by keyboard."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from solitaire.engine import VARIANTS, apply, deal, legal_moves
from solitaire.engine.moves import destination
from solitaire.web.board.ways import ways_of

from .screens import PHONE
from .table import Table

pytestmark = pytest.mark.browser


@pytest.fixture
def table(new_page):
    return Table(new_page(PHONE, has_touch=True))


def stacked(variant, **tops):
    """An opening in which these cards have been swapped to the top of these piles."""
    layout = deal(VARIANTS[variant], "1").layout()
    places = {c.strip("<>"): (pile, i) for pile in layout.values() for i, c in enumerate(pile)}
    for name, card in tops.items():
        (pile, index), displaced = places[card], layout[name][-1].strip("<>")
        pile[index] = pile[index].replace(card, displaced)
        layout[name][-1] = layout[name][-1].replace(displaced, card)
        places |= {displaced: (pile, index), card: (layout[name], -1)}
    return {"variant": variant, "layout": layout}


def tap(table, *piles):
    for pile in piles:
        table.click(table.settle().point(pile), finger=True)


def keys(table, *pressed):
    for key in pressed:
        table.settle().page.keyboard.press(key)


def heard(table, words):
    expect(table.page.locator("#announcements")).to_contain_text(words)


def slot(table, pile):
    return table.page.locator(f".pile[data-pile={pile}]")


def test_pairs_leave_by_two_taps_a_drag_or_keys_and_a_king_by_one_tap(table):
    row = {f"t{n}": card for n, card in enumerate(["6C", "7H", "KS", "2D", "JD", "4C", "9C"], 22)}
    table.start(stacked("pyramid", **row, t1="AC", s="4H"))
    tap(table, "t1")
    table.expect_message("is covered")
    tap(table, "t25", "t23")
    table.expect_message("do not add up to 13")
    tap(table, "t22", "t24")  # the second card of the misfit was still held
    table.settle().drag("t26+t25", finger=True)
    tap(table, "s", "t28")
    assert table.settle().log() == ["t22+t23", "t24-f", "t25+t26", "t28+s"]
    heard(table, "Pair 6 of clubs with 7 of hearts")
    heard(table, "is free")

    keys(table, "u")
    tap(table, "s")
    table.expect_message("the stock again to deal it")
    tap(table, "s")
    keys(table, "u")
    table.settle().button("Deal").click()
    slot(table, "t1").focus()
    keys(table, *["ArrowDown"] * 6, "ArrowRight")  # past the places that are gone
    expect(slot(table, "t28")).to_be_focused()
    expect(slot(table, "t28")).to_have_accessible_name("Row 7, place 7: 9 of clubs")
    keys(table, "Enter", "w")
    assert table.settle().log()[4:] == ["undo", "deal", "undo", "deal", "t28+w"]
    table.assert_in_step()

    table.send("resign")
    table.open(table.id)
    expect(table.page.locator("#moves")).to_contain_text("6♣︎ with 7♥︎")
    expect(table.page.locator("#moves")).to_contain_text("K♠︎ removed")


def test_one_tap_plays_a_neighbour_and_the_run_is_counted(table):
    table.start(stacked("tripeaks", f1="5H", t19="6C", t20="7D", t21="JS", t22="8S"))
    tap(table, "t21")
    table.expect_message("one rank higher or lower")
    tap(table, "t19", "t20")
    slot(table, "t22").focus()
    keys(table, "Enter")
    expect(table.figure("run")).to_have_text("3")
    tap(table, "s")
    expect(table.figure("run")).to_have_text("0")
    expect(table.figure("score")).to_have_text("3")
    table.assert_in_step()
    table.send("resign")
    expect(table.page.locator("#result")).to_contain_text("25 cards left · longest run 3")


def test_one_tap_removes_an_outranked_card_and_another_is_held_for_a_space(table):
    table.start(stacked("aces-up", t1="5H", t2="JH", t3="2C", t4="9D"))
    tap(table, "t3")
    table.expect_message("has no move")
    tap(table, "t1", "t3", "t1")
    assert table.settle().log() == ["t1-f", "t3-t1"]
    table.assert_in_step()


def test_a_gap_is_filled_by_a_tap_on_it_or_on_its_card(table):
    table.start({"variant": "gaps", "seed": "1"})
    made = []
    for end in 0, 1:
        legal = [move.split("-") for move in table.settle().game()["legal"]]
        move = next(each for each in legal if sum(other[end] == each[end] for other in legal) == 1)
        tap(table, move[end])
        made.append("-".join(move))
    assert table.settle().log() == made
    slot(table, "t3").focus()
    keys(table, "ArrowDown")
    expect(slot(table, "t16")).to_be_focused()
    table.assert_in_step()


def test_a_named_foundation_shows_its_next_rank_and_is_the_players_choice(table):
    table.start(stacked("calculation", w="2H", s="4D"))
    expect(table.page.locator(".next-rank")).to_have_text(["→2", "→4", "→6", "→8"])
    tap(table, "w", "f2")
    table.expect_message("its next rank is 4")
    table.settle().drag("w-f1", finger=True)
    keys(table, "w", "f")
    expect(table.page.locator(".next-rank")).to_have_text(["→3", "→6", "→6", "→8"])
    expect(slot(table, "f2")).to_have_accessible_name("Foundation 2: 4 of diamonds, takes 6 next")
    assert table.settle().log() == ["w-f1", "w-f2"]
    tap(table, "s")
    table.expect_message("The stock is not dealt")


def test_every_kind_of_stock_answers_a_tap(table):
    for variant, move in ("bristol", "deal"), ("cruel", "redeal"), ("klondike-vegas-3", "deal"):
        table.start({"variant": variant, "seed": "1"})
        tap(table, "s")
        assert table.settle().log() == [move]
        table.assert_in_step()
    expect(table.figure("score")).to_have_text("−$52")
    expect(table.figure("redeals")).to_have_text("2")


WRONG_LANDINGS = """async (games) => {
  const {src} = document.querySelector("script[src*='board/assets/main']");
  const {ways} = await import(new URL("ways.js", src));
  const {locate} = await import(new URL("notation.js", src));
  return JSON.parse(games).flatMap(([id, itsWays, moves]) => {
    Object.assign(ways, itsWays);
    const wrong = moves.filter(([piles, move, pile]) => locate(piles, move).to !== pile);
    return wrong.map(([, move]) => `${id} ${move}`);
  });
}"""


def moves_home(variant):
    """Those of a short game, each with the position before it and the pile that it reaches."""
    position, chance = deal(variant, "1"), Random(1)
    for _ in range(60):
        if not (legal := legal_moves(position)):
            return
        home = [move for move in legal if move.target.startswith("f")]
        move = chance.choice(home or legal)
        if home:
            yield position.visible(), str(move), destination(position, move)
        position = apply(position, move)


def test_the_board_knows_which_foundation_a_card_reaches_in_every_game(table):
    games = [(id, ways_of(variant), list(moves_home(variant))) for id, variant in VARIANTS.items()]
    table.start({"variant": "klondike", "seed": "1"})
    assert sum(len(moves) for _, _, moves in games) > 300
    assert table.page.evaluate(WRONG_LANDINGS, json.dumps(games)) == []
