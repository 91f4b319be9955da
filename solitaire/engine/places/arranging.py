"""The whole table: the other piles go round the tableau in whichever way gives large cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from solitaire.engine.rules.dealing import ToTheWaste
from solitaire.engine.rules.removal import WholeSuits
from solitaire.engine.variant import Variant

from .blocks import (
    AISLE,
    Block,
    Fan,
    Place,
    above,
    apart,
    beside,
    in_columns,
    in_rows,
    pile,
    scattered,
    spaced,
)
from .screens import LOW, TALL, WIDE, Screen
from .tableau_shapes import column, figures, long_reserves

WASTE_STEP, MOST_OF_THE_WASTE = 0.42, 3
LARGEST_CARD = 124  # pixels, beyond which nothing is gained
WORTH_IT = 1.1  # how much larger its cards must be, for a less familiar table to be chosen


@dataclass(frozen=True)
class Arrangement:
    """One way to lay a game out, with the least table that it needs, in card widths."""

    name: str  # wide, tall or low
    width: float
    height: float
    places: dict[str, Place]  # in the order in which they are drawn


@lru_cache(256)
def arrangements(variant: Variant) -> tuple[Arrangement, ...]:
    """For a desk, for a phone held upright, and for one on its side."""
    return tuple(_arranged(variant, screen) for screen in (WIDE, TALL, LOW))


def best_for(variant: Variant, width: float, height: float) -> Arrangement:
    """For a picture of this size, which is wider than it is high."""
    wide, _, low = arrangements(variant)
    usual, other = (min(width / it.width, height / it.height) for it in (wide, low))
    return low if other > usual * WORTH_IT else wide


def _arranged(variant: Variant, screen: Screen) -> Arrangement:
    tables = [
        table for figure in figures(variant, screen) for table in _tables(variant, figure, screen)
    ]
    sizes = [min(screen.card_width(table), LARGEST_CARD) for table in tables]
    table = next(
        it for it, size in zip(tables, sizes, strict=True) if size * WORTH_IT >= max(sizes)
    )
    piles = dict.fromkeys([*variant.piles, *table.places])
    names = sorted(piles, key=lambda name: name in variant.tableau_piles)  # it is drawn last
    places = {name: _rounded(table.places[name]) for name in names}
    return Arrangement(screen.name, round(table.width, 3), round(table.height, 3), places)


def _rounded(place: Place) -> Place:
    lengths = ("x", "y", "reach", "drop", "stretch")
    return replace(place, **{name: round(getattr(place, name), 3) for name in lengths})


def _tables(variant: Variant, figure: Block, screen: Screen) -> Iterator[Block]:
    """With the most familiar first."""
    homes = _foundations(variant, figure, screen)
    long = long_reserves(variant)
    short = [name for name in (*variant.cell_piles, *variant.reserve_piles) if name not in long]
    spare, reserves = [*map(pile, short)], [column(variant, name, screen) for name in long]
    middles = [beside([beside(reserves), figure], AISLE)]
    if len(reserves) > 1:
        middles += [
            above([figure, *in_rows(reserves, 1)]),
            above([figure, *in_rows(reserves, 2)]),
            beside([above(in_rows(reserves, 2)), figure], AISLE),
        ]
    for middle in middles:
        if screen is LOW:
            yield from _flanked(middle, [*_stock(variant, Fan.DOWN), *spare], homes)
        stock = _stock(variant, Fan.RIGHT)
        if screen is TALL and stock:
            yield from _within_reach(middle, stock[::-1], spare, homes)
        elif len(homes) == 1 and not spare:
            yield above([middle, beside([*stock, *homes], AISLE)])
        else:
            yield from _headed(middle, [*stock, *spare], homes)
        if screen is WIDE and all(at.fan is not Fan.DOWN for at in figure.places.values()):
            yield from _flanked(middle, [*_stock(variant, Fan.DOWN), *spare], homes)


def _foundations(variant: Variant, figure: Block, screen: Screen) -> list[Block]:
    names = [name for name in variant.foundation_piles if name not in figure.places]
    if screen is TALL and len(names) > 4 and isinstance(variant.clearing, WholeSuits):
        # Runs go there by themselves, so these need no room for a finger.
        step = 3 / len(names)
        return [scattered({name: Place(at * step, overlaps=True) for at, name in enumerate(names)})]
    return [*map(pile, names)]


def _stock(variant: Variant, fan: Fan) -> list[Block]:
    """With the waste. A game that has only a redeal has a place to tap for it."""
    dealing = variant.dealing
    if "w" not in variant.piles:
        return [pile("s")] if "s" in variant.piles or dealing.redeals != 0 else []
    shows = min(dealing.draw, MOST_OF_THE_WASTE) if isinstance(dealing, ToTheWaste) else 1
    return [pile("s"), pile("w", fan, (shows - 1) * WASTE_STEP, shows) if shows > 1 else pile("w")]


def _band(left: Sequence[Block], right: Sequence[Block], rows: int, width: float) -> Block:
    return apart(above(in_rows(left, rows), 0), above(in_rows(right, rows), 1), width)


def _headed(middle: Block, spare: Sequence[Block], homes: Sequence[Block]) -> Iterator[Block]:
    """The other piles lie above the tableau, unless there are enough for a row below it."""
    # A narrow tableau lies under the foundations, and not under the stock.
    band = _band(spare, homes, 1, middle.width)
    yield above([band, middle], align=1 if spare else 0.5)
    for rows in range(1, 5):
        yield above([*in_rows(homes, 1), middle, *in_rows(spare, rows)])
        yield above([_band(spare, homes, rows + 1, middle.width), middle])


def _within_reach(
    middle: Block, stock: Sequence[Block], spare: Sequence[Block], homes: Sequence[Block]
) -> Iterator[Block]:
    """The stock lies at the bottom right, under a thumb."""
    if len(homes) == 1 and not spare:
        yield above([middle, beside([*homes, *stock], AISLE)], align=0.5 if len(stock) == 1 else 1)
        return
    for rows in range(1, 5):
        hand = _band(spare, stock, rows, middle.width)
        yield above([*in_rows(homes, 1), middle, hand])
        yield above([middle, _band([*homes, *spare], stock, rows, middle.width)])
        yield above(
            [*in_rows(homes, 1), middle, *in_rows(spare, rows), _band([], stock, 1, middle.width)]
        )


def _flanked(middle: Block, spare: Sequence[Block], homes: Sequence[Block]) -> Iterator[Block]:
    """With no height for a row above the tableau, the other piles lie on both sides of it."""
    if len(homes) == 1 and len(spare) <= 2:
        yield beside([middle, spaced([above([*spare, *homes])])], AISLE)
    for rows in (4, 5, 2):
        yield beside([in_columns(spare, rows), middle, in_columns(homes, rows)], AISLE)
