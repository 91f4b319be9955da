"""Pruning never changes a verdict, nor the length of a win that is called shortest."""

from collections import Counter, defaultdict

import pytest

from solitaire.engine import VARIANTS, deal
from solitaire.solver import Budget, Verdict, shorten, solve
from solitaire.solver.search.budget import Meter
from solitaire.solver.search.depth_first import DepthFirst
from solitaire.solver.search.dominance import Pruning
from solitaire.solver.search.state import REDEALS, STOCK, pack
from solitaire.solver.search.tree import Tree
from tests.support.small_games import EVERY_GAME, fewest_moves, narrowed, small_ending

every_game = pytest.mark.parametrize("variant", EVERY_GAME, ids=lambda variant: variant.id)


def searched(position, pruning, limit):
    """True if won, False if lost, and None if the tree is too large to tell."""
    search = DepthFirst(Tree(position, pruning), Meter(Budget()))
    return True if search.run(limit) else False if search.finished else None


@pytest.mark.long
@every_game
def test_sound_pruning_agrees_with_none(variant):
    outcomes = Counter()
    for seed in range(60):
        position = small_ending(narrowed(variant, 2 + seed % 3), seed, 10 + seed % 11)
        won = searched(position, Pruning.NONE, 400)
        outcomes[won] += 1
        if won is not None:
            assert searched(position, Pruning.KEEPS_A_WIN, 10**5) is won, position.layout()
            verdict = solve(position, Budget(positions=10**5)).verdict
            assert verdict is (Verdict.WINNABLE if won else Verdict.UNWINNABLE), position.layout()
    assert outcomes[True]
    assert outcomes[False]


@pytest.mark.long
@every_game
def test_verdicts_and_shortest_wins_agree_with_the_engine_alone(variant):
    compared = 0
    for seed in range(100, 110):
        position = small_ending(narrowed(variant, 2 + seed % 2), seed, 7)
        try:
            fewest = fewest_moves(position, limit=500)
        except OverflowError:
            continue
        compared += 1
        result = solve(position, Budget(positions=10**5))
        if fewest is None:
            assert result.verdict is Verdict.UNWINNABLE
        else:
            result = shorten(position, result.line, Budget(positions=10**5))
            assert (len(result.line), result.shortest) == (fewest, True)
    assert compared


@pytest.mark.parametrize(
    "id",
    ["yukonic-plague", "russian", "usk", "lasker", "ukrainian", "ukrainian-wrap"],
)
def test_dead_positions_are_found_and_are_really_lost(id):
    variant = narrowed(VARIANTS[id], 4)
    endings = (small_ending(variant, seed, 16) for seed in range(150))
    dead = [end for end in endings if Tree(end, Pruning.KEEPS_A_WIN).is_dead(pack(end))]
    assert dead
    assert not any(searched(position, Pruning.NONE, 2000) for position in dead)


@pytest.mark.parametrize("id", ["klondike", "klondike-3"])
def test_wastes_count_as_the_same_only_if_they_offer_the_same_moves(id):
    opening = deal(VARIANTS[id], "1")
    pruned, whole = Tree(opening, Pruning.KEEPS_A_WIN), Tree(opening, Pruning.NONE)
    cards, offers = pruned.start[STOCK][:23], defaultdict(set)
    for drawn in range(len(cards) + 1):
        state = (*pruned.start[:STOCK], cards[drawn:], cards[:drawn], *pruned.start[REDEALS:])
        played = (after for after, moves in whole.steps(state) if moves[-1][0] == "w")
        offers[pruned.key(state)].add(frozenset(played))
    assert len(offers) < len(cards)
    assert all(len(kinds) == 1 for kinds in offers.values())
