"""Games beyond the table, and endings small enough to search without any pruning."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from solitaire.engine import VARIANTS, Position, Stock, apply, legal_moves
from solitaire.engine.cards import SUITS, face_down, whole_suit
from solitaire.engine.definition import Clears
from solitaire.engine.effects import settle
from tests.support.tables import FIRST_TWENTY, changed


def _new(id, like, **changes):
    return changed(VARIANTS[like], id, **changes)


# Mixtures of rule fields that no game in the catalogue has.
NEW_GAMES = [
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

# Between them these use every value of every rule field.
_SAMPLE = """
    klondike-vegas-3 thumb-and-pouch whitehead agnes-bernauer agnes-sorel blockade canfield
    storehouse congress fortunes-favor simple-simon penguin eight-off chessboard cruel
    perseverance bisley grandfathers-clock shamrocks bristol calculation golf tripeaks
    black-hole pyramid tuts-tomb giza thirteens fourteen-out monte-carlo aces-up gaps
"""
SAMPLE = [VARIANTS[id] for id in _SAMPLE.split()]
EVERY_GAME = [*map(VARIANTS.get, FIRST_TWENTY), *SAMPLE, *NEW_GAMES]


def narrowed(variant, piles):
    """The same rules on fewer piles, which makes small endings hard."""
    game = variant.definition
    if game.covers or game.columns or game.pile_limit or game.clears is Clears.OUTRANKED:
        return variant
    cells = min(game.cells, 1)
    dealt = sum(game.tableau) + game.cells_dealt - min(game.cells_dealt, cells)
    tableau = (2,) * (piles - 1) + (max(dealt - 2 * (piles - 1), 2),)
    hidden = (1,) * piles if game.face_down else ()
    cells = {"cells": cells, "cells_dealt": min(game.cells_dealt, cells)}
    return changed(variant, tableau=tableau, face_down=hidden, **cells)


def small_ending(variant, seed, cards):
    """A random position with about this many cards left, or with a whole suit if runs leave."""
    random = Random(seed)
    if variant.definition.clears is Clears.ROWS:
        return _nearly_in_rows(variant, random, cards)
    piles, left = mostly_home(variant, random, cards)
    if variant.stock is not Stock.NONE:
        piles["s"] = [face_down(left.pop()) for _ in range(random.randrange(5))]
    for name in variant.reserve_piles[:2]:
        count = random.randint(0, min(variant.rules[name].dealt, 3, len(left)))
        piles[name] = [left.pop() for _ in range(count)]
    names = (
        variant.tableau_piles[: len(left) + 2]
        if variant.rules["t1"].holds
        else variant.tableau_piles
    )
    for card in left:
        roomy = [name for name in names if len(piles.get(name, ())) != variant.rules[name].holds]
        piles.setdefault(random.choice(roomy), []).append(card)
    for name in variant.tableau_piles if variant.definition.face_down else ():
        pile, hidden = piles.get(name, []), random.randrange(4)
        pile[:hidden] = map(face_down, pile[:hidden])
    position = settle(Position.of(variant, piles))
    return replace(position, redeals_left=random.randint(0, min(variant.redeals, 1)))


def mostly_home(variant, random, cards):
    """The foundations, and the cards that are left."""
    pack = random.sample(variant.pack, len(variant.pack))
    match variant.definition.clears:
        case Clears.CARD_BY_CARD:
            return _built_up(variant, pack, cards)
        case Clears.NEIGHBOURS:  # from few ranks, or no two would be neighbours
            left = [card for card in pack if card[0] in "QKA234"][:cards]
        case Clears.OUTRANKED:
            left = sorted(pack, key=lambda card: card[0] != "A")[: cards + 2]
        case Clears.PAIRS:
            ranks = {13: "K58", 14: "768"}.get(variant.definition.pairs, "345")
            left = [card for card in pack if card[0] in ranks and (cards > 8 or card[1] < "H")]
        case _:
            names, run = variant.foundation_piles, variant.pack[:13][::-1]
            cuts = sorted(random.sample(range(1, 13), 6))
            pieces = [run[a:b] for a, b in pairwise([0, *cuts, 13])]
            random.shuffle(pieces)
            piles = {
                name: list(variant.pack[13 * at :][:13]) for at, name in enumerate(names) if at
            }
            return piles, [card for piece in pieces for card in piece]
    for card in left:
        pack.remove(card)
    return {"f1": pack}, random.sample(left, len(left))


def _built_up(variant, pack, cards):
    position, names = Position.of(variant, {}), variant.foundation_piles
    while len(pack) > cards:
        wanted = dict(zip(names, variant.clearing.next_cards(position), strict=True))
        name, card = next((name, card) for card in pack for name in names if card in wanted[name])
        pack.remove(card)
        position = position.with_piles({name: (*position[name], card)})
    return position.layout(), pack


def _nearly_in_rows(variant, random, cards):
    places = [[card] for suit in SUITS for card in whole_suit(suit)[1:]]
    for row in range(4):
        places.insert(13 * row + 12, [])
    ends = [at for at in range(52) if at % 13 >= 12 - cards // 4]
    for at, pile in zip(ends, random.sample([places[at] for at in ends], len(ends)), strict=True):
        places[at] = pile
    aces = {f"f{number}": ["A" + suit] for number, suit in enumerate(SUITS, 1)}
    return Position.of(variant, dict(zip(variant.tableau_piles, places, strict=True)) | aces)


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
