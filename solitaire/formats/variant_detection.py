"""Which games a pasted board could be of, and each way that it could be meant."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from solitaire.engine import VARIANTS, BadLayout, Position, Variant, is_opening
from solitaire.engine.cards import Pile, count_face_down, face_down
from solitaire.engine.deals import numbered_deal
from solitaire.engine.sentences import in_english

from .boards import Reading, Way, is_marked_as_dealt, readings_of, scan_board
from .deal_numbers import read_number
from .errors import NearMiss
from .shaped_tableaus import narrows_to_the_top, row_sizes

_WORD = re.compile(r"\w+")
_MOST_PLACES = 400  # cards and gaps. Each is read again for every game.

# Of games that fit a board equally well, the server's own and the classics come first.
_USUAL = (
    *("ukrainian", "ukrainian-wrap", "ukrainian-classic", "usk", "usk-relaxed"),
    *("yukonic-plague", "yukonic-plague-classic", "lasker", "lasker-classic"),
    *("queen-victoria", "queen-victoria-relaxed", "queen-victoria-classic"),
    *("freecell", "klondike", "klondike-3", "spider", "spider-2", "spider-1", "yukon", "russian"),
)
_WELL_KNOWN = (
    *("freecell", "klondike", "spider", "pyramid", "tripeaks", "golf", "forty-thieves"),
    *("canfield", "scorpion", "bakers-game", "bakers-dozen", "beleaguered-castle", "gaps"),
)


class Fit(NamedTuple):
    position: Position
    way: Way
    turned_down: bool = False  # its cards were unmarked, and now lie as they are dealt
    number: int | None = None
    likely: bool = True  # no other game fits the board better
    assumed_home: Pile = ()


def fits(text: str, only: Variant | None = None) -> list[Fit]:
    """The likeliest first. Raises BadLayout, with the cause for the game that comes nearest."""
    variants = [only] if only else list(VARIANTS.values())
    if number := read_number(text):
        if numbered := [variant for variant in variants if variant.microsoft_deals]:
            return [
                Fit(numbered_deal(each, number), Way.NUMBER, number=number) for each in numbered
            ]
        raise BadLayout.saying(
            "{game} has no numbered deals: they are FreeCell's", game=variants[0].local_name
        )
    board, words = scan_board(text), _words(text)
    if not only and sum(max(len(row.cards), len(row.words)) for row in board.rows) > _MOST_PLACES:
        raise BadLayout.saying(
            "This is too much for the board of any game: paste one board at a time"
        )
    found: dict[Variant, list[Fit]] = {}
    refusals: dict[Variant, BadLayout] = {}
    for variant in variants:
        try:
            ways = list(chain.from_iterable(map(_ways, readings_of(variant, board))))
        except BadLayout as refusal:
            refusals[variant] = refusal
            continue
        # A board with a card forgotten must not pass for some other game that it hardly fits.
        if only or not ways[0].assumed_home or _could_be_hidden(ways[0].position):
            found[variant] = ways
    if not found:
        raise refusals[only] if only else _nearest(refusals, words)
    is_figure = narrows_to_the_top(board.rows)
    scores = {variant: _score(each, words, is_figure) for variant, each in found.items()}
    best = max(scores.values())
    return [
        fit._replace(likely=scores[variant] == best)
        for variant in sorted(_familiar_first(found), key=scores.__getitem__, reverse=True)
        for fit in found[variant]
    ]


def _familiar_first(found: dict[Variant, list[Fit]]) -> list[Variant]:
    """A bare pack fits every game, and so says nothing for the server's own."""
    is_pack = all(each[0].way is Way.PACK for each in found.values())
    ids = (*_WELL_KNOWN, *_USUAL) if is_pack else (*_USUAL, *_WELL_KNOWN)
    return sorted(found, key=lambda each: ids.index(each.id) if each.id in ids else len(ids))


def _ways(reading: Reading) -> Iterator[Fit]:
    position, way, assumed_home = reading
    yield Fit(position, way, assumed_home=assumed_home)
    rules = position.variant.rules
    hidden = {name: pile.dealt_face_down for name, pile in rules.items() if pile.dealt_face_down}
    if hidden and is_opening(position) and not position.hidden:
        dealt = {
            name: (*map(face_down, position[name][:down]), *position[name][down:])
            for name, down in hidden.items()
        }
        yield Fit(position.with_piles(dealt), way, turned_down=True, assumed_home=assumed_home)


def _score(found: list[Fit], words: str, is_figure: bool) -> tuple[int, ...]:
    position = found[0].position
    return (
        _could_be_hidden(position),
        any(is_opening(fit.position) for fit in found),
        not found[0].assumed_home,
        _named(position.variant, words),
        is_marked_as_dealt(position) and found[0].way is not Way.PACK,
        is_figure and bool(row_sizes(position.variant)),
    )


def _could_be_hidden(position: Position) -> bool:
    """Whether its game deals enough face-down cards for it."""
    variant = position.variant
    names = (*variant.tableau_piles, *variant.reserve_piles)
    return all(count_face_down(position[n]) <= variant.rules[n].dealt_face_down for n in names)


def _named(variant: Variant, words: str) -> int:
    """The length of its name, if a title has it: "Usk Relaxed" beats "Usk"."""
    names = map(_words, (variant.name, variant.id, *variant.also_called))
    return max((len(name) for name in names if name in words), default=0)


def _words(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.lower()))} "


def _nearest(refusals: dict[Variant, BadLayout], words: str) -> BadLayout:
    """But for a near miss, a refusal that names its game says that the board is not of that game.
    Of the others, the shortest lists the fewest wrong cards."""
    if named := [variant for variant in refusals if _named(variant, words)]:
        return refusals[max(named, key=lambda variant: _named(variant, words))]
    slips: list[BadLayout] = [each for each in refusals.values() if isinstance(each, NearMiss)]
    near = slips or [
        each for variant, each in refusals.items() if variant.name not in in_english(each)
    ]
    unknown = BadLayout.saying(
        "This board has the piles of no game here: choose its game to see why"
    )
    return min(near, key=lambda refusal: len(in_english(refusal)), default=unknown)
