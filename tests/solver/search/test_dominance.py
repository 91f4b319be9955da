"""Pruning never changes a verdict, nor the length of a win that is called shortest."""

from collections import Counter

import pytest

from solitaire.engine import VARIANTS
from solitaire.solver import Budget, Verdict, shorten, solve
from solitaire.solver.search.conversion import Tree
from solitaire.solver.search.dominance import Pruning
from tests.support.searches import searched
from tests.support.small_games import EVERY_GAME, NEW_GAMES, fewest_moves, narrowed, small_ending

ENDINGS = 45
every_game = pytest.mark.parametrize("variant", EVERY_GAME, ids=lambda variant: variant.id)


@pytest.mark.long
def test_in_every_game_sound_pruning_agrees_with_none():
    outcomes = Counter()
    for variant in {*VARIANTS.values(), *NEW_GAMES}:
        narrow = [narrowed(variant, piles) for piles in (2, 3, 4)]
        for seed in range(ENDINGS):
            position = small_ending(narrow[seed % 3], seed, 10 + seed % 11)
            won = searched(position, Pruning.NONE, 1500)
            outcomes[variant.family, won] += 1
            if won is not None:
                assert searched(position, Pruning.KEEPS_A_WIN, 10**5) is won, (
                    variant,
                    position.layout(),
                )
    families = {variant.family for variant in VARIANTS.values()}
    assert [each for each in families if not (outcomes[each, True] and outcomes[each, False])] == []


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
    ["yukonic-plague", "russian", "usk", "lasker", "ukrainian-wrap", "bakers-dozen", "black-hole"],
)
def test_dead_positions_are_found_and_are_really_lost(id):
    variant = narrowed(VARIANTS[id], 4)
    tree = Tree(variant, Pruning.KEEPS_A_WIN)
    endings = (small_ending(variant, seed, 16) for seed in range(150))
    dead = [end for end in endings if tree.is_dead(tree.node(end))]
    assert dead
    assert not any(searched(position, Pruning.NONE, 2000) for position in dead)
