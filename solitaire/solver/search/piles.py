"""What the rules say about one pile, or about the foundations, taken alone.

A search meets the same pile in thousands of positions, so these answers are remembered.
Sets of cards are bit masks.
"""

from functools import cache
from typing import NamedTuple

from solitaire.engine import Position, Variant
from solitaire.engine.cards import DECK
from solitaire.engine.definition import Clears, Lifts

from .scope import lifts_of
from .state import CODES, DOWN, NO_BASE

_RUNS = [bytes(range(ace, ace + 13))[::-1] for ace in range(0, 52, 13)]


class Lift(NamedTuple):
    """Cards that can be picked up together."""

    first: int  # the mask of the bottom card, which must fit the target
    cards: bytes
    rest: bytes  # the pile that they leave, once it has settled
    shuttle: bool  # they already lie on a card that they build on


class PileFacts(NamedTuple):
    takes: int  # the cards that may go on it
    offers: int  # the bottom card of each of its lifts
    lifts: list[Lift]  # shortest first


class HomeFacts(NamedTuple):
    after: dict[int, bytes]  # for each card that can go home, the foundations once it has
    safe: frozenset[int]  # those of them that no card could ever need in the tableau
    returns: list[tuple[str, int, bytes]]  # a foundation, the card it gives back, what is left


@cache
def takes(variant: Variant) -> list[int]:
    """For each card, those that may go on it. Nothing goes on a face-down card."""
    masks = [sum(1 << CODES[card] for card in variant.takes[under]) for under in DECK]
    return masks + [0] * DOWN


@cache
def fillers(variant: Variant) -> int:
    """The cards that an empty pile takes."""
    cards = variant.rules["t1"].takes.wanted(Position.of(variant, {}), ())
    return sum(1 << CODES[card] for card in cards)


def settled(variant: Variant, pile: bytes) -> bytes:
    """The pile once whole runs have left it and its top card is face up."""
    if len(pile) >= 13 and variant.definition.clears is not Clears.CARD_BY_CARD:
        if pile[-13:] in _RUNS:
            return settled(variant, pile[:-13])
        for run in _RUNS if variant.definition.clears is Clears.RUN_ANYWHERE else ():
            if run in pile:
                return settled(variant, pile.replace(run, b"", 1))
    if pile and pile[-1] >= DOWN:
        return pile[:-1] + bytes([pile[-1] - DOWN])
    return pile


def read_pile(variant: Variant, pile: bytes) -> PileFacts:
    if not pile:
        return PileFacts(0, 0, [])
    builds, lifts, offers = takes(variant), [], 0
    groups, one_card = lifts_of(variant) is Lifts.GROUP, lifts_of(variant) is Lifts.ONE_CARD
    in_suit = lifts_of(variant) is Lifts.RUN_IN_SUIT
    for at in range(len(pile) - 1, -1, -1):
        card, under = pile[at], pile[at - 1] if at else DOWN
        first = 1 << card
        built = builds[under] & first != 0
        rest = settled(variant, pile[:at]) if under >= DOWN or at >= 13 else pile[:at]
        lifts.append(Lift(first, pile[at:], rest, built))
        offers |= first
        if under >= DOWN or one_card or not (built or groups):
            break
        if in_suit and card // 13 != under // 13:
            break
    return PileFacts(builds[pile[-1]], offers, lifts)


def stub(variant: Variant, pile: bytes) -> bytes:
    """The pile without the built cards on its top."""
    builds, size = takes(variant), len(pile)
    while size > 1 and builds[pile[size - 2]] >> pile[size - 1] & 1:
        size -= 1
    return pile[:size]


def read_home(variant: Variant, home: bytes) -> HomeFacts:
    *heights, base = home
    if variant.definition.clears is not Clears.CARD_BY_CARD:
        return HomeFacts({}, frozenset(), [])
    if base == NO_BASE:
        chosen = {c: _changed(home, c // 13, +1)[:-1] + bytes([c % 13]) for c in range(52)}
        return HomeFacts(chosen, frozenset(), [])
    after: dict[int, bytes] = {}
    returns = []
    for place, height in enumerate(heights):
        ace = place % 4 * 13
        if height < 13:
            after.setdefault(ace + (base + height) % 13, _changed(home, place, +1))
        if height and variant.definition.takes_back:
            returns.append((f"f{place + 1}", ace + height - 1, _changed(home, place, -1)))
    lowest = [min(heights[suit::4]) for suit in range(4)]
    safe = frozenset(card for card in after if _is_safe(variant, card, lowest, base))
    return HomeFacts(after, safe, returns)


def _is_safe(variant: Variant, card: int, lowest: list[int], base: int) -> bool:
    """All that could go on this card is home, and with two decks its twin could follow it."""
    height = (card - base) % 13
    if lowest[card // 13] < height:
        return False
    # A card that came back could carry a lower one, so all of those must be home as well.
    if variant.definition.takes_back and (min(lowest) < height - 1 or variant.definition.wraps):
        return False
    children = map(CODES.__getitem__, variant.takes[DECK[card]])
    return all((child - base) % 13 < lowest[child // 13] for child in children)


def _changed(home: bytes, place: int, by: int) -> bytes:
    return home[:place] + bytes([home[place] + by]) + home[place + 1 :]
