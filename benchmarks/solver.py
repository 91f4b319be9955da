"""The solver's figures: `python benchmarks/solver.py [PART…]`.

All times are CPU seconds on one core.
"""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from solitaire.engine import UNDO, VARIANTS, Play, deal, legal_moves, parse_moves
from solitaire.solver import Budget, Verdict, shorten, solve
from solitaire.solver.advice import hint, review
from solitaire.solver.deals.shipped import shipped_deals
from solitaire.solver.deals.surveys import verdicts
from solitaire.solver.search.budget import load

SEEDS = [str(number) for number in range(1, 101)]
BUDGET = Budget(seconds=2)
GAMES = [
    "klondike-3",
    "klondike",
    "yukonic-plague",
    "usk",
    "queen-victoria",
    "queen-victoria-classic",
    "ukrainian",
    "lasker",
]
TIGHT = ["klondike", "klondike-3", "freecell", "usk", "yukon", "canfield", "pyramid", "golf"]
TIGHT += ["beleaguered-castle", "scorpion"]


def decided() -> None:
    for id in GAMES:
        started = process_time()
        found = Counter(solve(deal(VARIANTS[id], seed), BUDGET).verdict for seed in SEEDS)
        won, lost = found[Verdict.WINNABLE], found[Verdict.UNWINNABLE]
        print(
            f"{id}: {won + lost} decided, {won} won, {lost} lost, "
            f"{process_time() - started:.1f} s in all"
        )


def catalogue() -> None:
    """Seeds 1 to 25 of the games that Solvitaire has judged, if its verdicts are at hand."""
    judged = json.loads((Path(__file__).parents[2] / "shared/catalogue-verdicts.json").read_text())
    found: Counter[str] = Counter()
    for id, theirs in judged.items():
        for seed in SEEDS[:25]:
            verdict = solve(deal(VARIANTS[id], seed), BUDGET).verdict
            other = "winnable" if verdict is Verdict.UNWINNABLE else "unwinnable"
            found["decided"] += verdict is not Verdict.UNKNOWN
            found["contradicted"] += verdict is not Verdict.UNKNOWN and seed in theirs[other]
    print(f"{found['decided']} of {25 * len(judged)} decided, {found['contradicted']} contradicted")


def microsoft(deals: int = 32_000) -> None:
    slowest, others = (0.0, 0), {}
    for number in range(1, deals + 1):
        started = process_time()
        verdict = solve(deal(VARIANTS["freecell"], f"ms{number}"), Budget(seconds=10)).verdict
        slowest = max(slowest, (process_time() - started, number))
        if verdict is not Verdict.WINNABLE:
            others[number] = verdict.value
    print(f"freecell: all won but {others}; the slowest is {slowest[1]}, in {slowest[0]:.2f} s")


def tightness(seconds: float = 0.25) -> None:
    """Shipped pars, set in about so many seconds, beside a search twenty times as long."""
    ours = best = 0
    for id in TIGHT:
        for seed, line in shipped_deals(id)[-10:]:
            opening, budget = deal(VARIANTS[id], seed), Budget(seconds=20 * seconds)
            ours += len(line)
            best += len(shorten(opening, parse_moves(line), budget).line or line)
    print(f"{ours} moves, against {best}: {ours / best - 1:.1%} more")


def hints() -> None:
    """After five moves of the known line and three at random."""
    times = []
    for id in "usk", "yukonic-plague", "queen-victoria", "freecell", "klondike":
        for seed, line in shipped_deals(id)[:8]:
            opening, known, random = deal(VARIANTS[id], seed), parse_moves(line), Random(1)
            play = Play.start(opening).after_all(known[:5])
            for _ in range(3):
                play = play.after(random.choice(legal_moves(play.position) or [UNDO]))
            started = process_time()
            hint(opening, play.line(), known, seconds=4)
            times.append(process_time() - started)
    print(f"The median of {len(times)} hints takes {median(times):.2f} s")


def par() -> None:
    pars = []
    for seed, line in shipped_deals("klondike-3")[:12]:
        opening = deal(VARIANTS["klondike-3"], seed)
        pars.append(len(shorten(opening, parse_moves(line), Budget(seconds=8)).line or line))
    print(f"klondike-3: {sum(pars)} moves in all, {pars}")


def lasker() -> None:
    """Rejecting a seed against hashing it, in alternate rounds so that both meet the same noise."""
    hashing = rejecting = 0.0
    rounds, seeds = 200, 500
    for first in range(1, rounds * seeds, seeds):
        started = process_time()
        for seed in range(first, first + seeds):
            [sha256(f"{seed}:{card}".encode()).digest() for card in range(52)]
        hashed = process_time()
        Counter(verdicts(VARIANTS["lasker"], range(first, first + seeds), BUDGET))
        hashing, rejecting = hashing + hashed - started, rejecting + process_time() - hashed
    print(
        f"lasker: {1e6 * rejecting / rounds / seeds:.0f} µs a seed, searches included, "
        f"{rejecting / hashing:.2f} times its 52 hashes"
    )


def shortening(wins: int = 11) -> None:
    for id in "usk", "yukonic-plague":
        openings = (deal(VARIANTS[id], seed) for seed in SEEDS)
        first: list[int] = []
        after: list[int] = []
        while len(first) < wins:
            opening = next(openings)
            if line := solve(opening, BUDGET).line:
                first.append(len(line))
                after.append(len(shorten(opening, line, BUDGET).line or line))
        print(
            f"{id}: the median of {wins} lines goes from {median(first)} to {median(after)} moves, "
            f"{1 - median(after) / median(first):.0%} shorter"
        )


def analysis(moves: int = 300) -> None:
    """A player follows the solver for five moves, then plays at random and undoes when stuck."""
    for id in "usk", "yukonic-plague", "freecell", "klondike":
        seed, line = shipped_deals(id)[0]
        opening, known, random = deal(VARIANTS[id], seed), parse_moves(line), Random(1)
        played = known[:5]
        play = Play.start(opening).after_all(played)
        while len(played) < moves:
            played.append(random.choice([*legal_moves(play.position) * 3, UNDO]))
            play = play.after(played[-1])
        started = process_time()
        found, judgements, chances, _ = review(opening, played, known, seconds=3)
        print(
            f"{id}: {found.verdicts.count(Verdict.UNKNOWN)} of {moves + 1} positions unknown, "
            f"losing move {found.losing_move} ({judgements.get(found.losing_move or 0)}), "
            f"{sum(chance.samples for chance in chances)} samples, {process_time() - started:.1f} s"
        )


def memory() -> None:
    for id in "yukonic-plague", "klondike-3", "spider":
        with ProcessPoolExecutor(1, get_context("spawn")) as new_process:
            print(new_process.submit(_fill_memory, id, 64).result())


def _fill_memory(id: str, cap: int) -> str:
    load()
    before = _peak_mb()
    for seed in SEEDS:
        if solve(deal(VARIANTS[id], seed), Budget(memory_mb=cap)).verdict is Verdict.UNKNOWN:
            break
    return f"{id}: grew by {_peak_mb() - before:.0f} MB under a cap of {cap} MB"


def _peak_mb() -> float:
    # `getrusage` would not do: its peak is inherited from the parent.
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


_PARTS = decided, catalogue, microsoft, tightness, hints, par, lasker, shortening, analysis, memory
PARTS = {part.__name__: part for part in _PARTS}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"no part is called {unknown.pop()}")
    load()
    for name in names:
        PARTS[name]()
