"""Short ways to set cards out and play them, for tests of the rules and the formats."""

import random

import pytest
from hypothesis import HealthCheck, settings

from solitaire.engine import (
    UNDO,
    VARIANTS,
    IllegalMove,
    Play,
    Position,
    apply,
    compile_variant,
    deal,
    legal_moves,
    parse_move,
    parse_moves,
    replay,
)
from solitaire.solver.deals.shipped import proven_games

every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)

# The games of the first release, whose rules some tests spell out one by one.
_FIVE = ("ukrainian", "usk", "yukonic-plague", "queen-victoria", "lasker")
FIRST_TWENTY = [
    *(id for id, variant in VARIANTS.items() if variant.family in _FIVE),
    *("freecell", "klondike", "klondike-3", "spider", "spider-2", "spider-1", "yukon", "russian"),
]
first_twenty = pytest.mark.parametrize(
    "variant", [VARIANTS[id] for id in FIRST_TWENTY], ids=FIRST_TWENTY
)

# One game of each family, for a test that is too costly for them all.
FAMILY_HEADS = [variant for variant in VARIANTS.values() if variant.id == variant.family]

# The games that the solver ships deals for.
PROVEN = {id: VARIANTS[id] for id in proven_games()}
every_proven_variant = pytest.mark.parametrize("variant", PROVEN.values(), ids=PROVEN)


def changed(variant, id=None, **fields):
    """A game like this one, with other rule fields."""
    return compile_variant(
        {"id": id or variant.id, "name": variant.name, **variant.fields, **fields}
    )


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def table(variant_id, **piles):
    """A position of only these cards: `table("usk", t1="<KS> 9D")`."""
    return Position.of(VARIANTS[variant_id], {name: cards.split() for name, cards in piles.items()})


def up_to(top):
    """A foundation from the Ace: `up_to("3H")` is `AH 2H 3H`."""
    ranks = "A23456789TJQK"
    return " ".join(rank + top[1] for rank in ranks[: ranks.index(top[0]) + 1])


def run(suit, high="K", low="A"):
    """Cards of one suit, built down."""
    ranks = "KQJT98765432A"
    return " ".join(rank + suit for rank in ranks[ranks.index(high) : ranks.index(low) + 1])


def listed(position):
    return set(map(str, legal_moves(position)))


def after(position, moves):
    return replay(position, parse_moves(moves.split()))


def shows(position, pile):
    return " ".join(position[pile])


def allows(position, move):
    """Whether the move applies, which must be exactly when it is listed."""
    try:
        apply(position, parse_move(move))
    except IllegalMove:
        assert move not in listed(position)
        return False
    assert move in listed(position)
    return True


def refusal(position, move):
    assert move not in listed(position)
    with pytest.raises(IllegalMove) as caught:
        apply(position, parse_move(move))
    return str(caught.value)


def wander(variant, seed, length, undos=0.0):
    """Yield each move of a random game, with the game after it."""
    chance = random.Random(seed)
    play = Play.start(deal(variant, str(seed)))
    for _ in range(length):
        moves = sorted(legal_moves(play.position))
        if not moves:
            return
        move = UNDO if play.can_undo and chance.random() < undos else chance.choice(moves)
        play = play.after(move)
        yield move, play


def somewhere(variant, seed, length):
    """A position up to this many random moves into a game."""
    positions = [play.position for _, play in wander(variant, seed, length)]
    return positions[-1] if positions else deal(variant, str(seed))
