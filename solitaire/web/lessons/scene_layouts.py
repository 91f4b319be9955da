"""A scene's cards on a whole board, among others that keep out of the way."""

from collections import Counter

from solitaire.engine import Position, Stock, Variant
from solitaire.engine.cards import ACE, Card, face_down, rank
from solitaire.engine.deals import shuffle

from .scenes import Scene

BENEATH = 2  # the most cards under those that show, so that a small screen has room
IN_RESERVE = 3


def stage(variant: Variant, scene: Scene) -> Position:
    """It holds less than a whole pack, which no rule minds."""
    cast = [card for cards in scene.cards.values() for card in cards]
    spare = list((Counter(shuffle(variant, "lesson")) - Counter(cast)).elements())
    in_play = list(cast)

    def extra() -> Card:
        card = min(spare, key=lambda card: _distraction(variant, card, in_play))
        spare.remove(card)
        return card

    piles = {name: list(cards) for name, cards in scene.cards.items()}
    for name in (*variant.tableau_piles, *variant.reserve_piles):
        if name not in piles:
            piles[name] = [extra()]
            in_play += piles[name]
    for place, name in enumerate(variant.tableau_piles):
        if piles[name] and not (scene.bare and name == scene.move.source):
            beneath = [extra() for _ in range(BENEATH - place % 2)]
            piles[name][:0] = map(face_down, beneath) if any(variant.face_down) else beneath
    for name, size in zip(variant.reserve_piles, variant.reserve, strict=True):
        piles[name][:0] = [extra() for _ in range(min(size, IN_RESERVE) - 1)]
    if variant.stock is not Stock.NONE:
        piles["s"] = [face_down(card) for card in spare]
    return Position.of(variant, piles)


def _distraction(variant: Variant, card: Card, in_play: list[Card]) -> int:
    """How many moves this card would add."""
    fits = sum(card in variant.takes[other] or other in variant.takes[card] for other in in_play)
    return fits + (rank(card) == ACE) + in_play.count(card)
