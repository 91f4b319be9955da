"""Against the real `fc-solve`, from Debian's freecell-solver-bin."""

import shutil
import subprocess
from functools import cache

import pytest

from solitaire.engine import VARIANTS, BadNotation, apply, deal, replay
from solitaire.formats import read_board, read_game, read_line, write_board
from solitaire.formats.autoplay import safe_moves, usual

pytestmark = pytest.mark.skipif(not shutil.which("fc-solve"), reason="fc-solve is not installed")

FREECELL = VARIANTS["freecell"]
QUICK = "-m -snx -l looking-glass"  # its default search takes many seconds on a few deals


def microsoft(number):
    return deal(FREECELL, f"ms{number}")


@cache
def fc_solve(position, options):
    command = ["fc-solve", *options.split()]
    board = write_board(position)
    return subprocess.run(command, input=board, capture_output=True, text=True, timeout=120).stdout


def wins(number, text):
    return replay(microsoft(number), read_line(microsoft(number), text)).won


@pytest.mark.long
@pytest.mark.parametrize(
    "options", [QUICK, QUICK.replace("-snx", "-sn")], ids=["counted", "uncounted"]
)
def test_its_solutions_of_the_first_hundred_deals_win(options):
    assert [n for n in range(1, 101) if not wins(n, fc_solve(microsoft(n), options))] == []


@pytest.mark.long
def test_they_win_without_their_safe_moves_home():
    for number in range(1, 101):
        position, kept = microsoft(number), []
        words = fc_solve(position, QUICK).split("\n\n")[1].split()
        for word, move in zip(words, read_line(position, " ".join(words)), strict=True):
            if move not in safe_moves(position, usual):
                kept.append(word)
            position = apply(position, move)
        assert len(kept) < len(words)
        assert wins(number, " ".join(kept)), number


@pytest.mark.parametrize("options", ["-m", "-sam", "-sam -snx", "-sam -p -t -sn", "-m -snx -sel"])
def test_each_way_that_it_prints_moves_is_read(options):
    assert wins(617, fc_solve(microsoft(617), options))


def test_a_board_and_its_solution_make_a_game_file():
    text = f"Variant: freecell\n{write_board(microsoft(24))}{fc_solve(microsoft(24), '-m -snx')}"
    assert read_game(text).play().status == "won"


@pytest.mark.parametrize("options", ["-p -t", "-p"])
def test_it_prints_the_boards_that_we_reach(options):
    position = microsoft(1)
    boards = fc_solve(position, options).partition("\n")[2].split("=" * 20)[:-1]
    moves = read_line(position, fc_solve(position, "-m"))
    for move, board in zip(moves, boards[1:], strict=True):
        position = apply(position, move)
        assert read_board(FREECELL, board) == position


def test_it_solves_a_board_that_we_wrote_in_the_middle_of_a_game():
    moves = read_line(microsoft(1), fc_solve(microsoft(1), "-m -snx"))
    middle = replay(microsoft(1), moves[:43])
    assert middle.cleared
    assert replay(middle, read_line(middle, fc_solve(middle, "-m -snx"))).won


@pytest.mark.parametrize(
    ("options", "cause"), [("-m -snx -mi 5", "found no solution"), ("-p", "run it with -m -snx")]
)
def test_output_without_moves_says_so(options, cause):
    with pytest.raises(BadNotation, match=cause):
        read_line(microsoft(1), fc_solve(microsoft(1), options))
