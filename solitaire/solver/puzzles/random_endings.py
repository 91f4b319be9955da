"""Random endings: games that are partly played, with no stock left and every card face up."""

from itertools import pairwise
from math import inf
from random import Random

from solitaire.engine import Position, Variant
from solitaire.engine.cards import ACE, SUITS, Card, whole_suit
from solitaire.engine.definition import Clears, Fills
from solitaire.engine.effects import settle

# The share of cards that already lie on one that they build on.
BUILT, BUILT_WHERE_RUNS_LEAVE = 0.1, 0.4
WITH_A_SPACE = 0.8  # the share of endings with an empty pile, where only Kings can fill one


def random_ending(variant: Variant, random: Random) -> Position:
    """Its cells are full, and it has no redeal left."""
    piles: dict[str, list[Card]] = {}
    left: list[Card] = []
    base = random.randrange(13) if variant.definition.chosen_base else ACE
    heights = _heights(variant, random)
    for place, (name, height) in enumerate(zip(variant.foundation_piles, heights, strict=True)):
        suit = list(whole_suit(SUITS[place % 4], base))
        piles[name] = suit[:height]
        left += suit[height:]
    random.shuffle(left)
    for name in variant.cell_piles:
        piles[name] = [left.pop()]
    for name, size in zip(variant.reserve_piles, variant.definition.reserve, strict=True):
        piles[name] = [left.pop() for _ in range(random.randint(size // 4, size * 2 // 3))]
    tableau = [piles.setdefault(name, []) for name in variant.tableau_piles]
    if variant.definition.fills is Fills.KING and random.random() < WITH_A_SPACE:
        tableau.pop(random.randrange(len(tableau)))
    for run in _runs(variant, left, random):
        min(tableau, key=len).extend(run)
    return settle(Position.of(variant, piles, redeals_left=0))


def with_two_swapped(position: Position, random: Random, within: float = inf) -> Position:
    """One of the two cards is `within` so many of the top of its pile."""
    piles = [list(pile) for pile in position.piles]
    in_play = [piles[at] for name, at in position.variant.piles.items() if name[0] != "f"]
    places = [(pile, -depth) for pile in in_play for depth in range(1, len(pile) + 1)]
    near = [(pile, at) for pile, at in places if -at <= within]
    (one, here), (other, there) = random.choice(near), random.choice(places)
    one[here], other[there] = other[there], one[here]
    return settle(Position(position.variant, tuple(map(tuple, piles))))


def with_suits_changed(position: Position, random: Random) -> Position:
    """The same game in other suits."""
    (club, spade), (diamond, heart) = random.sample([random.sample(c, 2) for c in ("CS", "DH")], 2)
    new = dict(zip(SUITS, (club, diamond, heart, spade), strict=True))
    homes = position.variant.foundation_piles
    moved = {
        name: homes[place - place % 4 + SUITS.index(new[SUITS[place % 4]])]
        for place, name in enumerate(homes)
    }
    return position.with_piles(
        {
            moved.get(name, name): tuple(card[0] + new[card[1]] for card in position[name])
            for name in position.variant.piles
        }
    )


def with_piles_shuffled(position: Position, random: Random) -> tuple[Position, dict[str, str]]:
    """The same game but for a redeal, which gathers piles in order; and each pile's new name."""
    names = position.variant.tableau_piles
    new = dict(zip(names, random.sample(names, len(names)), strict=True))
    return position.with_piles({new[name]: position[name] for name in names}), new


def likeness(one: Position, other: Position) -> float:
    """The share of tableau cards that lie on the same card in both."""
    ours, theirs = ({pair for pile in p.tableau for pair in pairwise(pile)} for p in (one, other))
    return len(ours & theirs) / len(ours)


def _heights(variant: Variant, random: Random) -> list[int]:
    count = len(variant.foundation_piles)
    if variant.definition.clears is not Clears.CARD_BY_CARD:
        gone = random.sample(range(count), random.randint(count - 4, count - 3))
        return [13 * (place in gone) for place in range(count)]
    lowest = (
        2 * variant.definition.decks - 1 - bool(variant.redeals)
    )  # a redeal of few cards wins anyway
    return [random.randint(lowest, lowest + 4) for _ in range(count)]


def _runs(variant: Variant, cards: list[Card], random: Random) -> list[list[Card]]:
    built = BUILT if variant.definition.clears is Clears.CARD_BY_CARD else BUILT_WHERE_RUNS_LEAVE
    runs = [[card] for card in cards]
    for run in [run for run in runs if random.random() < built]:
        hosts = (host for host in runs if host is not run and run[0] in variant.takes[host[-1]])
        if host := next(hosts, None):
            host += run
            run.clear()
            runs = [run for run in runs if run]
    return runs
