"""The three rules that every game answers: what builds, what lifts, what fills."""

import pytest

from solitaire.engine import VARIANTS
from tests.support.tables import after, allows, first_twenty, refusal, shows, table

SUIT, COLOURS, ANY = {"8S"}, {"8H", "8D"}, {"8S", "8H", "8D", "8C"}

# What goes on the 9 of spades, what may be lifted, and what an empty pile takes.
TABLE = {
    "ukrainian ukrainian-wrap ukrainian-classic russian": (SUIT, "group", "king"),
    "usk usk-relaxed klondike klondike-3": (COLOURS, "run", "king"),
    "yukonic-plague yukonic-plague-classic yukon": (COLOURS, "group", "king"),
    "queen-victoria queen-victoria-relaxed queen-victoria-classic": (COLOURS, "run", "any"),
    "freecell": (COLOURS, "run", "any"),
    "lasker": (SUIT, "card", "nothing"),
    "lasker-classic": (SUIT | {"TS"}, "run", "any"),
    "spider spider-2 spider-1": (ANY, "run", "any"),
}
RULES = {id: rules for ids, rules in TABLE.items() for id in ids.split()}


def down_from(variant, *ranks):
    """A proper run of these ranks that starts with a spade."""
    suits = "SH" if RULES[variant.id][0] == COLOURS else "S"
    return [rank + suits[place % len(suits)] for place, rank in enumerate(ranks)]


@first_twenty
def test_a_pile_builds_by_its_games_rule(variant):
    cards = {rank + suit for rank in "A23456789TJQK" for suit in "CDHS"}
    fitting = {card for card in cards if allows(table(variant.id, t1=card, t2="9S"), "t1-t2")}
    assert fitting == RULES[variant.id][0]


@first_twenty
def test_only_two_games_wrap_in_the_tableau(variant):
    ace, king = down_from(variant, "A", "K")
    position = table(variant.id, t1=king, t2=ace)
    assert allows(position, "t1-t2") == (variant.id in ("ukrainian-wrap", "lasker-classic"))
    assert allows(position, "t2-t1") == (variant.id == "lasker-classic")


@first_twenty
def test_a_run_or_any_upper_part_of_it_moves_unless_cards_move_singly(variant):
    nine, eight, seven, six = down_from(variant, *"9876")
    position = table(variant.id, t1=f"2C {eight} {seven} {six}", t2=nine, t3=eight, t4=seven)
    runs_move = RULES[variant.id][1] != "card"
    assert allows(position, "t1-t4")
    assert allows(position, "t1-t3x2") == allows(position, "t1-t2x3") == runs_move
    if runs_move:
        assert shows(after(position, "t1-t2x3"), "t2") == f"{nine} {eight} {seven} {six}"


@first_twenty
def test_cards_out_of_order_move_together_only_where_groups_do(variant):
    nine, eight = down_from(variant, "9", "8")
    position = table(variant.id, t1=f"{eight} 2C QD", t2=nine)
    assert allows(position, "t1-t2x3") == (RULES[variant.id][1] == "group")


@first_twenty
def test_an_empty_pile_takes_what_its_game_says(variant):
    _, lifts, fills = RULES[variant.id]
    position = table(variant.id, t1=" ".join(["2C", *down_from(variant, "K", "Q")]), t2="2D KD")
    assert allows(position, "t2-t3") == (fills != "nothing")
    assert allows(position, "t1-t3x2") == (fills != "nothing" and lifts != "card")
    assert allows(position, "t1-t3") == (fills == "any")


@first_twenty
def test_only_face_up_cards_move(variant):
    nine, eight, seven = down_from(variant, *"987")
    position = table(variant.id, t1=f"<{eight}> {seven}", t2=nine)
    assert refusal(position, "t1-t2x2") == "Only face-up cards move"


@first_twenty
def test_a_card_turns_up_as_soon_as_it_is_on_top(variant):
    nine, eight = down_from(variant, "9", "8")
    position = table(variant.id, t1=f"<2C> <3C> {eight}", t2=nine)
    assert shows(after(position, "t1-t2"), "t1") == "<2C> 3C"


@pytest.mark.parametrize("game", ["spider", "spider-2"])
def test_spider_builds_in_any_suit_but_lifts_only_one(game):
    position = table(game, t1="8C 7H", t2="8H 7H", t3="9C")
    assert refusal(position, "t1-t3x2") == "8C and the cards on it are not a run in one suit"
    assert allows(position, "t2-t3x2")


def test_a_classic_lasker_run_may_go_up_down_and_round_the_corner():
    assert allows(table("lasker-classic", t1="KS AS 2S", t2="QS"), "t1-t2x3")
    assert allows(table("lasker-classic", t1="2S AS KS", t2="3S"), "t1-t2x3")


@pytest.mark.parametrize("game", ["yukonic-plague", "yukonic-plague-classic"])
def test_only_the_top_of_the_reserve_plays_and_nothing_goes_back(game):
    position = table(game, r1="9S 8H AD", t1="TH", t2="2S")
    assert shows(after(position, "r1-t2"), "r1") == shows(after(position, "r1-f"), "r1") == "9S 8H"
    assert refusal(after(position, "r1-f"), "r1-t1x2") == "Only the top card of r1 plays"
    assert refusal(position, "t2-r1") == "Cards cannot be moved to the reserve"


def test_a_classic_queen_victoria_reserve_is_never_refilled():
    position = after(table("queen-victoria-classic", r7="8H", t1="9S"), "r7-t1")
    assert position["r7"] == ()
    assert not allows(position, "t1-r7")
    assert refusal(position, "deal") == "Queen Victoria Classic has no stock to deal from"


def test_a_cell_holds_one_card_which_may_go_to_another():
    position = after(table("freecell", t1="9S 8H AD"), "t1-c1")
    assert refusal(position, "t1-c1") == refusal(position, "t1-c2x2") == "A cell holds one card"
    assert all(allows(position, move) for move in ("c1-c2", "c1-t2", "c1-f"))
    assert VARIANTS["freecell"].cell_piles == ("c1", "c2", "c3", "c4")


@pytest.mark.parametrize(
    ("free_cells", "empty_piles", "onto_card", "into_empty"),
    [(0, 0, 1, 0), (4, 0, 5, 0), (0, 1, 2, 1), (2, 1, 6, 3), (1, 2, 8, 4), (0, 3, 8, 4)],
)
def test_cells_and_empty_piles_limit_a_run(free_cells, empty_piles, onto_card, into_empty):
    cards = down_from(VARIANTS["freecell"], *"KQJT98765432")
    piles = {f"c{n}": "KD" for n in range(1, 5 - free_cells)}
    piles |= {f"t{n}": "KC" for n in range(3, 9 - empty_piles)}

    def carried(target):
        return sum(
            allows(
                table("freecell", t1=" ".join(cards), t2=cards[-n - 1], **piles),
                f"t1-{target}{f'x{n}' * (n > 1)}",
            )
            for n in range(1, 12)
        )

    assert (carried("t2"), carried("t8")) == (onto_card, into_empty)
