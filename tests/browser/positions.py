"""Games that begin where a test needs them to."""

from collections import Counter

from solitaire.engine import VARIANTS
from solitaire.engine.cards import RANKS, SUITS


def position(variant, **piles):
    """A new game's body. Cards left unnamed go in the stock, or face down under the last pile."""
    rules = VARIANTS[variant]
    layout = {pile: cards.split() for pile, cards in piles.items()}
    named = Counter(card.strip("<>") for cards in layout.values() for card in cards)
    rest = [f"<{card}>" for card in (Counter(rules.pack) - named).elements()]
    heap = "s" if "s" in rules.piles else rules.tableau_piles[-1]
    return {"variant": variant, "layout": layout | {heap: rest + layout.get(heap, [])}}


def homes(top):
    """All four foundations, built up to this rank."""
    ranks = RANKS[: RANKS.index(top) + 1]
    return {
        f"f{place}": " ".join(rank + suit for rank in ranks) for place, suit in enumerate(SUITS, 1)
    }


# Each card of t1 in turn can go home, so a stray second move would show.
ACES = position("yukon", t1="3H 2H AH", t2="<4D> 9H 8S", t3="TS", t4="9D", t5="5C", t7="5S")

# One move, t1-t3, frees the Queen that holds up a finish.
NEARLY_WON = position("yukon", t1="QH KH", t2="KS QS", t4="KC QC", t5="KD QD", **homes("J"))
