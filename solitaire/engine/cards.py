"""Cards are the two letters that players write: `TH` face up, `<TH>` face down."""

from typing import TypeAlias

Card: TypeAlias = str
Pile: TypeAlias = tuple[Card, ...]  # bottom first

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 0, 12

RANK_NAMES = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

DECK: Pile = tuple(rank + suit for suit in SUITS for rank in RANKS)

ANY_CARD = frozenset(DECK)
NO_CARD: frozenset[Card] = frozenset()
OF_RANK = tuple(frozenset(rank + suit for suit in SUITS) for rank in RANKS)


def rank(card: Card) -> int:
    """From 0 for an Ace to 12 for a King."""
    return RANKS.index(card[0])


def suit(card: Card) -> str:
    return card[1]


def in_words(card: Card) -> str:
    """`AS` is the Ace of spades."""
    return f"the {RANK_NAMES[rank(card)]} of {SUIT_NAMES[suit(card)]}"


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def is_face_down(card: Card) -> bool:
    return card[0] == "<"


def face_up(card: Card) -> Card:
    return card.strip("<>")


def face_down(card: Card) -> Card:
    return f"<{face_up(card)}>"


def count_face_down(pile: Pile) -> int:
    """Face-down cards always lie together at the bottom of their pile."""
    for count, card in enumerate(pile):
        if card[0] != "<":
            return count
    return len(pile)


def whole_suit(suit: str, base: int = ACE) -> Pile:
    """A full foundation: thirteen cards, up from the base rank."""
    return tuple(rank + suit for rank in RANKS[base:] + RANKS[:base])
