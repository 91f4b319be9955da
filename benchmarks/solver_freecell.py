"""Microsoft's FreeCell deals 1 to 100, by this solver and by `fc-solve`, in one run.

Needs Debian's `freecell-solver-bin`. Times are CPU seconds; those of `fc-solve` include starting
it. Both sides count a run's move as one move, and every move home.
"""

import resource
import shutil
import subprocess
import sys
from statistics import mean, median
from time import process_time

from solitaire.engine import VARIANTS, Move, Position, deal, replay
from solitaire.formats import read_line
from solitaire.solver import Budget, shorten, solve
from solitaire.solver.search.budget import load

FREECELL = VARIANTS["freecell"]


def ours(opening: Position) -> tuple[float, list[Move] | None]:
    started = process_time()
    line = solve(opening, Budget(seconds=2)).line
    return process_time() - started, line


def ours_shortened(opening: Position) -> tuple[float, list[Move] | None]:
    started = process_time()
    if line := ours(opening)[1]:
        line = shorten(opening, line, Budget(seconds=0.5)).line
    return process_time() - started, line


def fc_solve(opening: Position, *options: str) -> tuple[float, list[Move] | None]:
    board = "".join(" ".join(pile) + "\n" for pile in opening.tableau)
    started = _children_seconds()
    command = ["fc-solve", "-m", "-snx", *options]
    done = subprocess.run(command, input=board, capture_output=True, text=True, check=False)
    seconds = _children_seconds() - started
    return seconds, read_line(opening, done.stdout) if "is solveable" in done.stdout else None


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def report(
    name: str, openings: list[Position], runs: list[tuple[float, list[Move] | None]]
) -> None:
    times = [seconds for seconds, _ in runs]
    lines = zip(openings, (line for _, line in runs), strict=True)
    lengths = [len(line) for opening, line in lines if line and replay(opening, line).won]
    print(
        f"{name}: {len(lengths)} won, median {median(times):.4f} s, mean {mean(times):.3f} s, "
        f"slowest {max(times):.2f} s, median {median(lengths):g} moves"
    )


def main() -> None:
    if not shutil.which("fc-solve"):
        sys.exit("fc-solve is not installed: apt install freecell-solver-bin")
    load()
    openings = [deal(FREECELL, f"ms{number}") for number in range(1, 101)]
    report("this solver", openings, [ours(o) for o in openings])
    report("and 0.5 s of shortening", openings, [ours_shortened(o) for o in openings])
    report("fc-solve", openings, [fc_solve(o) for o in openings])
    report("fc-solve -l lg", openings, [fc_solve(o, "-l", "lg") for o in openings])
    started = process_time()
    result = solve(deal(FREECELL, "ms11982"), Budget(seconds=60))
    print(f"ms11982: {result.verdict} in {process_time() - started:.1f} s")


if __name__ == "__main__":
    main()
