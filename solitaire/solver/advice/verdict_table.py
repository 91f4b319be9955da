"""What is known about the positions of one game, and the searches that add to it.

One verdict settles many: whatever led to a winnable position is winnable, and whatever follows
a lost one is lost. So a line of moves can be judged by bisection.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress

from solitaire.engine import Move, Position, RuleError, apply, legal_moves, replay
from solitaire.solver.search.budget import Budget, Meter
from solitaire.solver.search.verdicts import Verdict
from solitaire.solver.solving import shortened, solve

FIRST_PROBE_SECONDS = 0.02
DETOUR_POSITIONS = 12  # how far to look for a way back to a known win


class VerdictTable:
    def __init__(self, opening: Position, known: list[Move] | None, seconds: float) -> None:
        self._seconds = max(seconds, FIRST_PROBE_SECONDS)
        self.meter = Meter(Budget(seconds=seconds))
        self._wins: dict[Position, list[Move]] = {}
        self._lost: set[Position] = set()
        self._before: defaultdict[Position, list[tuple[Position, Move]]] = defaultdict(list)
        self._after: defaultdict[Position, list[Position]] = defaultdict(list)
        self._tried: dict[Position, float] = {}
        # A known line is only a head start, so one that does not win is no reason to fail.
        with suppress(RuleError):
            if known and replay(opening, known).won:
                self.add_win(opening, known)

    def verdict(self, position: Position) -> Verdict:
        if position in self._wins:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if position in self._lost else Verdict.UNKNOWN

    def win_from(self, position: Position) -> list[Move] | None:
        return self._wins.get(position)

    def shortest_win(self, position: Position, seconds: float) -> list[Move] | None:
        """The known win from here, after this much time has gone into shortening it."""
        if line := self.win_from(position):
            self.add_win(position, shortened(position, line, Budget(seconds=seconds)))
        return self.win_from(position)

    def play(self, position: Position, move: Move) -> Position:
        """Note a move of the game, and return where it leads."""
        after = apply(position, move)
        self._before[after].append((position, move))
        self._after[position].append(after)
        if after.won:
            self._wins[after] = []
        if after in self._wins:
            self._spread_win(position, [move, *self._wins[after]])
        if position in self._lost:
            self._spread_loss(after)
        return after

    def add_win(self, position: Position, line: list[Move]) -> None:
        for at, move in enumerate(line):
            self._spread_win(position, line[at:])
            position = apply(position, move)

    def examine(self, position: Position, seconds: float) -> Verdict:
        """Search from a position, unless its verdict is known or a search this long has failed."""
        seconds = min(seconds, self.meter.seconds_left)
        if self.verdict(position) is Verdict.UNKNOWN and seconds > self._tried.get(position, 0):
            line = None if position in self._tried else self._way_back(position)
            self._tried[position] = seconds
            if line is None:
                result = solve(position, Budget(seconds=seconds))
                line = result.line
                if result.verdict is Verdict.UNWINNABLE:
                    self._spread_loss(position)
            if line is not None:
                self.add_win(position, line)
        return self.verdict(position)

    def judge(self, paths: Sequence[Sequence[Position]], share: float = 1) -> None:
        """Find verdicts along these paths, using at most `share` of the time that is left."""
        kept_back = (1 - share) * self.meter.seconds_left
        seconds = FIRST_PROBE_SECONDS
        while paths := [path for path in paths if self._unsettled(path)]:
            for path in paths:
                # An unknown verdict counts as a loss while looking for the last win, and as a
                # win while looking for the first loss.
                for go_on in {Verdict.WINNABLE}, {Verdict.WINNABLE, Verdict.UNKNOWN}:
                    if self.meter.seconds_left <= kept_back or seconds > self._seconds:
                        return
                    self._bisect(path, seconds, go_on)
            seconds *= 4

    def _unsettled(self, path: Sequence[Position]) -> list[Position]:
        return [position for position in path if self.verdict(position) is Verdict.UNKNOWN]

    def _bisect(self, path: Sequence[Position], seconds: float, go_on: set[Verdict]) -> None:
        rest = self._unsettled(path)
        while rest:
            middle = len(rest) // 2
            later = self.examine(rest[middle], seconds) in go_on
            rest = self._unsettled(rest[middle + 1 :] if later else rest[:middle])

    def _way_back(self, position: Position) -> list[Move] | None:
        """A win by a short detour to a known one. In a hard deal a new search might find none."""
        detours: list[tuple[Position, list[Move]]] = [(position, [])] if self._wins else []
        seen = {position}
        for before, line in detours:
            for move in legal_moves(before):
                if (after := apply(before, move)) in self._wins:
                    return [*line, move, *self._wins[after]]
                if after not in seen and len(detours) < DETOUR_POSITIONS:
                    seen.add(after)
                    detours.append((after, [*line, move]))
        return None

    def _spread_win(self, position: Position, line: list[Move]) -> None:
        pending = deque([(position, line)])
        while pending:
            position, line = pending.popleft()
            if position not in self._wins or len(line) < len(self._wins[position]):
                self._wins[position] = line
                pending += ((before, [move, *line]) for before, move in self._before[position])

    def _spread_loss(self, position: Position) -> None:
        pending = [position]
        while pending:
            if (position := pending.pop()) not in self._lost:
                self._lost.add(position)
                pending += self._after[position]
