import pytest

from solitaire.engine import VARIANTS, BadNotation, IllegalMove, Play, deal, replay
from solitaire.formats import read_line
from solitaire.formats.autoplay import bold, cautious, usual
from tests.support.tables import run, table, up_to

DEAL_1 = deal(VARIANTS["freecell"], "ms1")


def spelt(position, text):
    return " ".join(map(str, read_line(position, text)))


def test_piles_are_digits_cells_are_letters_and_h_is_home():
    assert spelt(DEAL_1, "3a 32 7B ad") == "t3-c1 t3-t2 t7-c2 c1-c4"
    assert spelt(table("freecell", t8="AS", c4="2S"), "8h dh") == "t8-f c4-f"


def test_it_mixes_with_our_notation_and_takes_move_numbers():
    assert spelt(DEAL_1, "1. 3a, 2. t3-t2 3. undo 4. 32") == "t3-c1 t3-t2 undo t3-t2"


def test_the_card_that_fits_says_how_many_move():
    assert spelt(table("freecell", t1="TD 9S 8H 7C", t2="TH"), "12") == "t1-t2x3"


def test_a_count_is_hexadecimal():
    position = table("freecell", t1="KS QH JS TH 9S 8H 7S 6H 5S 4H 3S")
    assert spelt(position, "12vb") == "t1-t2x11"


def test_the_rest_of_a_line_says_how_many_cards_go_to_an_empty_pile():
    position = table("freecell", t1="KD 9S 8H 7C", t3="QS")
    assert spelt(position, "12 31") == "t1-t2x3 t3-t1"
    assert spelt(position, "12v1") == "t1-t2"


@pytest.mark.parametrize(
    ("pile", "text", "message"),
    [
        ("KD 9S 8H 7C", "3a 12", r"move 2 \(12\): this can move 1 or 3 cards: write 12v1 or 12v3"),
        ("9S AH 5C", "1a 1b 3c", r"move 2 \(1b\): .* went home .* in full, as in t1-c2"),
    ],
)
def test_an_unfinished_line_that_can_end_in_two_ways_is_refused(pile, text, message):
    with pytest.raises(BadNotation, match=message) as caught:
        read_line(table("freecell", t1=pile, t3="QS"), text)
    assert caught.value.index == 1


def test_safe_moves_that_were_left_out_are_put_in():
    position = table("freecell", t1="9S AH 5C", t2="TD")
    assert spelt(position, "1a") == "t1-c1"
    assert spelt(position, "1a 12") == "t1-c1 t1-f t1-t2"


def test_a_solution_may_stop_where_the_rest_is_safe():
    home = {"f1": up_to("KC"), "f2": up_to("KD"), "f3": up_to("KH")}
    position = table("freecell", t1=run("S", "Q"), c1="KS", **home)
    moves = read_line(position, "a2")
    assert len(moves) == 14
    assert replay(position, moves).won


@pytest.mark.parametrize(
    ("card", "home", "rules"),
    [
        ("AH", (0, 0, 0, 0), {cautious, usual, bold}),
        ("2H", (0, 0, 1, 0), {usual, bold}),
        ("5H", (4, 0, 4, 4), {cautious, usual, bold}),
        ("5H", (3, 2, 4, 3), {bold}),
        ("5H", (3, 1, 4, 3), set()),
        ("5H", (2, 4, 4, 4), set()),
    ],
)
def test_programs_differ_in_what_they_call_safe(card, home, rules):
    counts = dict(zip("CDHS", home, strict=True))
    assert {rule for rule in (cautious, usual, bold) if rule(card, counts)} == rules


@pytest.mark.parametrize(
    ("text", "index", "message"),
    [
        ("3a 32\n7a", 2, "Line 2, move 3 (7a): A cell holds one card"),
        ("3a 19", 1, "Line 1, move 2 (19): FreeCell has no pile t9"),
        ("12", 0, "Line 1, move 1 (12): 6S cannot go on 9C: colours must alternate"),
    ],
)
def test_an_illegal_move_is_named_as_it_was_written(text, index, message):
    with pytest.raises(IllegalMove) as caught:
        read_line(DEAL_1, text)
    assert (caught.value.index, str(caught.value)) == (index, message)


def test_the_error_is_that_of_the_reading_that_went_furthest():
    with pytest.raises(IllegalMove, match=r"move 3 \(2h\): 9S cannot go to a foundation"):
        read_line(table("freecell", t1="9S AH 5C", t2="TD"), "1a 12 2h")


def test_guessing_at_an_ambiguous_line_is_bounded(monkeypatch):
    tried, after = [], Play.after
    monkeypatch.setattr(Play, "after", lambda play, move: tried.append(move) or after(play, move))
    position = table("freecell", t1="KS QH JS TH 9S 8H 7S 6H 5S 4H")
    with pytest.raises(IllegalMove, match=r"move 997 \(ah\): c1 is empty"):
        read_line(position, "12 21 " * 498 + "ah")
    assert len(tried) < 8000


def test_it_is_only_for_games_with_cells():
    with pytest.raises(BadNotation, match="'12' is not a move"):
        read_line(deal(VARIANTS["usk"], "4"), "12")
