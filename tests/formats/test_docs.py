import doctest
import re
from pathlib import Path

import solitaire.formats
from solitaire.engine import VARIANTS
from solitaire.formats import read_board, read_game, write_game

PAGE = (Path(__file__).parents[2] / "docs" / "files.md").read_text()


def test_the_examples_in_the_reference_are_read():
    exported, typed, board = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
    assert write_game(read_game(exported)) == exported
    assert len(read_game(typed).moves) == 4
    assert read_board(VARIANTS["freecell"], board).cleared == 46


def test_the_example_in_the_docstring_runs():
    results = doctest.testmod(solitaire.formats)
    assert results.attempted > 0
    assert results.failed == 0
