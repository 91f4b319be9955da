"""What holds in every position of every game."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from solitaire.engine import (
    COMMANDS,
    DEAL,
    REDEAL,
    UNDO,
    Move,
    apply,
    check,
    deal,
    from_layout,
    legal_moves,
    replay,
)
from solitaire.engine.cards import face_up, is_face_down
from solitaire.engine.notation import pair_of
from tests.support.tables import every_variant, somewhere, wander


def conceivable(position):
    """Every move between two piles."""
    variant, names = position.variant, list(position.variant.piles)
    homes = variant.foundation_piles if variant.clearing.named else ("f",)
    targets = [*(name for name in names if name[0] != "f"), *homes]
    yield from (DEAL, REDEAL, *COMMANDS)
    yield from (pair_of(*two) for two in combinations(names, 2))
    for source in names:
        most = len(position[source]) + 1 if source[0] == "t" else 2
        yield from (Move(source, t, n) for t in targets for n in range(1, most + 1))


def answers(position):
    """Each conceivable move, with its refusal or None."""
    reasons = {move: check(position, move) for move in conceivable(position)}
    return {move: reason and (reason.code, str(reason)) for move, reason in reasons.items()}


def with_hidden_cards_shuffled(position):
    hidden = [card for pile in position.piles for card in pile if is_face_down(card)]
    random.Random(1).shuffle(hidden)
    piles = [[hidden.pop() if is_face_down(c) else c for c in pile] for pile in position.piles]
    return replace(position, piles=tuple(map(tuple, piles)))


@every_variant
def test_no_card_is_lost_or_doubled_and_undo_walks_back_through_the_same_positions(variant):
    trail = [deal(variant, "1")]
    for move, play in wander(variant, 1, 80, undos=0.2):
        if move == UNDO:
            trail.pop()
        else:
            trail.append(apply(trail[-1], move))
        position = play.position
        assert position == trail[-1]
        assert Counter(face_up(c) for pile in position.piles for c in pile) == Counter(variant.pack)
        if play.moves % 20 == 0:
            assert replay(play.opening, play.line()) == position
            assert from_layout(variant, position.layout()).piles == position.piles


@pytest.mark.long
@every_variant
def test_a_move_is_listed_or_refused_for_a_reason_that_no_face_down_card_changes(variant):
    for seed, length in enumerate((0, 5, 20, 50, 120)):
        position = somewhere(variant, seed, length)
        found = answers(position)
        assert sorted(move for move in found if not found[move]) == sorted(legal_moves(position))
        assert answers(with_hidden_cards_shuffled(position)) == found
