"""Samples: whole positions that agree with all that a player has seen.

A sample depends only on what was seen and on the generator, never on where the unseen cards
really lie. So whatever is worked out from samples is fair to the player.

>>> from random import Random
>>> from solitaire.engine import VARIANTS, deal
>>> position = deal(VARIANTS["klondike"], "1")
>>> sample(position, Random(1)).visible() == position.visible()
True
>>> sample(position, Random(1)) == sample_piles(position.variant, position.visible(), Random(1))
True
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from solitaire.engine import BadLayout, Position, Variant, from_layout, parse_card
from solitaire.engine.cards import Card, count_face_down, face_down, face_up


def sample(position: Position, rng: Random, unseen: Iterable[Card] | None = None) -> Position:
    """The position with its `unseen` cards shuffled among their places.

    They are all the face-down cards, the stock's too, unless given. Give them once an undo or a
    redeal has turned down a card that was seen. With two decks, name a card once for each twin
    that is unseen, or use `sample_under`, which can tell twins apart.
    """
    if unseen is None:
        return sample_under(position, rng, list(map(count_face_down, position.piles)))
    left = Counter(map(face_down, unseen))
    places = []
    for at, pile in enumerate(position.piles):
        for depth, card in enumerate(pile):
            if left[card]:
                left[card] -= 1
                places.append((at, depth))
    if misplaced := sorted(map(face_up, +left)):
        raise ValueError(f"An unseen card must lie face down, unlike {' '.join(misplaced)}")
    return _shuffled(position, places, rng)


def sample_under(position: Position, rng: Random, depths: Sequence[int]) -> Position:
    """A sample in which the bottom `depths[i]` cards of `position.piles[i]` are the unseen ones."""
    places = [(at, depth) for at, count in enumerate(depths) for depth in range(count)]
    return _shuffled(position, places, rng)


def sample_piles(
    variant: Variant,
    piles: Mapping[str, Sequence[Card | None]],
    rng: Random,
    redeals_left: int | None = None,
) -> Position:
    """A sample from a game document's `piles`, where a face-down card is None. Raises BadLayout.

    A face-down card that was seen before may be given as `<7H>`, and then stays where it is.
    """
    seen = (face_up(parse_card(card)) for pile in piles.values() for card in pile if card)
    unseen = sorted((Counter(variant.pack) - Counter(seen)).elements())
    places = sum(not card for pile in piles.values() for card in pile)
    if places != len(unseen):
        raise BadLayout.saying(
            "The piles have {count} face-down cards, but {missing} are missing",
            count=places,
            missing=len(unseen),
        )
    layout = {
        name: [card or face_down(unseen.pop()) for card in pile] for name, pile in piles.items()
    }
    position = from_layout(variant, layout)
    if redeals_left is not None:
        position = replace(position, redeals_left=redeals_left)
    unknown = [
        (at, depth)
        for name, at in variant.piles.items()
        for depth, card in enumerate(piles.get(name, ()))
        if not card
    ]
    return _shuffled(position, unknown, rng)


def _shuffled(position: Position, places: list[tuple[int, int]], rng: Random) -> Position:
    # Sorting first forgets where the cards really lie.
    cards = sorted(position.piles[at][depth] for at, depth in places)
    rng.shuffle(cards)
    piles = list(map(list, position.piles))
    for (at, depth), card in zip(places, cards, strict=True):
        piles[at][depth] = card
    return replace(position, piles=tuple(map(tuple, piles)))
