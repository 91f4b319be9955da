"""Foundations that a board leaves out, found from the cards that are nowhere else."""

from collections import Counter
from collections.abc import Mapping

from solitaire.engine import Variant, deal
from solitaire.engine.cards import RANKS, Card, Pile, face_up
from solitaire.engine.rules.opening import NamedCards
from solitaire.engine.rules.removal import Pairs, Rows, WholeSuits

from .foundations import has_one_foundation, orders


def absent_from(variant: Variant, piles: Mapping[str, Pile]) -> Counter[Card]:
    return Counter(variant.pack) - Counter(face_up(c) for pile in piles.values() for c in pile)


def with_foundations(variant: Variant, piles: dict[str, Pile]) -> dict[str, Pile]:
    """With the absent cards at home, unless they could as well have been forgotten."""
    if isinstance(variant.clearing, Rows):  # an Ace that was not lifted out marks a gap
        piles = {name: tuple(c for c in pile if c[0] != "A") for name, pile in piles.items()}
    absent = absent_from(variant, piles)
    if not absent or absent.total() + sum(map(len, piles.values())) > len(variant.pack):
        return piles
    named = (step.cards for step in variant.opening if isinstance(step, NamedCards))
    if not Counter(next(named, ())) <= absent or not (homes := homes_of(variant, absent)):
        return piles
    is_sure = _are_dealt_home(variant, piles, absent) or _were_played(variant, piles, absent)
    return piles | homes if is_sure else piles


def homes_of(variant: Variant, cards: Counter[Card]) -> dict[str, Pile] | None:
    """The foundations that hold just these cards, if the cards can be there in only one way."""
    clearing = variant.clearing
    if isinstance(clearing, Pairs):
        return {"f1": tuple(cards.elements())} if clearing.could_remove(cards.elements()) else None
    if has_one_foundation(variant):  # any card could be there, and any could be on top
        return {"f1": tuple(cards)} if cards.total() == 1 else None
    if clearing.named:  # a rank could be on any of them, unless it is a first card
        firsts = {
            name: c for name in variant.foundation_piles for c in cards if clearing.starts(name, c)
        }
        is_bare = len(firsts) == cards.total() == len(variant.foundation_piles)
        return {name: (card,) for name, card in firsts.items()} if is_bare else None
    found = [homes for order in orders(variant) if (homes := _built(variant, order, cards))]
    return found[0] if len(found) == 1 else None


def _built(
    variant: Variant, order: dict[str, tuple[int, ...]], cards: Counter[Card]
) -> dict[str, Pile] | None:
    """Each foundation takes all that it can. None if a card is left over."""
    left, homes, whole = cards.copy(), {}, isinstance(variant.clearing, WholeSuits)
    for name, ranks in order.items():
        suits = variant.clearing.suit_of(name) or variant.suits
        pile: list[Card] = []
        for rank in ranks:
            if not (card := next((c for s in suits if left[c := RANKS[rank] + s]), None)):
                break
            left[card] -= 1
            pile.append(card)
            suits = card[1] if whole else suits
        if whole and 0 < len(pile) < len(ranks):
            return None
        homes[name] = tuple(pile)
    return None if left.total() else homes


def _are_dealt_home(variant: Variant, piles: Mapping[str, Pile], absent: Counter[Card]) -> bool:
    """A lone card is believed only beside a tableau as it is dealt."""
    opening = deal(variant, "any")
    as_dealt = all(len(piles[name]) == len(opening[name]) for name in variant.tableau_piles)
    return absent.total() == sum(map(len, opening.foundations)) and (absent.total() > 1 or as_dealt)


def _were_played(variant: Variant, piles: Mapping[str, Pile], absent: Counter[Card]) -> bool:
    """One absent card is likelier a slip, and so is a stock that is not given, or a second deck."""
    lacks_stock = "s" in variant.piles and "s" not in piles and "w" not in piles
    lacks_deck = len(variant.pack) > 52 and len(absent) == 52
    return absent.total() > 1 and not lacks_stock and not lacks_deck
