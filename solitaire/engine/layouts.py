"""Positions that people describe, checked card by card."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce

from .cards import DECK, SUITS, Card, Pile, count_face_down, face_down, face_up, is_face_down
from .effects import settle
from .errors import BadLayout
from .notation import quote
from .position import Position
from .sentences import N_, Grouped, Sentence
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
    raise BadLayout.saying(
        "{text} is not a card: write TH, or <TH> for one that is face down", text=quote(text)
    )


def from_layout(variant: Variant, layout: object) -> Position:
    """The position that `{"t1": ["<KS>", "9D"], …}` describes. Raises BadLayout."""
    if not isinstance(layout, dict):
        raise BadLayout.saying(
            'A layout names each pile and its cards: {{"t1": ["<KS>", "9D"], …}}'
        )
    piles: dict[str, Pile] = {}
    for key, cards in layout.items():
        name = str(key).lower()
        if name not in variant.piles:
            raise BadLayout.saying(
                "{game} has no pile {pile}", game=variant.local_name, pile=quote(key)
            )
        if name in piles:
            raise BadLayout.saying("{text} is given twice", text=name)
        piles[name] = _read_pile(variant, name, cards)
    position = Position.of(variant, piles)
    check_pack(variant, (card for pile in position.piles for card in pile))
    variant.clearing.check_foundations(position)
    variant.dealing.check_layout(position)
    return settle(position)


def _read_pile(variant: Variant, name: str, cards: object) -> Pile:
    if not isinstance(cards, list | tuple):
        raise BadLayout.in_pile(name, "{pile} must be a list of cards, bottom first")
    if len(cards) > 2 * len(variant.pack):  # a smaller excess gets a message that names the cards
        raise BadLayout.in_pile(
            name,
            "{pile} has {count} cards, of a pack of {pack}",
            count=Grouped(len(cards)),
            pack=len(variant.pack),
        )
    try:
        pile = tuple(map(parse_card, cards))
    except BadLayout as error:
        raise BadLayout.in_pile(name, "In {pile}, {cause}", cause=error) from None
    if name == "s":
        return tuple(map(face_down, pile))
    rules, hidden = variant.rules[name], sum(map(is_face_down, pile))
    if hidden and not rules.hides:
        raise BadLayout.in_pile(name, "Every card in {pile} must be face up")
    if hidden != count_face_down(pile):
        raise BadLayout.in_pile(name, "In {pile}, a face-down card lies on a face-up one")
    if rules.holds and len(pile) > rules.holds:
        raise BadLayout.in_pile(
            name,
            "{pile} has {count} cards, but holds at most {most}",
            count=len(pile),
            most=rules.holds,
        )
    return pile


def check_pack(variant: Variant, cards: Iterable[Card]) -> None:
    pack, given = Counter(variant.pack), Counter(map(face_up, cards))
    surplus = given - pack
    faults = {
        N_("missing: {cards}"): pack - given,
        N_("doubled: {cards}"): [card for card in surplus if card in pack],
        N_("not in this game: {cards}"): [card for card in surplus if card not in pack],
    }
    if found := [Sentence(text, cards=_in_order(cards)) for text, cards in faults.items() if cards]:
        listed = reduce(lambda one, other: Sentence("{one}; {other}", one=one, other=other), found)
        raise BadLayout.saying("The layout is not a whole pack ({faults})", faults=listed)


def _in_order(cards: Iterable[Card]) -> str:
    return " ".join(sorted(cards, key=DECK.index))
