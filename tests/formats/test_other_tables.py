"""Boards of the games whose tables are not piles beside four suits built up from the Ace."""

import json
import re
from dataclasses import replace
from itertools import islice

import pytest

from solitaire.engine import VARIANTS, BadLayout, IllegalMove, apply, deal, from_layout, parse_moves
from solitaire.formats import (
    BadFile,
    GameFile,
    read_board,
    read_game,
    read_moves,
    write_board,
    write_game,
)
from solitaire.formats.shaped_tableaus import row_sizes
from solitaire.formats.variant_detection import fits
from tests.support.shared import traces
from tests.support.tables import somewhere

FIGURES = ["pyramid", "triangle", "giza", "tripeaks", "monte-carlo", "gaps"]
ROWS = {
    "plain": lambda rows: map(" ".join, rows),
    "indented": lambda rows: (" ".join(row).center(40) for row in rows),
    "numbered": lambda rows: (f"Row {n}: {', '.join(row)}" for n, row in enumerate(rows, 1)),
    "staggered": lambda rows: ("\t" * (13 - len(row)) + "\t\t".join(row) for row in rows),
    "dots": lambda rows: (" ".join(row).replace("--", ".") + "\n" for row in rows),
    "one line": lambda rows: [" ".join(card for row in rows for card in row)],
}


def opening(id):
    return deal(VARIANTS[id], "7")


def later(id, moves=30):
    return somewhere(VARIANTS[id], 7, moves)


def in_rows(position, spell=ROWS["plain"]):
    places = iter("".join(pile) or "--" for pile in position.tableau)
    rows = [list(islice(places, size)) for size in row_sizes(position.variant)]
    return without(":", write_board(position)) + "\n".join(spell(rows)) + "\n"


def without(label, text):
    return re.sub(f"(?m)^{label}.*\n", "", text)


def homeless(position):
    return without("Foundation", write_board(position))


def in_play(position):
    """All that matters to play: not the order or the suits of the cards beneath at home."""
    others = {name: pile for name, pile in position.layout().items() if name[0] != "f"}
    return others, list(map(len, position.foundations))


def refusal(id, text):
    with pytest.raises(BadLayout) as caught:
        read_board(VARIANTS[id], text)
    return str(caught.value)


@pytest.mark.long
def test_every_game_round_trips_from_the_start_the_middle_and_the_end_of_a_win():
    for variant in VARIANTS.values():
        trace = min(traces(variant.id)[1:], key=lambda each: len(each["steps"]))
        moves = parse_moves(step["move"] for step in trace["steps"] if step.get("move"))
        positions = [from_layout(variant, trace["layout"])]
        for move in moves:
            positions.append(apply(positions[-1], move))
        for at in 0, len(moves) // 2, len(moves):
            assert read_board(variant, write_board(positions[at])) == positions[at], variant
            file = GameFile(variant, positions[at], moves[at : at + 5])
            assert read_game(write_game(file)) == file, variant


@pytest.mark.parametrize("id", FIGURES)
def test_places_are_typed_row_by_row(id):
    for position in opening(id), later(id):
        for name, spell in ROWS.items():
            assert read_board(position.variant, in_rows(position, spell)) == position, name
    assert read_game(f"Variant: {id}\n{in_rows(position)}resign").opening == position
    assert opening(id) in [fit.position for fit in fits(in_rows(opening(id))) if fit.likely]


def test_a_pyramids_rows_are_klondikes_piles_unless_they_are_indented():
    for way, id in ("plain", "klondike"), ("indented", "pyramid"), ("staggered", "pyramid"):
        assert fits(in_rows(opening("pyramid"), ROWS[way]))[0].position.variant.id == id


def test_a_spreadsheets_empty_cell_is_a_gap_in_a_grid():
    text = in_rows(opening("gaps"), lambda rows: map("\t".join, rows)).replace("--", "")
    assert read_board(VARIANTS["gaps"], text) == opening("gaps")


def test_rows_that_do_not_say_where_their_gaps_are_are_refused():
    assert "write a card or -- for each" in refusal(
        "gaps", in_rows(later("gaps")).replace("--", "")
    )
    *rows, _ = in_rows(opening("monte-carlo")).splitlines()
    assert "has 5 rows, but the board has 4" in refusal("monte-carlo", "\n".join(rows))
    assert "has 1 place, not 7" in refusal("pyramid", in_rows(opening("triangle")))


def test_an_ace_left_in_gaps_is_a_gap():
    aces = iter(["AS", "AH", "AD", "AC"])
    text = re.sub("--", lambda _: next(aces), without("Found", in_rows(opening("gaps"))))
    assert read_board(VARIANTS["gaps"], text) == opening("gaps")


def test_cards_that_start_at_home_may_be_left_out():
    for variant in VARIANTS.values():
        if any((position := deal(variant, "7")).foundations):
            assert in_play(read_board(variant, homeless(position))) == in_play(position), variant


