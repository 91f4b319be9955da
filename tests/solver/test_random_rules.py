"""Whatever rules are accepted, the solver plays by them. RANDOM_GAMES sets how many are tried."""

from itertools import islice
from random import Random

import pytest

from solitaire.engine import VARIANTS, Position, custom_variant, deal, replay
from solitaire.solver import Budget, Verdict, shorten, solve
from solitaire.solver.advice.analysis import review
from solitaire.solver.advice.hints import hint
from solitaire.solver.players import STEADY, Sitting
from solitaire.solver.search.conversion import Tree
from solitaire.solver.search.core.records import FILL_AND_DEAL, MOST_STEPS
from solitaire.solver.search.dominance import Pruning
from tests.solver.search.test_steps import assert_same_moves, steps_of
from tests.support.random_rules import EXTREMES, decided_endings, ending, for_random_games, played
from tests.support.searches import searched
from tests.support.tables import run


def check_moves(variant, seed):
    tree = Tree(variant, Pruning.NONE)
    for position in [play.position for play in played(variant, seed, 24)[::8]]:
        assert_same_moves(tree, position)
    if position := ending(variant, seed, 12):
        assert_same_moves(tree, position)


def check_proofs(variant, seed):
    for position, fewest in decided_endings(variant, seed):
        result = solve(position, Budget(positions=10**4, memory_mb=64))
        if fewest is None:
            assert result.verdict is Verdict.UNWINNABLE, position.layout()
        else:
            assert result.line is not None, position.layout()
            result = shorten(position, result.line, Budget(positions=2000, memory_mb=64))
            assert replay(position, result.line).won
            assert len(result.line) == fewest or not result.shortest, position.layout()


def check_pruning(variant, seed, tries=6):
    """On endings that are too large for the engine to search."""
    for number in range(tries):
        position = ending(variant, 100 * seed + number, 9 + number % 12)
        if position and searched(position, Pruning.NONE, 300):
            verdict = solve(position, Budget(positions=5000, memory_mb=64)).verdict
            assert verdict is not Verdict.UNWINNABLE, position.layout()
            assert searched(position, Pruning.KEEPS_A_WIN, 5000) is not False, position.layout()


def check_advice(variant, seed):
    opening = deal(variant, str(seed))
    moves = [move for move, _ in islice(Sitting(opening).game(STEADY, Random(seed)), 5000)]
    assert len(moves) < 5000
    if (advice := hint(opening, moves[:3], None, 0.01)).line:
        assert replay(opening, advice.line).won
    assert len(review(opening, moves[:6], None, 0.02).analysis.verdicts) == len(moves[:6]) + 1


@pytest.mark.long
@pytest.mark.parametrize(
    ("check", "games"),
    [(check_moves, 60), (check_proofs, 40), (check_pruning, 40), (check_advice, 15)],
)
def test_the_solver_plays_by_any_rules(check, games):
    for_random_games(check, games)


def test_no_deal_is_made_if_filling_a_space_makes_another():
    variant = custom_variant({**VARIANTS["spider"].fields, "tableau": [1] * 2, "face_down": []})
    piles = {"t1": [*run("S").split(), "5H"], "s": ["<2C>", "<9D>"]}
    start, tree = Position.of(variant, piles), Tree(variant, Pruning.HASTY)
    line, _ = tree.line(start, tree.spelt_out(tree.node(start), [FILL_AND_DEAL]))
    assert list(map(str, line)) == ["t1-t2"]


@pytest.mark.parametrize("rules", EXTREMES)
def test_the_largest_games_fit_the_searchs_arrays(rules):
    opening = deal(custom_variant(rules), "1")
    for pruning in Pruning:
        tree = Tree(opening.variant, pruning)
        steps, _, _ = steps_of(tree, tree.node(opening))
        assert 0 < tree.record["step_count"] <= MOST_STEPS
        tree.line(opening, tree.spelt_out(tree.node(opening), steps[-1:]))
