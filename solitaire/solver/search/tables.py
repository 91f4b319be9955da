"""A game's rules as the tables of small numbers that the compiled search reads."""

from collections.abc import Callable, Iterable
from enum import Enum
from functools import lru_cache
from typing import Any

import numpy as np

from solitaire.engine import Variant
from solitaire.engine.cards import DECK, KING, OF_RANK, SUITS, Card, rank, suit
from solitaire.engine.definition import UNLIMITED, Builds, Clears, Fills, Gathers, Lifts, Stock
from solitaire.engine.rules.foundations import CardByCard
from solitaire.engine.rules.scenes import lying_on

from .card_sets import CODES, DOWN, PACK
from .core.records import NO_BASE, TREE
from .dominance import Pruning, dominances, shortcuts


def pile_names(variant: Variant) -> tuple[str, ...]:
    """In the order of a node's piles. Every game has a waste and a stock there, if empty ones."""
    beside = variant.reserve_piles + variant.cell_piles
    return (*variant.tableau_piles, *beside, "w", "s", *variant.foundation_piles)


@lru_cache(maxsize=64)
def tables(variant: Variant, pruning: Pruning) -> Any:
    """An array of one record. A search writes in it too, so it must use a copy."""
    array = np.zeros(1, TREE)
    tree = array[0]
    for fill in (_piles, _tableau, _clearing, _stock):
        fill(tree, variant)
    for deal_left in (False, True):
        for name, holds in dominances(variant, pruning, deal_left=deal_left)._asdict().items():
            tree[name][int(deal_left)] = holds
    for name, holds in shortcuts(variant, pruning)._asdict().items():
        tree[name] = holds
    return array


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << CODES[card] for card in cards)


def _number(value: Enum) -> int:
    """A rule field's value, as `records.py` names it."""
    return list(type(value)).index(value)


def _piles(tree: Any, variant: Variant) -> None:
    names, columns = pile_names(variant), variant.definition.columns
    tree.width, tree.piles, tree.pack = len(variant.tableau_piles), len(names), len(variant.pack)
    tree.waste, tree.stock, tree.home = map(names.index, ("w", "s", "f1"))
    tree.cells = tree.waste - len(variant.cell_piles)
    tree.overlaps = bool(variant.definition.covers) and any(variant.definition.face_down)
    for at, name in enumerate(variant.tableau_piles):
        rules = variant.rules[name]
        tree.sizes[at], tree.hidden[at] = rules.dealt, rules.dealt_face_down
        tree.covered_by[at] = sum(1 << names.index(above) for above in rules.covered_by)
        for above in lying_on(variant, name):
            tree.beneath[names.index(above)] += 1
        tree.touches[at] = sum(
            1 << other
            for other in range(tree.width)
            if not columns
            or (abs(at // columns - other // columns) <= 1 >= abs(at % columns - other % columns))
        )


def _tableau(tree: Any, variant: Variant) -> None:
    game = variant.definition
    tree.lifts, tree.supermoves = _number(game.lifts), game.supermoves
    tree.spaces_count, tree.pile_limit = game.fills is Fills.ANYTHING, game.pile_limit or 0
    tree.takes = takes = [_mask(variant.takes[card]) for card in DECK]
    for base in range(NO_BASE + 1):
        last = _mask(OF_RANK[base - 1]) if base < NO_BASE else 0
        fillers = {Fills.ANYTHING: PACK, Fills.KING: _mask(OF_RANK[KING]), Fills.LAST_RANK: last}
        tree.fillers[base] = fillers.get(game.fills, 0)
    parents = [sum((mask >> card & 1) << at for at, mask in enumerate(takes)) for card in range(52)]
    alike = [(parents[card], card % 13) for card in range(52)]
    tree.parents = parents
    tree.twins = [sum(1 << at for at, each in enumerate(alike) if each == own) for own in alike]
    cards = np.arange(2 * DOWN)
    tree.likeness = cards if _suits_matter(variant) else cards // DOWN * DOWN + cards % DOWN % 13


def _suits_matter(variant: Variant) -> bool:
    game = variant.definition
    by_rank = game.clears in (Clears.CARD_BY_CARD, Clears.NEIGHBOURS, Clears.PAIRS)
    return (
        not by_rank
        or any(map(variant.clearing.suit_of, variant.foundation_piles))
        or game.builds not in (Builds.ANY_SUIT, Builds.ANY_CARD, Builds.NOTHING)
        or game.lifts is Lifts.RUN_IN_SUIT
    )


def _clearing(tree: Any, variant: Variant) -> None:
    game, clearing = variant.definition, variant.clearing
    tree.clears, tree.goal, tree.named = _number(game.clears), _number(game.goal), clearing.named
    tree.lone = _mask(OF_RANK[KING]) if game.pairs == 13 else 0
    goes_with = _relation(variant)
    tree.partners = [_mask(other for other in DECK if goes_with(card, other)) for card in DECK]
    for at, name in enumerate(variant.foundation_piles):
        suits = clearing.suit_of(name) or SUITS
        tree.home_suits[at] = _mask(card for card in DECK if suit(card) in suits)
    tree.heights = [list(map(rank, DECK))]
    if not isinstance(clearing, CardByCard):
        return
    every = list(clearing.foundations.values())
    tree.is_usual = clearing.is_usual
    for at, each in enumerate(every):
        tree.home_start[at] = NO_BASE if each.start is None else each.start
        tree.home_step[at], tree.home_size[at] = each.step, each.size
        # A card goes to the first foundation that takes it, so their order can matter.
        tree.home_kind[at] = every.index(each) if len(set(every)) == 1 or tree.is_usual else at
    for base in range(NO_BASE + 1 if game.chosen_base else 1):
        orders = [(each.suit, each.ranks(base)) for each in every]
        turns = [
            [
                ranks.index(rank(card))
                for own, ranks in orders
                if own in (None, suit(card)) and rank(card) in ranks
            ]
            for card in DECK
        ]
        tree.heights[base:] = [min(each, default=12) for each in turns]


def _relation(variant: Variant) -> Callable[[Card, Card], bool]:
    """Whether the second card can go home after the first, with it, or because of it."""
    game = variant.definition
    if game.clears is Clears.NEIGHBOURS:
        return lambda one, other: abs(rank(one) - rank(other)) in (1, 12 if game.wraps else 1)
    if game.clears is Clears.OUTRANKED:
        return lambda one, other: (
            suit(one) == suit(other) and (rank(one) - 1) % 13 > (rank(other) - 1) % 13
        )
    if game.pairs == "same_rank":
        return lambda one, other: rank(one) == rank(other)
    return lambda one, other: rank(one) + rank(other) + 2 == game.pairs


def _stock(tree: Any, variant: Variant) -> None:
    game, names = variant.definition, pile_names(variant)
    tree.deals_to, tree.deals = _number(game.stock), _number(game.deals)
    width = len(game.tableau)
    at_once = {Stock.ROW: width, Stock.CLOSES_UP: width, Stock.RESERVE: len(game.reserve)}
    tree.draw = at_once.get(game.stock, game.draw)
    tree.endless, tree.one_pass = UNLIMITED in (game.passes, game.redeals), game.passes == 1
    tree.open_stock, tree.turns_itself = game.open_stock, game.turns_itself
    tree.by_rows = game.gathers is Gathers.ROW_BY_ROW
    tree.refills = [*map(names.index, game.refills), -1, -1, -1][:3]
