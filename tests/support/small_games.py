"""Games beyond the table, and endings small enough to search without any pruning."""

from dataclasses import replace
from random import Random

from solitaire.engine import VARIANTS, Position, Stock, apply, legal_moves
from solitaire.engine.cards import ACE, SUITS, face_down, whole_suit
from solitaire.engine.definition import Clears
from solitaire.engine.effects import settle
from tests.support.tables import PROVEN, changed


def _new(id, like, **changes):
    return changed(VARIANTS[like], id, **changes)


# Mixtures of rule fields that the solver knows, and that none of its games has.
NEW_GAMES = [
    VARIANTS["bakers-game"],
    VARIANTS["double-klondike"],
    _new(
        "cells-and-waste",
        "klondike-3",
        cells=1,
        draw=2,
        lifts="one_card",
        supermoves=True,
        fills="anything",
    ),
    _new("cells-and-reserve", "queen-victoria-classic", cells=1, lifts="one_card"),
    _new("small-canfield", "klondike", tableau=(1,) * 4, face_down=(), reserve=(13,), wraps=True),
    _new("dealt-in-rows", "klondike", stock="row", passes=1, deals="when_no_pile_is_empty"),
    _new("yukon-redealt", "yukon", redeals=2, gathers="row_by_row", takes_back=True),
    _new("yukon-with-base", "yukon", chosen_base=True),
    _new("scorpion-with-waste", "ukrainian", tableau=(7,) * 7, stock="waste", passes="unlimited"),
    _new("any-suit", "usk-relaxed", builds="any_suit", redeals=0, gathers="pile_by_pile"),
]
EVERY_GAME = [*PROVEN.values(), *NEW_GAMES]


def narrowed(variant, piles):
    """The same rules on fewer piles, which makes small endings hard."""
    game = variant.definition
    rest = sum(game.tableau) - 2 * (piles - 1)
    tableau = (2,) * (piles - 1) + (max(rest, 2),)
    hidden = (1,) * piles if game.face_down else ()
    return changed(variant, tableau=tableau, face_down=hidden, cells=min(game.cells, 1))


def small_ending(variant, seed, cards):
    """A random position with about this many cards left, or with a whole suit if runs leave."""
    random = Random(seed)
    piles, left = _mostly_home(variant, random, cards)
    if variant.stock is not Stock.NONE:
        piles["s"] = [face_down(left.pop()) for _ in range(random.randrange(5))]
    for name, size in list(zip(variant.reserve_piles, variant.definition.reserve, strict=True))[:2]:
        piles[name] = [left.pop() for _ in range(random.randint(0, min(size, 3)))]
    for card in left:
        piles.setdefault(random.choice(variant.tableau_piles), []).append(card)
    for name in variant.tableau_piles if variant.definition.face_down else ():
        pile, hidden = piles.get(name, []), random.randrange(4)
        pile[:hidden] = map(face_down, pile[:hidden])
    position = settle(Position.of(variant, piles))
    return replace(position, redeals_left=random.randint(0, min(variant.redeals, 1)))


def _mostly_home(variant, random, cards):
    names = variant.foundation_piles
    base = random.randrange(13) if variant.definition.chosen_base else ACE
    piles = {name: list(whole_suit(SUITS[at % 4], base)) for at, name in enumerate(names)}
    if variant.definition.clears is not Clears.CARD_BY_CARD:
        suit = piles.pop(names[0])[::-1]
        cuts = sorted(random.sample(range(1, 13), 6))
        pieces = [suit[a:b] for a, b in zip([0, *cuts], [*cuts, 13], strict=True)]
        random.shuffle(pieces)
        return piles, [card for piece in pieces for card in piece]
    left = [piles[random.choice(names[-6:])].pop() for _ in range(cards)]
    random.shuffle(left)
    return piles, left


def fewest_moves(position, limit):
    """By the engine alone: the length of the shortest win, or None. Raises OverflowError."""
    layer, seen, made = [position], {position}, 0
    while layer:
        if any(position.won for position in layer):
            return made
        following = []
        for before in layer:
            for move in legal_moves(before):
                if (after := apply(before, move)) not in seen:
                    seen.add(after)
                    following.append(after)
            if len(seen) > limit:
                raise OverflowError
        layer, made = following, made + 1
    return None
