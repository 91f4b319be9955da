"""Positions that people describe, checked card by card."""

from collections import Counter
from collections.abc import Iterable

from .cards import DECK, SUITS, Card, Pile, count_face_down, face_down, face_up, is_face_down
from .effects import settle
from .errors import BadLayout
from .notation import quote
from .position import Position
from .variant import Variant

_SPELLING = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")  # emoji selectors are dropped
_CARDS = frozenset(DECK) | frozenset(map(face_down, DECK))
_LONGEST_CARD = 20  # with room for brackets and emoji selectors


def parse_card(text: object) -> Card:
    """`TH` from `TH`, `th`, `10H` or `10♥`. Angle brackets mean face down."""
    if isinstance(text, str) and len(word := text.strip()) <= _LONGEST_CARD:
        card = word.upper().translate(_SPELLING).replace("10", "T")
        if card in _CARDS:
            return card
    raise BadLayout(f"{quote(text)} is not a card: write TH, or <TH> for one that is face down")


def from_layout(variant: Variant, layout: object) -> Position:
    """The position that `{"t1": ["<KS>", "9D"], …}` describes. Raises BadLayout."""
    if not isinstance(layout, dict):
        raise BadLayout('A layout names each pile and its cards: {"t1": ["<KS>", "9D"], …}')
    piles: dict[str, Pile] = {}
    for key, cards in layout.items():
        name = str(key).lower()
        if name not in variant.piles:
            raise BadLayout(f"{variant.name} has no pile {quote(key)}")
        if name in piles:
            raise BadLayout(f"{name} is given twice")
        piles[name] = _read_pile(variant, name, cards)
    position = Position.of(variant, piles)
    check_pack(variant, (card for pile in position.piles for card in pile))
    variant.clearing.check_foundations(position)
    variant.dealing.check_layout(position)
    return settle(position)


def _read_pile(variant: Variant, name: str, cards: object) -> Pile:
    if not isinstance(cards, list | tuple):
        raise BadLayout(f"{name} must be a list of cards, bottom first", name)
    if len(cards) > 2 * len(variant.pack):  # a smaller excess gets a message that names the cards
        raise BadLayout(f"{name} has {len(cards):,} cards, of a pack of {len(variant.pack)}", name)
    try:
        pile = tuple(map(parse_card, cards))
    except BadLayout as error:
        raise BadLayout(f"In {name}, {error}", name) from None
    if name == "s":
        return tuple(map(face_down, pile))
    rules, hidden = variant.rules[name], sum(map(is_face_down, pile))
    if hidden and not rules.hides:
        raise BadLayout(f"Every card in {name} must be face up", name)
    if hidden != count_face_down(pile):
        raise BadLayout(f"In {name}, a face-down card lies on a face-up one", name)
    if rules.holds and len(pile) > rules.holds:
        raise BadLayout(f"{name} has {len(pile)} cards, but holds at most {rules.holds}", name)
    return pile


def check_pack(variant: Variant, cards: Iterable[Card]) -> None:
    pack, given = Counter(variant.pack), Counter(map(face_up, cards))
    surplus = given - pack
    faults = {
        "missing": pack - given,
        "doubled": [card for card in surplus if card in pack],
        "not in this game": [card for card in surplus if card not in pack],
    }
    if found := [f"{fault}: {_in_order(cards)}" for fault, cards in faults.items() if cards]:
        raise BadLayout(f"The layout is not a whole pack ({'; '.join(found)})")


def _in_order(cards: Iterable[Card]) -> str:
    return " ".join(sorted(cards, key=DECK.index))
