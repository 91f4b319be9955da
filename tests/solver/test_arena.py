import doctest
import json

import pytest

from solitaire.solver.cli import main
from tests.support.server import ROOT

BOTS = """
from solitaire.engine import VARIANTS, deal
from solitaire.solver.shipped import shipped_deals

def primed(game):
    "Knows the wins of two deals."
    for seed, line in shipped_deals("klondike")[:2]:
        if deal(VARIANTS["klondike"], seed).visible() == game["piles"]:
            return line

def peeker(game):
    return [] if game["piles"]["t7"][:6] == [None] * 6 else ["saw a card"]

def clumsy(game):
    return "deal undo"

def endless(game):
    return ["deal" if game["piles"]["s"] else "redeal"]

def broken(game):
    return 1 / 0
"""


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)  # which undoes the arena's own change to the path

    def run(*arguments, status=0):
        assert main(["arena", "klondike", *arguments]) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    return run


def test_bots_play_the_same_deals_and_are_ranked_with_intervals(arena):
    lines = arena("mine.py:peeker", "mine.py:primed", "--winnable", "--deals", "4").splitlines()
    assert [line.split()[:6] for line in lines[1:]] == [
        ["mine.py:primed", "2/4", "50.0%", "15.0%", "to", "85.0%"],
        ["mine.py:peeker", "0/4", "0.0%", "0.0%", "to", "49.0%"],
    ]


def test_a_foul_loses_and_is_explained(arena):
    assert "on seed 1, move 2, undo: Undo is off" in arena("mine.py:clumsy", "--deals", "1")


def test_a_game_has_an_end(arena):
    (game,) = json.loads(arena("mine:endless", "--deals", "1", "--undo", "--json"))["games"]
    assert (game["won"], game["moves"]) == (False, 1000)


def test_a_bots_exception_names_the_seed(arena):
    with pytest.raises(ZeroDivisionError, match="broken raised this on seed 1"):
        arena("mine.py:broken")


@pytest.mark.parametrize("name", ["clever", "mine.py:clever", "yours.py:clever", "..:x", ":x"])
def test_an_unknown_bot_is_a_usage_error(arena, name):
    assert arena(name, status=2).startswith("solitaire arena: ")


def test_the_example_and_the_built_in_bots_play_by_the_rules(arena):
    example = f"{ROOT / 'examples' / 'fair_bot.py'}:Guesser"
    bots = json.loads(arena(example, "steady", "random", "--winnable", "--deals", "2", "--json"))
    assert [bot["fouls"] for bot in bots["bots"]] == [[], [], []]
    assert bots["bots"][0]["won"]


def test_the_manuals_example_runs():
    results = doctest.testfile(str(ROOT / "docs" / "bots.md"), module_relative=False)
    assert (results.attempted > 0, results.failed) == (True, 0)
