"""A board's `Foundations:` line. It names each top card, `H-6 C-0`, where that tells the rest."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain

from solitaire.engine import BadLayout, Position, Variant, parse_card
from solitaire.engine.cards import ACE, RANKS, SUITS, Card, Pile, face_up, rank, suit
from solitaire.engine.notation import quote
from solitaire.engine.rules.foundations import CardByCard

from .card_spellings import SUIT, spelled_by

_THE_REST = re.compile(r"\s*(?:\.{2,}|…)")


def has_one_foundation(variant: Variant) -> bool:
    return len(variant.foundation_piles) == 1


def ignores_suits(variant: Variant) -> bool:
    """Whether it has several foundations whose top cards do not tell the suits beneath."""
    clearing = variant.clearing
    return isinstance(clearing, CardByCard) and not all(
        map(clearing.suit_of, variant.foundation_piles)
    )


def has_unusual_foundations(variant: Variant) -> bool:
    """Whether their top cards may not tell the rest, so that each can have a line."""
    return isinstance(variant.clearing, CardByCard) and not variant.clearing.is_usual


def orders(variant: Variant) -> Iterator[dict[str, tuple[int, ...]]]:
    """The ranks that each foundation takes in turn, for each base rank that the game allows."""
    clearing = variant.clearing
    if not isinstance(clearing, CardByCard):
        yield dict.fromkeys(variant.foundation_piles, tuple(range(13)))
        return
    for base in range(13) if clearing.foundations["f1"].start is None else [ACE]:
        yield {name: each.ranks(base) for name, each in clearing.foundations.items()}


def write_foundations(position: Position) -> list[list[str]]:
    """The words of each line."""
    variant, suits = position.variant, position.variant.suits
    whole = [["Foundation:", *(pile or "-")] for pile in position.foundations]
    if has_one_foundation(variant) or ignores_suits(variant):
        return whole
    tops = [
        f"{suit(pile[-1])}-{pile[-1][0]}"
        if (pile := position[name])
        else f"{variant.clearing.suit_of(name) or suits[place % len(suits)]}-0"
        for place, name in enumerate(variant.foundation_piles)
    ]
    if has_unusual_foundations(variant) and not _tell_the_rest(tops, position):
        return whole
    return [["Foundations:", *tops]]


def _tell_the_rest(tops: list[str], position: Position) -> bool:
    """Where a suit has foundations of several kinds, its top cards could be on the wrong ones."""
    variant, home = position.variant, Counter(chain(*position.foundations))
    try:
        read = read_foundations(variant, " ".join(tops), home)
    except BadLayout:
        return False
    return all(read.get(name, ()) == position[name] for name in variant.foundation_piles)


def read_foundations(variant: Variant, text: str, absent: Counter[Card]) -> dict[str, Pile]:
    """Whole foundations from one line. What it leaves unsaid follows from the `absent` cards."""
    if has_one_foundation(variant):
        rest = _THE_REST.match(text)
        cards = read_whole_foundation(text[rest.end() :] if rest else text)
        if rest and not cards and variant.clearing.one_tap:
            raise BadLayout.saying(
                "the top card of the foundation matters: write it last, as in ... 7H"
            )
        beneath = (absent - Counter(cards)).elements() if rest else ()
        return {"f1": (*beneath, *cards)}

    def misfits(piles: dict[str, Pile]) -> int:
        home = Counter(card for pile in piles.values() for card in pile)
        return (home - absent).total() + (absent - home).total()

    tops = _place(variant, text.split())
    return min((_built(variant, tops, order, absent) for order in orders(variant)), key=misfits)


def read_whole_foundation(text: str) -> Pile:
    """Every card of one foundation, top card last."""
    cards: list[Card] = []
    for word in text.split():
        if spelled := spelled_by(word):
            cards += spelled
        elif word.strip("-"):
            card, is_empty = _read_top(word)
            cards += [] if is_empty else [card]
    return tuple(cards)


def foundations_for(
    variant: Variant, cards: list[tuple[str, Card]], fits: Callable[[str, Card], bool]
) -> list[str]:
    """For each card, as it was written and as it is, the next foundation that its suit can have.

    Of several, one that it `fits` comes first.
    """
    names: list[str] = []
    for word, card in cards:
        free = [
            name
            for name in variant.foundation_piles
            if name not in names and variant.clearing.suit_of(name) in (None, suit(face_up(card)))
        ]
        if not free:
            raise _none_left(variant, word)
        names.append(next((name for name in free if fits(name, face_up(card))), free[0]))
    return names


def _place(variant: Variant, words: list[str]) -> dict[str, Card]:
    if ignores_suits(variant):  # only its place in the line says which foundation is meant
        if len(words) > len(variant.foundation_piles):
            raise _none_left(variant, words[-1])
        placed = zip(variant.foundation_piles, map(read_whole_foundation, words), strict=False)
        return {name: face_up(cards[-1]) for name, cards in placed if cards}
    tops = [(word, *_read_top(word)) for word in words if word.strip("-")]
    order = next(orders(variant))
    names = foundations_for(
        variant,
        [(word, card) for word, card, _ in tops],
        lambda name, card: rank(card) in order[name],
    )
    named = zip(names, tops, strict=True)
    return {name: face_up(card) for name, (_, card, is_empty) in named if not is_empty}


def _built(
    variant: Variant,
    tops: dict[str, Card],
    order: dict[str, tuple[int, ...]],
    absent: Counter[Card],
) -> dict[str, Pile]:
    """Where suits are ignored, any absent card of the right rank will do beneath a top card."""
    spare, piles = absent - Counter(tops.values()), {}
    for name, top in tops.items():
        if rank(top) not in order[name]:
            raise _none_left(variant, top)
        any_suit = ignores_suits(variant) and not variant.clearing.suit_of(name)
        suits, beneath = SUITS if any_suit else suit(top), []
        for each in order[name][: order[name].index(rank(top))]:
            beneath.append(max((RANKS[each] + letter for letter in suits), key=spare.__getitem__))
            spare[beneath[-1]] -= 1
        piles[name] = (*beneath, top)
    return piles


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
        raise BadLayout.saying(
            "{text} is not a foundation: write H-6 for hearts up to the 6, or H-0 for none",
            text=quote(word),
        ) from None


def _none_left(variant: Variant, word: str) -> BadLayout:
    return BadLayout.saying(
        "{game} has no foundation left for {text}", game=variant.local_name, text=quote(word)
    )
