"""Whether grades hold for simulated players that did not set them, and how built deals compare.

`difficulty:held_out`, `difficulty:built` and `difficulty:pace` run one part each.
"""

import sys
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from math import hypot, sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from solitaire.engine import VARIANTS, Move, Position, apply, deal, legal_moves
from solitaire.engine.cards import face_up
from solitaire.engine.legal import is_shuttle
from solitaire.solver.deals.building import build
from solitaire.solver.deals.fresh import fresh_deal
from solitaire.solver.deals.grades import Grade, grade, result, shipped_grades
from solitaire.solver.players import MASTER, Sitting

QUICK = ("usk", "yukonic-plague", "queen-victoria", "freecell", "klondike")
RARE = ("ukrainian", "lasker")


def by_rule_of_thumb(position: Position, rng: Random) -> Position:
    """A fair player that shares no code with the graders: it neither scores nor looks ahead."""

    def appeal(move: Move) -> float:
        if not move.target:
            return 0
        left = position[move.source][: -move.cards]
        turns_a_card_up = bool(left) and left[-1].startswith("<")
        return {"f": 3, "t": 2, "c": 1}[move.target[0]] + 2 * turns_a_card_up + rng.random()

    seen = {position}
    while True:
        moves = [m for m in legal_moves(position) if m.source[0] != "f"]
        moves = [m for m in moves if not (m.target and is_shuttle(position, m))]
        after = (apply(position, move) for move in sorted(moves, key=appeal, reverse=True))
        if not (following := next((each for each in after if each not in seen), None)):
            return position
        seen.add(position := following)


def shipped(id: str) -> list[tuple[Position, Grade | None]]:
    return [(deal(VARIANTS[id], seed), its) for seed, its in shipped_grades(id).items()]


def print_by_grade(
    name: str,
    deals: list[tuple[Position, Grade | None]],
    play: Callable[[Position], Position],
    n: int = 1,
) -> None:
    ends: dict[Grade | None, list[Position]] = defaultdict(list)
    for opening, its in deals:
        ends[its] += [play(opening) for _ in range(n)]
    cells = (
        f"{fmean(end.won for end in ends[its]):4.0%} {fmean(map(result, ends[its])):.2f}"
        if ends[its]
        else "   -    -"
        for its in Grade
    )
    print(f"{name:28}", *cells, sep="  | ", flush=True)


def held_out() -> None:
    print("Games won and the mean result, for", ", ".join(Grade))
    rng = Random(1)
    for id in RARE + QUICK:
        print_by_grade(f"{id}, thumb", shipped(id), lambda each: by_rule_of_thumb(each, rng), 4)
        print_by_grade(f"{id}, master", shipped(id), lambda each: Sitting(each).end(MASTER, rng))


def signs(opening: Position) -> dict[str, float]:
    """What someone might notice in an opening, even with every card shown."""
    piles = [list(map(face_up, pile)) for pile in opening.tableau]
    pairs = [pair for pile in piles for pair in pairwise(pile)]
    covers = [(card[0], len(pile) - 1 - at) for pile in piles for at, card in enumerate(pile)]
    return {
        "cards already built": sum(card in opening.variant.takes[under] for under, card in pairs),
        "neighbours in one suit": sum(card[1] == under[1] for under, card in pairs),
        "legal moves": len(legal_moves(opening)),
        "cards above an Ace": fmean(above for rank, above in covers if rank == "A"),
        "cards above a King": fmean(above for rank, above in covers if rank == "K"),
    }


def built() -> None:
    rng = Random(1)
    for id in RARE:
        dealt = [signs(opening) for opening, _ in shipped(id)]
        openings = [build(VARIANTS[id], rng).opening for _ in range(60)]
        made = list(map(signs, openings))
        for sign in dealt[0]:
            one, other = ([each[sign] for each in deals] for deals in (dealt, made))
            error = hypot(*(stdev(values) / sqrt(len(values)) for values in (one, other)))
            t = (fmean(other) - fmean(one)) / error
            print(f"{id}, {sign}: dealt {fmean(one):.2f}, built {fmean(other):.2f}, t = {t:+.1f}")
        graded = [(opening, grade(opening)) for opening in openings]
        print(f"{id}, grades:", *(sum(its == each for _, its in graded) for each in Grade))
        for name, deals in (("dealt", shipped(id)), ("built", graded)):
            print_by_grade(f"{id}, {name}, thumb", deals, lambda at: by_rule_of_thumb(at, rng), 8)


def seconds(work: Callable[..., object], *arguments: object, **options: object) -> float:
    began = process_time()
    work(*arguments, **options)
    return process_time() - began


def pace() -> None:
    for id in RARE:
        variant = VARIANTS[id]
        bare = median(seconds(build, variant, Random(n)) for n in range(15))
        graded = median(seconds(fresh_deal, variant, 5, 8, list(Grade)[1:]) for _ in range(5))
        print(f"{id}: built in {1000 * bare:.0f} ms; with a grade and a par, in {graded:.2f} s")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (held_out, built, pace)}
    for name in sys.argv[1:] or parts:
        parts[name]()
