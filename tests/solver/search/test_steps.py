"""The compiled search's moves are the engine's."""

import os
import subprocess
import sys
from random import Random

import pytest

from solitaire.engine import VARIANTS, apply, deal, legal_moves, parse_moves
from solitaire.solver import Budget, shorten, solve
from solitaire.solver.deals.shipped import shipped_deals
from solitaire.solver.search.conversion import Tree
from solitaire.solver.search.core import lines
from solitaire.solver.search.dominance import Pruning
from tests.support.small_games import NEW_GAMES, SAMPLE, narrowed, small_ending
from tests.support.tables import PROVEN


def cards_of(nodes):
    return [nodes[name].tobytes() for name in ("cards", "starts", "redeals", "base_rank")]


def steps_of(tree, nodes):
    """Its steps, and whether it is won and whether dead."""
    count, won, dead = lines.examine(tree.record, nodes[0])
    return tree.record["steps"][:count].tolist(), won, dead


def alike(move):
    """The search tries only the first empty cell, and moves no card from one cell to another."""
    return move._replace(target="c") if move.target[:1] == "c" and not move.pair else move


def assert_same_moves(tree, position):
    start = tree.node(position)
    steps, won, _ = steps_of(tree, start)
    assert won == position.won
    ours = []
    for step in () if won else steps:
        nodes = start.copy()
        (move,), after = tree.line(position, tree.spelt_out(nodes, [step]))
        assert cards_of(nodes) == cards_of(tree.node(after)), (position.layout(), move)
        ours.append(alike(move))
    legal = legal_moves(position)
    theirs = {alike(m) for m in legal if m.pair or not m.source[0] == m.target[:1] == "c"}
    assert sorted(ours) == sorted(theirs), position.layout()


@pytest.mark.long
@pytest.mark.parametrize("variant", [*VARIANTS.values(), *NEW_GAMES], ids=lambda each: each.id)
def test_random_games_have_the_engines_moves(variant):
    random = Random(variant.id)
    for position in deal(variant, "1"), small_ending(narrowed(variant, 4), 1, 12):
        tree = Tree(position.variant, Pruning.NONE)
        for _ in range(20):
            assert_same_moves(tree, position)
            if legal := legal_moves(position):
                position = apply(position, random.choice(legal))


@pytest.mark.long
@pytest.mark.parametrize("variant", PROVEN.values(), ids=PROVEN)
def test_a_won_game_has_the_engines_moves_and_is_never_called_dead(variant):
    seed, line = shipped_deals(variant.id)[0]
    position = deal(variant, seed)
    tree, pruned = Tree(variant, Pruning.NONE), Tree(variant, Pruning.KEEPS_A_WIN)
    for made, move in enumerate(parse_moves(line)):
        if made % 4 == 0:
            assert_same_moves(tree, position)
        assert not steps_of(pruned, pruned.node(position))[2]
        position = apply(position, move)
    assert_same_moves(tree, position)


@pytest.mark.long
def test_with_the_compiler_off_no_index_is_out_of_bounds_and_the_results_are_the_same():
    """NumPy checks every index, which compiled code does not."""
    program = (
        "from tests.solver.search.test_steps import small_searches\n"
        "import numpy\n"
        "numpy.seterr(over='ignore')  # hashes are meant to wrap\n"
        "print(small_searches())"
    )
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == str(small_searches())


def small_searches():
    found = []
    for variant in (*SAMPLE[::2], VARIANTS["usk"], VARIANTS["ukrainian"], VARIANTS["spider-2"]):
        position = small_ending(narrowed(variant, 3), 2, 6)
        result = solve(position, Budget(positions=20))
        if result.line:
            result = shorten(position, result.line, Budget(positions=10))
        found.append(
            (result.verdict.value, result.positions, " ".join(map(str, result.line or ())))
        )
    return found
