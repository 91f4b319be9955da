"""The middle of the table: the tableau, with the foundations where they are part of its figure."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import cos, sin, tau

from solitaire.engine.cards import ACE
from solitaire.engine.rules.dealing import OneEach
from solitaire.engine.rules.foundations import CardByCard
from solitaire.engine.rules.lifting import Group, Run
from solitaire.engine.rules.opening import DealsTableau
from solitaire.engine.variant import Look, Variant

from .blocks import (
    AISLE,
    PITCH,
    Block,
    Fan,
    Place,
    above,
    beside,
    in_rows,
    pile,
    scattered,
    space,
    spaced,
)
from .overlapping import rows_and_columns
from .screens import LOW, TALL, Screen

FACE_UP, FACE_DOWN = 0.34, 0.1  # how much of a covered card shows
MOST_ROWS = 7
# Up to this many columns stay in one row, as their players know them.
ONE_ROW, ONE_ROW_UPRIGHT = 10, 8
DEEP = 6  # so do a few more, if they are dealt more cards than this
# Overlapping cards that are further across than this close up sideways on an upright phone.
WIDEST_UPRIGHT, CLOSED_UP = 8, 0.72


def figures(variant: Variant, screen: Screen) -> list[Block]:
    """The ways in which it could lie, with the most familiar first."""
    if any(rules.covered_by for rules in variant.rules.values()):
        found = [_overlapping(variant, screen)]
    elif across := _grid_columns(variant):
        piles = _squared(variant.tableau_piles)
        found = [spaced(in_rows(piles, len(piles) // across))]
    else:
        found = [*_LOOKS[variant.look](variant, screen)] or [*_columns(variant, screen)]
    return [
        replace(each, places={name: replace(at, central=True) for name, at in each.places.items()})
        for each in found
    ]


def column(variant: Variant, name: str, screen: Screen, rows: int = 1) -> Block:
    """A pile fanned down, with room for its opening, and closed up for its likely longest."""
    rules = variant.rules[name]
    backs, longest = rules.dealt_face_down, _longest(variant, name)
    faces = rules.dealt - backs
    if rows > 1:  # a long pile can borrow from the one below it
        longest = (faces + longest) // 2
    reach = max(0, (faces - 1) * FACE_UP, (longest - 1) * screen.thinnest)
    if rows == 1 and longest >= 13:
        reach = max(reach, 2.8)
    return pile(name, Fan.DOWN, backs * FACE_DOWN + reach)


def long_reserves(variant: Variant) -> list[str]:
    """Those that are fanned, like the tableau's piles."""
    return [name for name in variant.reserve_piles if variant.rules[name].dealt > 1]


