"""`deal` and `redeal`."""

import pytest

from solitaire.engine import DEAL, VARIANTS, IllegalMove, apply, deal
from tests.support.tables import FIRST_TWENTY, after, allows, listed, refusal, shows, table

STRICT = pytest.mark.parametrize("game", ["usk", "queen-victoria"])
KLONDIKES = ["klondike", "klondike-3"]
SPIDERS = ["spider", "spider-2", "spider-1"]


def turn(game):
    return "redeal" if game.startswith("usk") else "deal"


def with_stock(game, **piles):
    return table(game, s="<2C> <3C>", **piles)


def test_each_game_has_only_the_turns_that_its_rules_give():
    def having(move):
        quiet = {f"t{n}": "KC" for n in range(1, 11)}
        stock = {"s": "<2C>"} if move == "deal" else {"w": "2C"}
        return {game for game in FIRST_TWENTY if allows(table(game, **quiet, **stock), move)}

    assert having("deal") == {"queen-victoria", "queen-victoria-relaxed", *KLONDIKES, *SPIDERS}
    assert having("redeal") == {"usk", "usk-relaxed", *KLONDIKES}


@STRICT
@pytest.mark.parametrize(
    ("piles", "open_move"),
    [
        ({"t1": "2D 8H", "t2": "9S"}, "t1-t2"),
        ({"t1": "8H", "t2": "9S"}, "t1-t2"),
        ({"t1": "2S AH"}, "t1-f"),
        ({"t1": "2D KS"}, "t1-t2"),
    ],
)
def test_a_turn_waits_for_open_moves_and_names_one(game, piles, open_move):
    position = with_stock(game, **piles)
    assert f"({open_move})" in refusal(position, turn(game))


def test_the_refusal_carries_the_open_move():
    with pytest.raises(IllegalMove, match="AH can still move") as caught:
        apply(with_stock("queen-victoria", t1="AH"), DEAL)
    assert caught.value.open_move == "t1-f"


@STRICT
@pytest.mark.parametrize(
    ("piles", "shuttle"),
    [({"t1": "9C 8H", "t2": "9S"}, "t1-t2"), ({"t1": "KS QH"}, "t1-t3x2")],
    ids=["already on a card that it builds on", "a whole pile into an empty one"],
)
def test_shuttles_do_not_hold_a_turn_up(game, piles, shuttle):
    assert listed(with_stock(game, **piles)) >= {shuttle, turn(game)}


@pytest.mark.parametrize("game", ["usk-relaxed", "queen-victoria-relaxed"])
def test_relaxed_games_turn_at_any_time(game):
    assert listed(with_stock(game, t1="AH")) >= {"t1-f", turn(game)}


@pytest.mark.parametrize("game", ["usk", "usk-relaxed"])
def test_usk_redeals_once_from_the_left_without_shuffling(game):
    position = table(game, t1="2C 3C 4C 5C 6C 7C", t4="8C 9C TC", t10="JC QC 2S", f3="AH")
    position = after(position, "redeal")
    assert [" ".join(pile) for pile in position.tableau] == [
        "2C QC",
        "3C 2S",
        *["4C", "5C", "6C", "7C", "8C", "9C", "TC", "JC"],
    ]
    assert position["f3"] == ("AH",)
    assert refusal(position, "redeal") == "No redeal is left"


def test_a_redeal_of_the_whole_pack_fills_the_opening_shape():
    position = after(deal(VARIANTS["usk-relaxed"], "1"), "redeal")
    assert list(map(len, position.tableau)) == [8, 8, 8, 7, 6, 5, 4, 3, 2, 1]


def test_queen_victoria_deals_face_up_from_the_left_onto_empty_piles_too():
    position = after(with_stock("queen-victoria", t2="KS"), "deal")
    assert position.layout() == {"t1": ["3C"], "t2": ["KS", "2C"]}


def test_its_seventh_deal_has_five_cards_and_is_the_last():
    position = after(deal(VARIANTS["queen-victoria-relaxed"], "1"), "deal " * 7)
    assert list(map(len, position.tableau)) == [8, 9, 10, 11, 12, 12, 13, 14, 15]
    assert refusal(position, "deal") == "The stock is empty"
    assert refusal(position, "redeal") == "Queen Victoria Relaxed has no redeal"


@pytest.mark.parametrize("game", SPIDERS)
def test_spider_deals_a_row_whenever_no_pile_is_empty(game):
    opening = deal(VARIANTS[game], "1")
    dealt = after(opening, "deal")
    assert len(listed(opening)) > 1
    assert [f"<{pile[-1]}>" for pile in dealt.tableau] == list(opening["s"][::-1][:10])
    assert (
        refusal(opening.with_piles({"t4": ()}), "deal") == "You cannot deal while a pile is empty"
    )


@pytest.mark.parametrize(("game", "waste"), [("klondike", "5C"), ("klondike-3", "5C 4C 3C")])
def test_klondike_turns_cards_onto_the_waste_one_by_one(game, waste):
    assert shows(after(table(game, s="<2C> <3C> <4C> <5C>"), "deal"), "w") == waste


@pytest.mark.parametrize(("game", "deals"), [("klondike", 4), ("klondike-3", 2)])
def test_the_waste_turns_over_when_the_stock_is_empty_without_limit(game, deals):
    position = table(game, s="<2C> <3C> <4C> <5C>")
    assert refusal(after(position, "deal"), "redeal") == "The stock is not empty yet"
    assert after(position, ("deal " * deals + "redeal ") * 20) == position


@pytest.mark.parametrize("game", KLONDIKES)
def test_only_the_top_of_the_waste_plays(game):
    position = table(game, w="9S 8H", t1="TH", t2="9C", s="<AC>")
    assert listed(position) == {"w-t2", "t2-t1", "deal"}
    assert refusal(position, "s-f") == "Cards leave the stock only by a deal"
