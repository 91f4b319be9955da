"""The moves `deal` and `redeal`, as a search makes them on its states."""

from typing import NamedTuple

from solitaire.engine import DEAL, REDEAL, Variant
from solitaire.engine.rules.opening import dealing_order

from .piles import fillers, settled
from .state import DOWN, FACE_UP, HOME, REDEALS, STOCK, Moves, State, Step


class Draw(NamedTuple):
    """A card that turning the stock brings up, and what playing it leaves."""

    card: int
    stock: bytes
    waste: bytes
    deals: Moves


def draws(variant: Variant, talon: tuple[bytes, bytes]) -> list[Draw]:
    """Every card that can be brought to the top of the waste, each by the fewest deals."""
    stock, waste = talon
    cards, drawn = waste + stock, len(waste)
    deals: Moves = ()
    found, seen = [], set()
    while drawn not in seen:
        seen.add(drawn)
        if drawn:
            found.append(Draw(cards[drawn - 1], cards[drawn:], cards[: drawn - 1], deals))
        if drawn < len(cards):
            drawn, deals = min(drawn + variant.definition.draw, len(cards)), (*deals, DEAL)
        else:
            drawn, deals = 0, (*deals, REDEAL)
    return found


def deal_row(variant: Variant, state: State) -> Step:
    new, row = list(state), state[STOCK][: len(variant.tableau_piles)]
    for at in range(len(row)):
        new[at] = settled(variant, state[at] + row[at : at + 1])
    new[STOCK] = state[STOCK][len(row) :]
    return tuple(new), (DEAL,)


def fill_and_deal(variant: Variant, state: State) -> list[Step]:
    """Put a card from the longest pile in each empty one, and deal. No step if that cannot be done.

    Each of these moves makes a game look worse, so a beam would never make several in a row.
    """
    new, names = list(state), variant.tableau_piles
    moves: Moves = ()
    while b"" in (tableau := new[: len(names)]):
        source, target = tableau.index(max(tableau, key=len)), tableau.index(b"")
        pile = tableau[source]
        if len(pile) < 2 or not fillers(variant) >> pile[-1] & 1:
            return []
        new[source], new[target] = settled(variant, pile[:-1]), pile[-1:]
        moves += ((names[source], names[target], 1),)
    dealt, deal = deal_row(variant, tuple(new))
    return [(dealt, moves + deal)]


def redeal(variant: Variant, state: State) -> Step:
    width = len(variant.tableau_piles)
    cards = b"".join(state[:width]).translate(FACE_UP)
    hidden = variant.definition.face_down or (0,) * width
    piles = [bytearray() for _ in variant.definition.tableau]
    for (row, at), card in zip(dealing_order(variant.definition.tableau), cards, strict=False):
        piles[at].append(card + DOWN if row < hidden[at] else card)
    tableau = (settled(variant, bytes(pile)) for pile in piles)
    return (*tableau, *state[width:REDEALS], state[REDEALS][1:], state[HOME]), (REDEAL,)
