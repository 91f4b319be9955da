"""The solver's own moves are the engine's."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire.engine import Move, Stock, apply, deal, legal_moves, parse_moves, replay
from solitaire.solver.deals.shipped import shipped_deals
from solitaire.solver.search.dominance import Pruning
from solitaire.solver.search.state import is_won, pack
from solitaire.solver.search.tree import Tree
from tests.support.small_games import EVERY_GAME, narrowed, small_ending


def engine_successors(position):
    """As the tree sees them: turning a waste is part of playing the card that it brings up."""
    if position.variant.stock is not Stock.WASTE:
        return [apply(position, move) for move in legal_moves(position)]
    found = [apply(position, move) for move in legal_moves(position) if move.target]
    seen = set()
    while position not in seen:
        seen.add(position)
        moves = legal_moves(position)
        found += [apply(position, move) for move in moves if move.source == "w"]
        position = next((apply(position, move) for move in moves if not move.target), position)
    return found


def assert_same_moves(tree, position):
    state = pack(position)
    assert is_won(state) == position.won
    if position.won:
        return
    steps = tree.steps(state)
    for after, moves in steps:
        assert pack(replay(position, [Move(*move) for move in moves])) == after

    def keys(states):
        # Cells are interchangeable even where the key does not say so.
        cells = slice(tree.cells.start, tree.cells.stop)
        return {tree.key((*s[: cells.start], *sorted(s[cells]), *s[cells.stop :])) for s in states}

    ours, theirs = keys(after for after, _ in steps), keys(map(pack, engine_successors(position)))
    assert ours - keys([state]) == theirs - keys([state])


@pytest.mark.long
@pytest.mark.parametrize("variant", EVERY_GAME, ids=lambda variant: variant.id)
@settings(derandomize=True, deadline=None, max_examples=2, database=None)
@given(seed=st.integers(0, 10**6))
def test_random_games_have_the_engines_moves(variant, seed):
    random = Random(seed)
    for position in deal(variant, str(seed)), small_ending(narrowed(variant, 4), seed, 12):
        tree = Tree(position, Pruning.NONE)
        for _ in range(20):
            assert_same_moves(tree, position)
            if moves := legal_moves(position):
                position = apply(position, random.choice(moves))


@pytest.mark.long
@pytest.mark.parametrize("variant", EVERY_GAME[:20], ids=lambda variant: variant.id)
def test_a_won_game_has_the_engines_moves_throughout(variant):
    seed, line = shipped_deals(variant.id)[0]
    position = deal(variant, seed)
    tree, pruned = Tree(position, Pruning.NONE), Tree(position, Pruning.KEEPS_A_WIN)
    for move in parse_moves(line):
        assert_same_moves(tree, position)
        assert not pruned.is_dead(pack(position))
        position = apply(position, move)
    assert is_won(pack(position))
