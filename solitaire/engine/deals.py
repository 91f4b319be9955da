"""From a seed to an opening position, in a way that anyone can repeat."""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from .cards import RANKS, SUITS, Card, face_down
from .effects import settle
from .position import Position
from .variant import Variant

LAST_MICROSOFT_DEAL = 1_000_000  # that a seed can name
LAST_NUMBERED_DEAL = 2**33 - 1


def deal(variant: Variant, seed: str) -> Position:
    return lay_out(variant, shuffle(variant, seed))


def numbered_deal(variant: Variant, number: int) -> Position:
    """Microsoft's deal of that number, or from 2**31 on, FreeCell Pro's."""
    return lay_out(variant, _microsoft_shuffle(number))


def lay_out(variant: Variant, cards: Iterable[Card]) -> Position:
    """Deal a whole pack, first card first."""
    pack = list(cards)
    piles: dict[str, list[Card]] = {name: [] for name in variant.piles}
    for step in variant.opening:
        step.deal(variant, pack, piles)
    piles["s"] = [face_down(card) for card in reversed(pack)]
    return settle(Position.of(variant, piles))


def is_opening(position: Position) -> bool:
    """Whether the cards lie as a deal leaves them. Which way up they are does not matter, nor how
    many have been turned onto the waste, since typed boards differ in both."""
    return _shape(position) == _dealt_shape(position.variant)


@lru_cache(maxsize=256)
def _dealt_shape(variant: Variant) -> tuple[object, ...]:
    return _shape(deal(variant, "any"))


def _shape(position: Position) -> tuple[object, ...]:
    """What all deals share. The cards decide which foundations start, and where the gaps are."""
    variant = position.variant
    tableau = list(map(len, position.tableau))
    if variant.rules["t1"].holds == 1:
        tableau.sort()
    others = (variant.foundation_piles, variant.reserve_piles, variant.cell_piles)
    return tableau, *(sum(len(position[name]) for name in piles) for piles in others)


def shuffle(variant: Variant, seed: str) -> list[Card]:
    """The pack in the order that it is dealt."""
    if variant.microsoft_deals and (number := microsoft_number(seed)):
        return _microsoft_shuffle(number)
    pack = variant.pack
    text = seed.encode(errors="surrogatepass")  # a shell can pass bytes that are not UTF-8
    order = sorted(range(len(pack)), key=lambda i: sha256(b"%b:%d" % (text, i)).digest())
    return [pack[i] for i in order]


def microsoft_number(seed: str) -> int | None:
    """617 for the seed `ms617`."""
    match = re.fullmatch("ms([1-9][0-9]{0,6})", seed)
    return int(match[1]) if match and int(match[1]) <= LAST_MICROSOFT_DEAL else None


def _microsoft_shuffle(number: int) -> list[Card]:
    """Draw cards with the `rand()` of Microsoft's C library, as its FreeCell does."""
    left = [rank + suit for rank in RANKS for suit in SUITS]
    state, dealt = number, []
    while left:
        state = (state * 214013 + 2531011) % 2**32
        pick = _drawn(state >> 16, number) % len(left)
        left[pick], left[-1] = left[-1], left[pick]
        dealt.append(left.pop())
    return dealt


def _drawn(bits: int, number: int) -> int:
    """`rand()` gives 15 bits. FreeCell Pro varies them, or its higher numbers would repeat."""
    if number >= 2**32:
        return bits + 1
    return bits | 0x8000 if number >= 2**31 else bits & 0x7FFF
