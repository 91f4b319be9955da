import doctest
from pathlib import Path

import solitaire.solver

PAGE = Path(__file__).parents[2] / "docs" / "solver.md"


def test_the_examples_run():
    for results in (
        doctest.testmod(solitaire.solver),
        doctest.testfile(str(PAGE), module_relative=False),
        doctest.testfile(str(PAGE.with_name("difficulty.md")), module_relative=False),
    ):
        assert results.attempted
        assert not results.failed