@pytest.mark.parametrize("id", ["pyramid", "monte-carlo", "freecell", "bisley", "auld-lang-syne"])
def test_so_may_cards_that_can_only_have_been_played(id):
    position = later(id, 60)
    assert position.cleared > 1
    text = homeless(position) + "Stock: -\n" * ("Talon" not in homeless(position))
    assert in_play(read_board(position.variant, text)) == in_play(position)


def test_cards_that_could_have_been_forgotten_are_not_put_at_home():
    for id, text in [
        ("freecell", homeless(opening("freecell")).replace(" AH", "")),
        ("pyramid", homeless(opening("pyramid")).replace(" KH", "")),
        ("pyramid", without("Talon", homeless(opening("pyramid")))),
        ("double-yukon", homeless(opening("usk"))),
        ("black-hole", homeless(opening("black-hole")).replace("KH", "AS")),
        *((id, homeless(later(id))) for id in ("golf", "aces-up", "calculation")),
    ]:
        assert "missing" in refusal(id, text), id
    with pytest.raises(BadLayout, match=r"\(missing: KH\)"):
        fits(re.sub(" <?KH>?", "", homeless(opening("klondike"))))


def test_dots_stand_for_the_cards_beneath_the_top_of_a_lone_foundation():
    position = later("golf")
    top = position["f1"][-1]
    assert "write Foundation: ..." in refusal("golf", f"Waste: {top}\n{homeless(position)}")
    assert "top card" in refusal("golf", f"Waste: ...\n{homeless(position)}")
    found = read_board(position.variant, f"Waste: ... {top}\n{homeless(position)}")
    assert (in_play(found), found["f1"][-1]) == (in_play(position), top)


@pytest.mark.parametrize("id", ["calculation", "sir-tommy", "bristol", "grandfathers-clock"])
def test_top_cards_are_enough_for_other_foundations(id):
    position = later(id, 60)
    tops = [pile[-1] if pile else "-" for pile in position.foundations]
    tops = sorted(tops) if id == "grandfathers-clock" else tops
    found = read_board(position.variant, f"Foundations: {' '.join(tops)}\n{homeless(position)}")
    assert in_play(found) == in_play(position)


def test_several_reserve_piles_have_a_line_each_unless_each_has_one_card():
    position = opening("bristol")
    cards = [position[name][0] for name in position.variant.reserve_piles]
    rest = without("Reserve", write_board(position))
    assert read_board(position.variant, f"Reserve: {' '.join(cards)}\n{rest}") == position
    two = "Reserve: {} {}\nReserve: {}\n".format(*cards)
    assert "needs 3 Reserve: lines" in refusal("bristol", two + rest)


def test_a_tableau_that_starts_empty_may_be_left_out():
    position = opening("gold-mine")
    assert read_board(position.variant, without(":", write_board(position))) == position


def test_a_board_says_how_many_redeals_are_left():
    position = replace(opening("pyramid"), redeals_left=1)
    assert read_board(position.variant, text := write_board(position)) == position
    assert read_game(f"Variant: pyramid\n{text}").opening == position
    assert "from 0 to 2" in refusal("pyramid", text.replace("Redeals: 1", "Redeals: 3"))
    assert "no redeals to count" in refusal("tuts-tomb", text)


def test_solvitaires_hole_and_sequences():
    golf, gaps, hole = opening("golf"), opening("gaps"), opening("black-hole")
    places = ["".join(pile) for pile in gaps.tableau]
    for position, deal_ in [
        (golf, {"tableau piles": golf.tableau, "stock": golf["s"], "hole": golf["f1"][0]}),
        (hole, {"tableau piles": hole.tableau}),
        (gaps, {"sequences": [places[at : at + 13] for at in range(0, 52, 13)]}),
    ]:
        assert read_board(position.variant, json.dumps(deal_)) == position


def test_a_pair_may_have_spaces_and_come_in_either_order():
    assert list(map(str, read_moves("t3 + w, w+t3 2. S +T22"))) == ["t3+w", "t3+w", "t22+s"]


def test_a_pair_is_not_taken_for_a_move_in_standard_notation():
    with pytest.raises(IllegalMove, match="not played in pairs"):
        read_game("Variant: freecell\nSeed: ms1\n3a t3+t2")


def test_a_foundation_keeps_its_number_only_where_the_player_chooses_it():
    for id, move in ("calculation", "w-f1"), ("sir-tommy", "w-f"):
        variant = VARIANTS[id]
        wanted = "2" if id == "calculation" else "A"
        seed = next(s for s in map(str, range(99)) if deal(variant, s)["w"][0][0] == wanted)
        assert list(map(str, read_game(f"Variant: {id}\nSeed: {seed}\nw-f1").moves)) == [move]


def test_a_misspelt_game_gets_the_nearest_names():
    with pytest.raises(BadFile, match="the nearest are pyramid"):
        read_game("Variant: piramid\nSeed: 1")


def test_a_pile_that_must_not_be_empty_is_refused_though_it_has_no_line():
    pack = VARIANTS["gaps"].pack
    rows = "".join(" ".join(pack[at : at + 13]) + "\n" for at in range(0, 52, 13))
    with pytest.raises(BadLayout, match="f1 must hold AC"):
        read_board(VARIANTS["gaps"], f"Foundations: -\n{rows}")
