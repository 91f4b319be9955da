import shutil
import subprocess

import pytest

from solitaire.engine import VARIANTS, BadLayout, deal
from solitaire.engine.deals import numbered_deal
from solitaire.formats import BadFile, read_board, read_game, read_number, write_board, write_game
from solitaire.solver.cli import main

FREECELL = VARIANTS["freecell"]
DEALER = "make-microsoft-freecell-board"
EDGES = [edge + step for edge in (10**6, 2**31, 2**32, 3 * 2**31) for step in (-1, 0, 1)]


@pytest.mark.parametrize(
    ("number", "first"),
    [(617, "7D TD TH"), (1000001, "3D AC 4D"), (2**31, "QH 3H 7D"), (2**33 - 1, "TC 8S 8C")],
)
def test_a_number_gives_its_deal(number, first):
    assert " ".join(numbered_deal(FREECELL, number)["t1"]).startswith(first)


@pytest.mark.skipif(not shutil.which(DEALER), reason="fc-solve is not installed")
@pytest.mark.parametrize("number", [1, *EDGES, 5_123_456_789, 2**33 - 1])
def test_fc_solve_deals_the_same(number):
    board = subprocess.check_output([DEALER, "-t", str(number)])
    assert numbered_deal(FREECELL, number) == read_board(FREECELL, board)


@pytest.mark.parametrize("text", ["617", " #617\n", "MS 617", "ms0617", "FreeCell game #617"])
def test_a_number_is_read_as_people_write_it(text):
    assert read_number(text) == 617


def test_what_is_no_number_or_out_of_range():
    assert read_number("8,589,934,591") == 2**33 - 1
    assert [read_number(text) for text in ("", "6.17", "61 7", "7D")] == [None] * 4
    for text in "0", "-1", "8589934592", "9" * 5000:
        with pytest.raises(BadLayout, match="from 1 to 8,589,934,591"):
            read_number(text)


def test_a_file_may_give_a_number():
    file = read_game("Variant: FreeCell\nNumber: 1000001\n1a")
    assert file.opening == numbered_deal(FREECELL, 1000001) != deal(FREECELL, "ms1000001")
    assert read_game(write_game(file)) == file
    assert "1000001" not in write_game(file, hide=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Variant: usk\nNumber: 1", "Usk has no numbered deals"),
        ("Variant: freecell\nNumber: 1\nSeed: 1", "a seed or a number"),
        ("Variant: freecell\nNumber: one", "not the number of a deal"),
        ("Variant: freecell\nNumber: 0", "Line 2: FreeCell's deals are numbered"),
        ("Variant: freecell\nNumber: 2\n" + write_board(deal(FREECELL, "ms1")), "another board"),
    ],
)
def test_a_files_wrong_number_is_refused(text, cause):
    with pytest.raises(BadFile, match=cause):
        read_game(text)


def test_the_solver_takes_a_number(capsys):
    assert main(["solve", "freecell", "--number", "#617", "--shorten", "0"]) == 0
    moves = capsys.readouterr().out.split("\n\n")[1]
    assert read_game(f"Variant: freecell\nSeed: ms617\n{moves}").play().position.won
    assert main(["solve", "usk", "--number", "617"]) == 2
    assert "no numbered deals" in capsys.readouterr().err