def _longest(variant: Variant, name: str) -> int:
    """How many face-up cards a pile holds at most, in an ordinary game."""
    rules, dealing = variant.rules[name], variant.dealing
    count = rules.dealt - rules.dealt_face_down
    if name[0] == "t" and any(variant.takes.values()):
        count = max(count + 6, 24 if isinstance(variant.lifting, Group) else 13)
    if isinstance(dealing, OneEach) and name in dealing.piles:
        stock = len(variant.pack) - sum(each.dealt for each in variant.rules.values())
        count += min(stock // len(dealing.piles), 10 if count < 13 else 5)
    return min(count, rules.holds or count)


def _squared(names: Sequence[str]) -> list[Block]:
    return [pile(name) for name in names]


def _grid_columns(variant: Variant) -> int | None:
    return next(step.columns for step in variant.opening if isinstance(step, DealsTableau))


def _overlapping(variant: Variant, screen: Screen) -> Block:
    cells = rows_and_columns(
        {name: variant.rules[name].covered_by for name in variant.tableau_piles}
    )
    across = max(x for _, x in cells.values()) + 1
    pitch = CLOSED_UP if screen is TALL and across > WIDEST_UPRIGHT else PITCH
    places = {
        name: Place(x * pitch, row * screen.overlap, overlaps=True)
        for name, (row, x) in cells.items()
    }
    return above([space(), scattered(places), space()])


def _in_columns(variant: Variant, screen: Screen, rows: int) -> list[Block]:
    piles = [column(variant, name, screen, rows) for name in variant.tableau_piles]
    return in_rows(piles, rows)


def _columns(variant: Variant, screen: Screen) -> Iterator[Block]:
    across = len(variant.tableau_piles) + len(long_reserves(variant))
    grows = any(
        _longest(variant, name) > variant.rules[name].dealt for name in variant.tableau_piles
    )
    few = across <= (ONE_ROW if grows and screen is not TALL else ONE_ROW_UPRIGHT)
    deep = screen is not TALL and across <= 13 and variant.rules["t1"].dealt > DEEP
    for rows in range(1, 2 if few or deep else MOST_ROWS):
        # Piles that only shrink need no room beneath them, and come down towards the stock.
        yield above([space(0 if grows else 0.4), *_in_columns(variant, screen, rows)], align=0)


def _sideways(variant: Variant, name: str, most: int) -> Block:
    """A pile fanned to the right, which closes up once it has more than `most` cards."""
    cards = max(variant.rules[name].dealt, min(most, _longest(variant, name)))
    return pile(name, Fan.RIGHT, max(0, cards - 1) * FACE_UP)


def _fans(variant: Variant, screen: Screen) -> Iterator[Block]:
    fans = [_sideways(variant, name, 4) for name in variant.tableau_piles]
    widest = max(fans, key=lambda fan: fan.width)
    (place,) = widest.places.values()
    alike = [replace(widest, places={name: place}) for name in variant.tableau_piles]
    for rows in range(1, MOST_ROWS + 1):
        yield spaced(in_rows(alike, rows, AISLE), align=0)


def _centre(variant: Variant, screen: Screen) -> Iterator[Block]:
    """Rows of fans, with the foundations in the middle of the middle one."""
    fans = [_sideways(variant, name, 4) for name in variant.tableau_piles]
    for rows in range(3, MOST_ROWS + 1, 2):
        flank = max(1, round(len(fans) / rows / 2))
        start = max(0, len(fans) // 2 - flank)
        upper, level, lower = fans[:start], fans[start:][: 2 * flank], fans[start + 2 * flank :]
        middle = [*level[:flank], beside(_squared(variant.foundation_piles)), *level[flank:]]
        tops, bottoms = (in_rows(half, rows // 2, AISLE) for half in (upper, lower))
        yield spaced([*tops, beside(middle, 2 * AISLE), *bottoms])


def _wings(variant: Variant, screen: Screen) -> Iterator[Block]:
    """Half of the piles on each side of the foundations: above and below them, if upright."""
    homes = _squared(variant.foundation_piles)
    if screen is TALL:
        upper, *lower = _in_columns(variant, screen, 2)
        yield above([upper, beside(homes), *lower])
        return
    most = 11 if screen is LOW else 9
    fans = [_sideways(variant, name, most) for name in variant.tableau_piles]
    half = -(-len(fans) // 2)
    yield beside([spaced(fans[:half], 0), spaced(homes), spaced(fans[half:], 0)], AISLE)


def _cross(variant: Variant, screen: Screen) -> Iterator[Block]:
    """Five piles, with a foundation in each corner."""
    counts = len(variant.tableau_piles), len(variant.foundation_piles)
    if counts == (5, 4) and not isinstance(
        variant.lifting, Group | Run
    ):  # few cards of a pile show
        piles = (pile(name, Fan.DOWN, 2 * FACE_UP, shows=3) for name in variant.tableau_piles)
        top, *level, bottom = piles
        first, second, third, fourth = _squared(variant.foundation_piles)
        rows = [first, top, second], level, [third, bottom, fourth]
        yield spaced(beside(row, AISLE) for row in rows)


def _clock(variant: Variant, screen: Screen) -> Iterator[Block]:
    """Each of twelve foundations lies at the hour of the rank on which it ends."""
    clearing, radius = variant.clearing, 2.92  # the least at which no two cards touch
    if not isinstance(clearing, CardByCard) or len(clearing.foundations) != 12:
        return
    ends = {name: each.ranks(ACE)[-1] for name, each in clearing.foundations.items()}
    hours = enumerate(sorted(ends, key=ends.__getitem__), 1)
    face = scattered(
        {
            name: Place(radius * sin(tau * hour / 12), -radius * cos(tau * hour / 12))
            for hour, name in hours
        }
    )
    yield above([face, *_in_columns(variant, screen, 1)])
    yield beside([spaced([face]), above(_in_columns(variant, screen, 2), 0)], 2 * AISLE)


# One that does not suit a game's piles gives nothing, and the game lies in columns.
_LOOKS: dict[Look, Callable[[Variant, Screen], Iterator[Block]]] = {
    Look.COLUMNS: _columns,
    Look.FANS: _fans,
    Look.CENTRE: _centre,
    Look.WINGS: _wings,
    Look.CROSS: _cross,
    Look.CLOCK: _clock,
}
