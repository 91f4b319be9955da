"""Cards are the two letters that players write: `TH` face up, `<TH>` face down."""

from typing import TypeAlias

from .sentences import N_, Sentence, Term

Card: TypeAlias = str
Pile: TypeAlias = tuple[Card, ...]  # bottom first

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 0, 12

RANK_NAMES = (
    # Translators: these four, or a number from 2 to 10, fill {rank}, {ranks}, {first} and {last} in
    # the rules. Give the dictionary form, and word those sentences so that it fits.
    Term("rank in the rules", "Ace"),
    *map(str, range(2, 11)),
    Term("rank in the rules", "Jack"),
    Term("rank in the rules", "Queen"),
    Term("rank in the rules", "King"),
)
SUIT_NAMES = {
    # Translators: these four fill {suit} and {suits} in the rules. Give the dictionary form.
    "C": Term("suit in the rules", "clubs"),
    "D": Term("suit in the rules", "diamonds"),
    "H": Term("suit in the rules", "hearts"),
    "S": Term("suit in the rules", "spades"),
}
_CARD_NAMES = {
    # Translators: a card's name, for “A foundation starts with {card}.” and the like.
    "C": N_("the {rank} of clubs"),
    "D": N_("the {rank} of diamonds"),
    "H": N_("the {rank} of hearts"),
    "S": N_("the {rank} of spades"),
}

DECK: Pile = tuple(rank + suit for suit in SUITS for rank in RANKS)

ANY_CARD = frozenset(DECK)
NO_CARD: frozenset[Card] = frozenset()
OF_RANK = tuple(frozenset(rank + suit for suit in SUITS) for rank in RANKS)


def rank(card: Card) -> int:
    """From 0 for an Ace to 12 for a King."""
    return RANKS.index(card[0])


def suit(card: Card) -> str:
    return card[1]


def in_words(card: Card) -> Sentence:
    """`AS` is the Ace of spades."""
    return Sentence(_CARD_NAMES[suit(card)], rank=RANK_NAMES[rank(card)])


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
