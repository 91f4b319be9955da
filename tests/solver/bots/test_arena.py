import doctest
import json
import sys

import pytest

from solitaire.solver.bots.arena import BotFailed
from solitaire.solver.cli import main
from tests.support.server import ROOT

BOTS = """
from solitaire.engine import VARIANTS, deal, parse_move
from solitaire.solver.deals.shipped import shipped_deals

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
    return open("weights that are not there")

def chatty(game):
    print("thinking")
    return parse_move("deal") if game["moves"] < 3 else None
"""


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])  # the arena adds to it

    def run(*arguments, status=0):
        assert main(["arena", "klondike", *arguments]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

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
    with pytest.raises(BotFailed, match=r"broken raised .* on seed 1") as failed:
        arena("mine.py:broken")
    assert isinstance(failed.value.__cause__, FileNotFoundError)


def test_a_bot_may_print_and_may_answer_with_one_move(arena):
    (game,) = json.loads(arena("mine.py:chatty", "--deals", "1", "--json"))["games"]
    assert (game["moves"], game["foul"]) == (3, None)


def test_what_a_module_cannot_import_is_named(arena, tmp_path):
    (tmp_path / "needy.py").write_text("import a_library_that_is_not_there")
    with pytest.raises(ModuleNotFoundError, match="a_library"):
        arena("needy:bot")


def test_deals_have_a_limit(arena):
    assert "at most" in arena("random", "--deals", "9" * 12, status=2)


@pytest.mark.parametrize(
    "name", ["clever", "mine.py:clever", "yours.py:clever", "..:x", ":x", "no.such:x"]
)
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
