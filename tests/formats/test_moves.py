import pytest

from solitaire.engine import BadNotation, parse_moves
from solitaire.formats import TooManyMoves, read_moves

MOVES = parse_moves(["t3-f", "t10-t2x4", "deal", "undo"])


@pytest.mark.parametrize(
    "text",
    [
        "t3-f t10-t2x4 deal undo",
        "T3-F,T10-T2X4, Deal; UNDO",
        "\n\nt3-f\r\nt10-t2x4\r\n\r\ndeal\tundo\n",
        "1. t3-f 2.t10-t2x4 3) deal\n4: undo",
        "1.\nt3-f t10-t2x4\n2. deal undo",
        "t3–f t10 — t2×4 deal undo",
        "# a start\nt3-f # t9-t9\nt10-t2x4#\ndeal undo",
        "1. t3-f {0.5} 2. t10-t2x4{12} deal { 13 } undo {14}",
        "\ufefft3-f t10-t2x4 deal undo",
        "t3-f t10-t2x4 deal undo".encode("utf-16"),
    ],
)
def test_every_spelling_gives_the_same_moves(text):
    assert read_moves(text) == MOVES


def test_no_text_is_no_moves():
    assert read_moves(" \n# none yet") == []


@pytest.mark.parametrize(
    ("text", "index", "message"),
    [
        ("t3-f\ndeal t3t5 deal", 2, "Line 2, move 3: 't3t5' is not a move"),
        ("t3-f 3a", 1, "Line 1, move 2: '3a' is not a move"),
        ("1. t3-f\n2.\n3. deal", 1, "Line 2: '2.' numbers no move"),
        ("t3-f 12.", 1, "Line 1: '12.' numbers no move"),
        ("t3-f {good}", 0, "Line 1: '{good}' is not a move's time"),
        ("t3-f {1} {2}", 0, "Line 1: '{2}' is not a move's time"),
        ("{1} t3-f", 0, "Line 1: '{1}' is not a move's time"),
        ("t3-f {1", 1, "Line 1, move 2: '{1' is not a move"),
    ],
)
def test_nothing_is_skipped(text, index, message):
    with pytest.raises(BadNotation) as caught:
        read_moves(text)
    assert str(caught.value).startswith(message)
    assert caught.value.index == index


def test_the_longest_game_is_read_and_nothing_longer():
    longest = "deal " * 20_000 + "resign"
    assert len(read_moves(longest)) == 20_001
    with pytest.raises(TooManyMoves, match="at most 20,000 moves"):
        read_moves(f"deal {longest}")
