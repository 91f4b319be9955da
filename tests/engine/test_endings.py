from dataclasses import replace

import pytest

from solitaire.engine import VARIANTS, Position, finishing_moves, from_layout, is_stuck, replay
from tests.support.tables import changed, first_twenty, listed, refusal, run, table, up_to


def all_home(variant):
    suits = (variant.suits * 8)[: 4 * variant.definition.decks]
    return {f"f{n}": up_to(f"K{suit}") for n, suit in enumerate(suits, start=1)}


@first_twenty
def test_a_game_is_won_when_every_card_is_home_and_then_nothing_is_legal(variant):
    home = all_home(variant)
    won = table(variant.id, **home)
    assert (won.won, won.cleared, is_stuck(won)) == (True, 52 * variant.definition.decks, False)
    assert listed(won) == set()
    assert refusal(won, "f1-t1") == refusal(won, "redeal") == "The game is already won"
    assert not table(variant.id, **home | {"f1": up_to("QC"), "t1": "KC"}).won


@first_twenty
def test_shifting_a_whole_pile_does_not_keep_a_game_alive(variant):
    position = replace(table(variant.id, t1="KS", f2="AD"), redeals_left=0)
    assert is_stuck(position) == (not variant.definition.cells)  # a move to a cell is a real one


@first_twenty
def test_any_other_move_does(variant):
    assert not is_stuck(table(variant.id, t1="8H", t2="9S", t3="9H"))


def test_a_king_that_uncovers_a_card_is_a_real_move():
    assert not is_stuck(table("yukon", t1="<5D> KS"))


def test_a_shuttle_is_still_a_move():
    assert not is_stuck(table("yukon", t1="9C 8H", t2="9S"))


def test_a_deal_or_redeal_that_is_left_keeps_a_game_alive():
    assert not is_stuck(table("usk", t1="KS"))
    assert not is_stuck(table("queen-victoria", t1="KS", s="<5D>"))


def test_freecell_is_stuck_only_with_every_cell_full():
    full = {f"t{n}": "KS" for n in range(1, 9)}
    assert is_stuck(table("freecell", c1="5D", c2="5H", c3="5S", c4="5C", **full))
    assert not is_stuck(table("freecell", c1="5D", **full))


def test_a_shift_between_cells_does_not_keep_a_game_alive():
    position = Position.of(changed(VARIANTS["freecell"], fills="king"), {"c1": ["5D"]})
    assert listed(position) == {"c1-c2", "c1-c3", "c1-c4"}
    assert is_stuck(position)


@pytest.mark.parametrize(
    ("game", "piles", "stuck"),
    [
        ("klondike", {"s": "<2C> <3C> <4C>"}, True),
        ("klondike", {"s": "<2C> <8H> <4C>"}, False),
        ("klondike", {"w": "AC 4C"}, False),
        ("klondike-3", {"s": "<2C> <8H> <4C>"}, True),
        ("klondike-3", {"s": "<8H> <2C> <4C>"}, False),
        ("klondike-3", {"w": "2C", "s": "<5C> <4C> <8H> <3C>"}, False),
    ],
)
def test_klondike_is_stuck_when_no_card_that_comes_up_can_be_played(game, piles, stuck):
    assert is_stuck(table(game, t1="9S", t2="KD", **piles)) == stuck


def endgame(game, **piles):
    layout = all_home(VARIANTS[game]) | {"f4": ""} | piles
    return from_layout(VARIANTS[game], {name: cards.split() for name, cards in layout.items()})


@pytest.mark.parametrize("game", ["usk", "freecell", "klondike", "lasker", "queen-victoria"])
def test_a_formality_is_played_out(game):
    position = endgame(game, t1=run("S", "K", "7"), t2=run("S", "6"))
    assert replay(position, finishing_moves(position)).won


@pytest.mark.parametrize(
    "piles",
    [{"t1": f"AS {run('S', 'K', '2')}"}, {"t1": f"<KS> {run('S', 'Q')}"}, {"f4": up_to("KS")}],
    ids=["out of order", "face down", "won"],
)
def test_anything_more_is_left_to_the_player(piles):
    assert finishing_moves(endgame("yukon", **piles)) is None
