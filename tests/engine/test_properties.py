"""What holds in every position of every game."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.engine import (
    COMMANDS,
    DEAL,
    REDEAL,
    UNDO,
    IllegalMove,
    Move,
    apply,
    deal,
    from_layout,
    legal_moves,
    replay,
)
from solitaire.engine.cards import face_up, is_face_down
from tests.support.tables import every_variant, seeded, somewhere, wander

seeds, lengths = st.integers(0, 10**9), st.integers(0, 120)


def conceivable(position):
    names = list(position.variant.piles)
    targets = [name for name in names if name[0] != "f"] + ["f"]
    yield from (DEAL, REDEAL, *COMMANDS)
    for source in names:
        most = len(position[source]) + 1
        yield from (Move(source, t, n) for t in targets for n in range(1, most + 1))


def answers(position):
    """Each conceivable move, with its refusal or None."""
    found = {}
    for move in conceivable(position):
        try:
            apply(position, move)
            found[move] = None
        except IllegalMove as error:
            found[move] = str(error)
    return found


def with_hidden_cards_shuffled(position):
    hidden = [card for pile in position.piles for card in pile if is_face_down(card)]
    random.Random(1).shuffle(hidden)
    piles = [[hidden.pop() if is_face_down(c) else c for c in pile] for pile in position.piles]
    return replace(position, piles=tuple(map(tuple, piles)))


@pytest.mark.long
@every_variant
@seeded(6)
@given(seeds)
def test_cards_are_conserved_and_every_position_is_a_valid_layout(variant, seed):
    for step, (_, play) in enumerate(wander(variant, seed, 80)):
        position = play.position
        assert Counter(face_up(c) for pile in position.piles for c in pile) == Counter(variant.pack)
        if step % 10 == 0:
            assert from_layout(variant, position.layout()).piles == position.piles


@pytest.mark.long
@every_variant
@seeded(12)
@given(seeds, lengths)
def test_a_move_applies_exactly_when_it_is_listed(variant, seed, length):
    position = somewhere(variant, seed, length)
    applied = [move for move, reason in answers(position).items() if reason is None]
    assert sorted(applied) == sorted(legal_moves(position))


@pytest.mark.long
@every_variant
@seeded(4)
@given(seeds, lengths)
def test_no_answer_depends_on_a_face_down_card(variant, seed, length):
    position = somewhere(variant, seed, length)
    assert answers(with_hidden_cards_shuffled(position)) == answers(position)


@every_variant
@seeded(6)
@given(seeds)
def test_undo_walks_back_through_the_very_same_positions(variant, seed):
    trail = [deal(variant, str(seed))]
    for move, play in wander(variant, seed, 80, undos=0.3):
        if move == UNDO:
            trail.pop()
        else:
            trail.append(apply(trail[-1], move))
        assert play.position == trail[-1]
        if play.moves % 20 == 0:
            assert replay(play.opening, play.line()) == play.position
