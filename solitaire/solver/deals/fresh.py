"""Fresh deals for the server: mined or built, chosen by their grade, and given a par."""

from collections.abc import Collection, Iterator
from random import SystemRandom
from typing import NamedTuple

from solitaire.engine import Move, Position, Variant
from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.solving import shortened

from .building import build, is_rare
from .grades import Grade, grade, masters_games
from .mining import wins

CHOOSING = 0.6  # the share of the polishing time after which no other deal is looked for
LEAST_SHORTENING = 0.2  # the share that the par gets, however long choosing took
BUILT_POLISH = 0.6  # CPU seconds. A rare game leaves so little choice that more gains nothing.


class Fresh(NamedTuple):
    seed: str | None  # a built deal has none
    opening: Position
    line: list[Move]
    grade: Grade | None = None
    fair: bool = False  # the strongest fair player has won it


def fresh_deal(
    variant: Variant,
    seconds: float,
    polish_seconds: float,
    grades: Collection[Grade] = tuple(Grade),
    *,
    daily: bool = False,
) -> Fresh | None:
    """A deal as near to these grades as time allows, unless `seconds` pass before any is found.

    A daily's must have a seed, and should be fair. `polish_seconds` are for what follows the first
    find: grading it, looking for a better one, and shortening the line.
    """
    rare = is_rare(variant)
    built = rare and not daily
    if built:
        polish_seconds = min(polish_seconds, BUILT_POLISH)

    def finds(meter: Meter) -> Iterator[Fresh]:
        return _built(variant, meter) if built else (Fresh(*win) for win in wins(variant, meter))

    def misfit(deal: Fresh) -> tuple[bool, int]:
        return daily and not deal.fair, min(map(deal.grade.gap, grades)) if deal.grade else 0

    if (first := next(finds(Meter(Budget(seconds=seconds))), None)) is None:
        return None
    choosing = Meter(Budget(seconds=CHOOSING * polish_seconds))
    best = _graded(first)
    if daily:
        best = _tried(best, choosing)
    others = iter(()) if rare and daily else finds(choosing)  # a rare seed is too dear to discard
    while any(misfit(best)) and (other := next(others, None)):
        other = _graded(other)
        if daily and misfit(other._replace(fair=True)) < misfit(best):
            other = _tried(other, choosing)
        best = min(best, other, key=misfit)
    left = max(polish_seconds - choosing.seconds, LEAST_SHORTENING * polish_seconds)
    return best._replace(line=shortened(best.opening, best.line, Budget(seconds=left)))


def _built(variant: Variant, meter: Meter) -> Iterator[Fresh]:
    while meter.seconds_left > 0:
        opening, line, _ = build(variant, SystemRandom())
        yield Fresh(None, opening, line)


def _graded(deal: Fresh) -> Fresh:
    return deal._replace(grade=grade(deal.opening))


def _tried(deal: Fresh, meter: Meter) -> Fresh:
    """By the strongest fair player, which plays at least once, and stops when it wins."""
    for won in masters_games(deal.opening):
        if won or meter.seconds_left <= 0:
            return deal._replace(fair=won)
    return deal


def polished(opening: Position, line: list[Move], seconds: float) -> Fresh:
    """A deal that was built in a hurry, with its grade and a shorter line."""
    return _graded(Fresh(None, opening, shortened(opening, line, Budget(seconds=seconds))))
