import json
from datetime import UTC, datetime

import pytest

from solitaire.engine import VARIANTS, BadLayout, deal, from_layout, notation, parse_move
from solitaire.formats import BadFile, GameFile, read_board, read_game, write_board, write_game
from solitaire.formats.cli import main

USK = VARIANTS["usk"]


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("AS " * 80_000, "at most 16,000 characters"),
        (b"AS " * 80_000, "at most 16,000 characters"),
        (":\n" * 501, "at most 500 lines"),
        ("AS " * 5_000 + "\n:" * 9, "t1 has 5,000 cards, of a pack of 52"),
    ],
    ids=["text", "bytes", "lines", "cards"],
)
def test_a_huge_board_is_refused_by_its_size(board, cause):
    with pytest.raises(BadLayout, match=cause):
        read_board(USK, board)


def test_a_huge_layout_is_refused_before_its_cards_are_read():
    with pytest.raises(BadLayout, match="t1 has 50,000 cards"):
        from_layout(USK, {"t1": ["no card"] * 50_000})


@pytest.mark.parametrize("id", ["spider", "american-toad", "flower-garden", "giza", "gaps"])
def test_the_roomiest_ways_to_write_a_board_still_read(id):
    variant = VARIANTS[id]
    opening = deal(variant, "4")
    layout = json.dumps({name: opening[name] for name in variant.piles}, indent=16)
    annotated = write_board(opening).replace("\n", f"  # {'remark ' * 40}\r\n")
    for text in layout, annotated:
        assert read_board(variant, text) == read_board(variant, text.encode("utf-32")) == opening


def test_a_file_has_a_limit_of_lines():
    with pytest.raises(BadFile, match="at most 250,000 lines"):
        read_game("\n" * 2**20)


def test_the_longest_export_fits_in_a_mebibyte_and_is_read(tmp_path, capsys):
    moves = [*map(parse_move, ["t2-t4", "undo"] * 10_000), notation.RESIGN]
    times = [900_000_000.001 + 200_000 * n for n in range(len(moves))]  # over a century
    start = datetime(1900, 1, 1, tzinfo=UTC)
    text = write_game(GameFile(USK, deal(USK, "4"), moves, "4", "ada", start, times))
    assert len(text.encode()) < 2**20
    (path := tmp_path / "game.txt").write_text(text)
    assert main(["verify", str(path)]) == 0
    assert "resigned after 20000 moves" in capsys.readouterr().out


def test_only_short_moves_are_remembered():
    assert parse_move("t10-t9x12") is parse_move("t10-t9x12")
    padded = "t10-t9x12" + " " * 1000
    assert parse_move(padded) is not parse_move(padded)
