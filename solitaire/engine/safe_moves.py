"""Cards that can go to a foundation at no risk. Only face-up cards decide that."""

from .cards import SUITS, Card, rank, suit
from .legal import foundation_moves, next_deal
from .notation import Move
from .position import Position
from .rules.automatic import Refills
from .rules.dealing import OneEach, ToTheWaste
from .rules.foundations import CardByCard
from .rules.lifting import Group
from .rules.timing import WhenNoMoveIsLeft, WhenNoPileIsEmpty


def safe_moves(position: Position) -> list[Move]:
    """The moves to a foundation that cannot spoil a win, however the face-down cards lie."""
    clearing, dealing = position.variant.clearing, position.variant.dealing
    if not (isinstance(clearing, CardByCard) and clearing.is_usual):
        return []  # a card may have several ways home, or be wanted for another's
    moves = list(foundation_moves(position))
    if not moves or position.base_rank is None:
        return []
    if _could_spoil_a_deal(position) or _could_spoil_a_refill(position):
        return []
    if isinstance(dealing, ToTheWaste) and dealing.draw > 1:
        # A card that leaves a draw of three changes which others come up.
        moves = [move for move in moves if move.source not in ("w", "s")]
    heights = [len(pile) for pile in position.foundations]
    lowest = {name: min(heights[place::4]) for place, name in enumerate(SUITS)}
    return [move for move in moves if _is_spare(position, position[move.source][-1], lowest)]


def _could_spoil_a_deal(position: Position) -> bool:
    variant = position.variant
    if isinstance(variant.timing, WhenNoMoveIsLeft) or next_deal(position) is None:
        return False  # nothing can cover a spare card, so it must go before the deal anyway
    could_carry = isinstance(variant.dealing, OneEach) and isinstance(variant.lifting, Group)
    return (
        variant.dealing.moves_cards_on(position)
        or isinstance(variant.timing, WhenNoPileIsEmpty)
        or could_carry  # the cards that are dealt onto it
    )


def _could_spoil_a_refill(position: Position) -> bool:
    """A spare card can keep a place until the stock or the waste has a better card for it."""
    effects = position.variant.rules["t1"].afterwards
    sources = {name for each in effects if isinstance(each, Refills) for name in each.sources}
    variant = position.variant
    deals_to_it = isinstance(variant.dealing, OneEach) and variant.dealing.piles[0][0] == "r"
    if sources and (deals_to_it or not variant.lifting.between_piles):
        return True  # a card of the reserve may be better off where it is
    talon = (position[name] for name in "sw" if name in position.variant.piles)
    return bool(sources & {"s", "w"}) and any(talon)


def _is_spare(position: Position, card: Card, lowest: dict[str, int]) -> bool:
    """Whether no card could need to lie on it. `lowest` is each suit's shortest foundation."""
    variant, base = position.variant, position.base_rank or 0

    def height(card: Card) -> int:
        return (rank(card) - base) % 13

    def needs_no_place(child: Card) -> bool:
        moves_alone = not isinstance(variant.lifting, Group) and not variant.takes[child]
        return height(child) < lowest[suit(child)] or (height(child) == 0 and moves_alone)

    if lowest[suit(card)] < height(card):
        return False  # its twin may need that foundation more
    in_order = variant.building.descends and min(lowest.values()) >= height(card) - 1
    if variant.rules["f1"].gives.ever and not in_order:
        return False  # a card could come back onto it, to carry a lower one
    return all(map(needs_no_place, variant.takes[card]))
