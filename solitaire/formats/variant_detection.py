"""Which games a pasted board could be of, and each way that it could be meant."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from solitaire.engine import VARIANTS, BadLayout, Position, Variant
from solitaire.engine.cards import count_face_down, face_down
from solitaire.engine.deals import numbered_deal

from .boards import Reading, Way, is_opening, readings
from .deal_numbers import read_number

_WORD = re.compile(r"\w+")


class Fit(NamedTuple):
    position: Position
    way: Way
    turned_down: bool = False  # its cards were unmarked, and now lie as they are dealt
    number: int | None = None
    likely: bool = True  # no other game fits the board better


def fits(text: str, only: Variant | None = None) -> list[Fit]:
    """The likeliest first. Raises BadLayout, with the cause for the game that comes nearest."""
    variants = [only] if only else list(VARIANTS.values())
    if number := read_number(text):
        if numbered := [variant for variant in variants if variant.microsoft_deals]:
            return [
                Fit(numbered_deal(each, number), Way.NUMBER, number=number) for each in numbered
            ]
        raise BadLayout(f"{variants[0].name} has no numbered deals: they are FreeCell's")
    found: dict[Variant, list[Fit]] = {}
    refusals: dict[Variant, BadLayout] = {}
    for variant in variants:
        try:
            found[variant] = list(chain.from_iterable(map(_ways, readings(variant, text))))
        except BadLayout as refusal:
            refusals[variant] = refusal
    if not found:
        raise refusals[only] if only else _nearest(refusals, text)
    scores = {variant: _score(variant, each, text) for variant, each in found.items()}
    return [
        fit._replace(likely=scores[variant] == max(scores.values()))
        for variant in sorted(found, key=scores.__getitem__, reverse=True)
        for fit in found[variant]
    ]


def _ways(reading: Reading) -> Iterator[Fit]:
    position, way = reading
    yield Fit(position, way)
    variant = position.variant
    if variant.definition.face_down and is_opening(position) and not position.hidden:
        piles = zip(
            variant.tableau_piles, position.tableau, variant.definition.face_down, strict=True
        )
        dealt = {name: (*map(face_down, pile[:down]), *pile[down:]) for name, pile, down in piles}
        yield Fit(position.with_piles(dealt), way, turned_down=True)


def _score(variant: Variant, found: list[Fit], text: str) -> tuple[bool, bool, int]:
    dealt = variant.definition.face_down or (0,) * len(variant.tableau_piles)
    hidden = map(count_face_down, found[0].position.tableau)
    return (
        all(now <= at_first for now, at_first in zip(hidden, dealt, strict=True)),
        any(is_opening(fit.position) for fit in found),
        _named(variant, text),
    )


def _named(variant: Variant, text: str) -> int:
    """The length of its name, if a title has it: "Usk Relaxed" beats "Usk"."""
    return len(variant.name) if _words(variant.name) in _words(text) else 0


def _words(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.lower()))} "


def _nearest(refusals: dict[Variant, BadLayout], text: str) -> BadLayout:
    """A refusal that names its game says that the board is not of that game. Of the others, the
    shortest lists the fewest wrong cards."""
    if named := [variant for variant in refusals if _named(variant, text)]:
        return refusals[max(named, key=lambda variant: len(variant.name))]
    near = [refusal for variant, refusal in refusals.items() if variant.name not in str(refusal)]
    unknown = BadLayout("This board has the piles of no game here: choose its game to see why")
    return min(near, key=lambda refusal: len(str(refusal)), default=unknown)
