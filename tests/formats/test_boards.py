import json
import re

import pytest

from solitaire.engine import VARIANTS, BadLayout, deal
from solitaire.formats import read_board, write_board
from tests.support.tables import FAMILY_HEADS, after, run, shows, somewhere, table, up_to

FREECELL = VARIANTS["freecell"]
DEAL_1 = """\
JD KD 2S 4C 3S 6D 6S
2D KC KS 5C TD 8S 9C
9H 9S 9D TS 4S 8D 2H
JC 5S QD QH TH QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D TC
"""
HOME = "Foundations: H-Q C-Q D-Q S-Q\n"
SPELLINGS = {
    "as it is": lambda text: text,
    "lower case": str.lower,
    "tens": lambda text: text.replace("T", "10"),
    "suit signs": lambda text: text.translate(str.maketrans("CDHS", "♣♦♥♠")),
    "emoji": lambda text: text.replace("H", "♥\ufe0f"),
    "commas": lambda text: text.replace(" ", ", "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "full width": lambda text: text.replace("K", "\uff2b"),
    "colons": lambda text: re.sub("(?m)^(?=.)", ": ", text),
    "comments": lambda text: "# deal 1\n" + text.replace("\n", " # top\n# next\n"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "code fence": lambda text: f"```text\n{text}```",
    "no final newline": str.rstrip,
    "from Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "empty labels": lambda text: f"Founds: H-0 C-0 D-0 S-0\nFC: - - - -\n{text}",
}


def refusal(text, variant=FREECELL):
    with pytest.raises(BadLayout) as caught:
        read_board(variant, text)
    return str(caught.value)


@pytest.mark.parametrize("spell", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_board(spell):
    assert read_board(FREECELL, spell(DEAL_1)) == deal(FREECELL, "ms1")


def test_a_written_board_is_read_back():
    for variant in VARIANTS.values():
        position = somewhere(variant, 7, 10)
        assert read_board(variant, write_board(position)) == position, variant


def test_a_json_layout_is_a_board_too():
    for variant in FAMILY_HEADS:
        position = deal(variant, "7")
        assert read_board(variant, json.dumps(position.layout(), indent=1).encode()) == position


def test_the_talon_is_written_next_card_first():
    position = deal(VARIANTS["klondike"], "7")
    talon = write_board(position).splitlines()[0].split()
    assert talon[:3] == ["Talon:", *after(position, "deal deal")["w"]]


def test_foundations_are_named_by_their_top_cards_in_any_order():
    for line in ("Founds: S-K h–10 D-K C-K", "foundations: KC KD TH KS"):
        position = read_board(FREECELL, f"{line}\nKH QH JH" + "\n:" * 7)
        assert shows(position, "f3") == up_to("TH")


@pytest.mark.parametrize("cells", ["FC: - KH - KS", "Freecells:      KH      KS"])
def test_an_empty_cell_is_a_dash_or_one_of_fc_solves_blank_columns(cells):
    position = read_board(FREECELL, f"{HOME}{cells}\nKC\nKD" + "\n:" * 6)
    assert [position[name] for name in FREECELL.cell_piles] == [(), ("KH",), (), ("KS",)]


def test_a_chosen_base_rank_is_found_from_the_cards_that_are_absent():
    piles = ["JH TH 9H 8H 7H 6H 5H 4H 3H", run("C"), run("D"), run("S"), *[":"] * 6]
    position = read_board(VARIANTS["lasker"], "Foundations: H-2\n" + "\n".join(piles))
    assert shows(position, "f3") == "QH KH AH 2H"


def test_removed_runs_keep_their_foundations_when_any_suit_may_take_any():
    home = {"f1": up_to("KH"), "f3": up_to("KC")}
    rest = " ".join([up_to("KC"), up_to("KH")] * 3)
    position = table("spider-2", t1=rest, **home)
    assert read_board(position.variant, write_board(position)) == position


def test_a_row_of_single_reserve_cards_may_be_labelled_as_cells():
    position = deal(VARIANTS["queen-victoria-classic"], "7")
    text = write_board(position).replace("Reserve:", "FC:")
    assert read_board(position.variant, text) == position


@pytest.mark.parametrize(
    ("piles", "filled"),
    [
        ("KC\n\n\nKD\n\nKH\n\nKS\n", "t1 t4 t6 t8"),
        ("KC\n\n\nKD\n\nKH\n\nKS\n\n\n", "t1 t4 t6 t8"),
        ("\n\n\n\nKC\nKD\nKH\nKS\n", "t5 t6 t7 t8"),
        ("KC\nKD\n\nKH\nKS\n\n\n\n\n\n", "t1 t2 t4 t5"),
        ("\n:\nKC\n\nKD\n:\n:\nKH\nKS\n:\n\n", "t2 t3 t6 t7"),
    ],
)
def test_a_blank_line_is_an_empty_pile_where_the_count_needs_it(piles, filled):
    position = read_board(FREECELL, HOME + piles)
    assert [name for name in FREECELL.tableau_piles if position[name]] == filled.split()


@pytest.mark.parametrize(
    "piles",
    ["\n\n\nKC\nKD\nKH\nKS\n\n\n\n", "KC\n\n\n\nKD\n\n\n\nKH\nKS\n"],
    ids=["around", "within"],
)
def test_blank_lines_that_could_be_read_two_ways_are_refused(piles):
    assert "unclear which blank lines are piles: write a lone colon" in refusal(HOME + piles)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n# nothing\n", "The board is empty"),
        (DEAL_1.replace("9S", "9X"), "Line 3: '9X' is not a card"),
        (DEAL_1.replace("\n", "\nMy deal\n", 1), "Line 2: 'My' is not a card"),
        (DEAL_1 + ":\n", "Line 9: too many piles: FreeCell has 8 piles, but the board has 9"),
        (DEAL_1.replace("6S\n", "6S "), "Line 7: FreeCell has 8 piles, but the board has 7"),
        (DEAL_1.replace(" 9C", ""), "Lines 1–8: The layout is not a whole pack (missing: 9C)"),
        (
            DEAL_1.replace("9C", "7C"),
            "Lines 2, 7: The layout is not a whole pack (missing: 9C; doubled: 7C)",
        ),
        (DEAL_1.replace("9S", "<9S>"), "Line 3: In t3, a face-down card lies on a face-up one"),
        ("Founds: H-A\n" + DEAL_1, "Lines 1, 8: The layout is not a whole pack (doubled: AH)"),
        ("Founds: H-X\n" + DEAL_1, "Line 1: 'H-X' is not a foundation"),
        ("Founds: H-0 H-0\n" + DEAL_1, "Line 1: FreeCell has no foundation left for 'H-0'"),
        ("FC: -\nFreecells: -\n" + DEAL_1, "Line 2: this is one Freecells: line too many"),
        ("FC: - - - - -\n" + DEAL_1, "Line 1: there is room for 4 cards here, not 5"),
        ("Talon: AS\n" + DEAL_1, "Line 1: FreeCell has no talon"),
        ("Hand: AS\n" + DEAL_1, "Line 1: 'hand' is not one of a board's labels"),
        ('{\n"t1": ["AS",]}', "Line 2: this is not JSON"),
        ('{"t1": ["AS', "Line 1: this is not JSON: Unterminated string starting at column 9"),
        ('{"t1": [], "t1": []}', "'t1' is given twice"),
        ('{"t1": ' + "[" * 15_000, "This JSON is not a layout"),
        ('{"t1": ' + "9" * 5000 + "}", "This JSON is not a layout"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_board_is_refused_with_its_line_and_cause(text, message):
    assert refusal(text).startswith(message)
