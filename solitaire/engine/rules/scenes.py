"""How a rule is taught: a few cards, a move to make with them, and what is said."""

from itertools import combinations
from typing import NamedTuple

from solitaire.engine.cards import Card, suit
from solitaire.engine.notation import Move
from solitaire.engine.sentences import Sentence
from solitaire.engine.variant import Variant


class Scene(NamedTuple):
    title: Sentence
    task: Sentence
    moral: Sentence  # said once the move is made
    move: Move
    cards: dict[str, list[Card]]  # on top of these piles; a pile with none is left empty
    bare: bool = False  # whether the cards that move are all of their pile
    also: tuple[Sentence, ...] = ()  # said after the moral


def needs_every_card(variant: Variant) -> bool:
    """Whether a win clears the whole pack, and so a moral may say that."""
    return variant.goal.to_clear(variant) == len(variant.pack)


def two_piles(variant: Variant) -> tuple[str, str]:
    """The tableau piles that a scene is played on: two that can be free with the least removed."""
    names = sorted(variant.tableau_piles, key=lambda name: len(lying_on(variant, name)))
    apart = (pair for pair in combinations(names, 2) if pair[0] not in lying_on(variant, pair[1]))
    return next(apart, (names[0], names[0]))


def lying_on(variant: Variant, name: str) -> set[str]:
    """The piles that must be empty before this one is free."""
    found: set[str] = set()
    waiting = [name]
    for pile in waiting:
        waiting += (new := set(variant.rules[pile].covered_by) - found)
        found |= new
    return found


def builder(variant: Variant) -> str:
    """A pile whose top card can move to the tableau."""
    left, right = two_piles(variant)
    if variant.lifting.between_piles:
        return left
    return next((name for name in ("w", "r1", "c1") if name in variant.piles), right)


def card_for(variant: Variant, rank: str, under: Card) -> Card:
    """A card of this rank that goes on that one: of another suit, if the rules allow it."""
    cards = (rank + each for each in variant.suits)
    return min(
        cards, key=lambda card: (card not in variant.takes[under], suit(card) == suit(under))
    )
