"""A board's `Foundations:` line, which names only each top card: `H-6 C-0`."""

import re
from collections import Counter

from solitaire.engine import BadLayout, Position, Variant, parse_card
from solitaire.engine.cards import ACE, RANKS, Card, Pile, face_up, rank, suit, whole_suit
from solitaire.engine.notation import quote

from .card_spellings import SUIT


def read_foundations(variant: Variant, words: list[str], absent: Counter[Card]) -> dict[str, Pile]:
    """Whole foundations from their top cards. A chosen base rank follows from `absent` cards."""
    tops = _place(variant, words)

    def built_from(base: int) -> dict[str, Pile]:
        return {
            name: whole_suit(suit(top), base)[: (rank(top) - base) % 13 + 1]
            for name, top in tops.items()
        }

    def misfits(piles: dict[str, Pile]) -> int:
        home = Counter(card for pile in piles.values() for card in pile)
        return (home - absent).total() + (absent - home).total()

    return min(map(built_from, range(13) if variant.definition.chosen_base else [ACE]), key=misfits)


def write_foundations(position: Position) -> list[str]:
    suits = position.variant.suits
    return [
        f"{suit(pile[-1])}-{pile[-1][0]}" if pile else f"{suits[place % len(suits)]}-0"
        for place, pile in enumerate(position.foundations)
    ]


def foundations_for(variant: Variant, tops: list[tuple[str, Card]]) -> list[str]:
    """For each card, as it was written and as it is, the next foundation that its suit can have."""
    names: list[str] = []
    for word, card in tops:
        name = next(
            (
                n
                for n in variant.foundation_piles
                if n not in names and variant.clearing.suit_of(n) in (None, suit(face_up(card)))
            ),
            None,
        )
        if name is None:
            raise BadLayout(f"{variant.name} has no foundation left for {quote(word)}")
        names.append(name)
    return names


def _place(variant: Variant, words: list[str]) -> dict[str, Card]:
    tops = [(word, *_read_top(word)) for word in words if word.strip("-")]
    names = foundations_for(variant, [(word, card) for word, card, _ in tops])
    named = zip(names, tops, strict=True)
    return {name: card for name, (_, card, is_empty) in named if not is_empty}


def _read_top(word: str) -> tuple[Card, bool]:
    """The card of `H-6`, `H6` or `6H`, and whether it only stands for its suit, as in `H-0`."""
    letter, dash, height = word.partition("-")
    if not dash and re.match(SUIT, word.upper()):
        letter, height = word[0], word[1:]
    elif not dash:
        letter, height = word[-1], word[:-1]
    try:
        return parse_card((RANKS[ACE] if height in ("0", "1") else height) + letter), height == "0"
    except BadLayout:
        raise BadLayout(
            f"{quote(word)} is not a foundation: write H-6 for hearts up to the 6, or H-0 for none"
        ) from None
