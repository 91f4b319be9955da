"""Where a won game's moves went: the stretches that cost most against the solver's line.

At any point, the moves made so far and the shortest known win from there add up to a *forecast* of
the game's length. A stretch costs what it adds to the forecast.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import accumulate, groupby
from math import ceil
from typing import NamedTuple

from solitaire.engine import UNDO, Move, Position, RuleError, apply, replay

from .chances import View
from .verdict_table import VerdictTable

MOST = 3
PARTS, SHORTEST_PART = 12, 5  # into which the winning line is cut, and the fewest moves of one
SURVEY_SHARE = 0.6  # of the time, for every part alike. The rest checks those that cost most.


class Stretch(NamedTuple):
    start: int  # the number of moves before it, undos too
    end: int
    saving: int  # against its moves and the shortest known win from its end
    luck: bool  # whether the saving needed a card that had not been seen
    line: list[Move]  # a win from its start


class _Point(NamedTuple):
    """A moment at which the game stood on its winning line."""

    made: int  # moves, undos too
    depth: int  # moves that were never undone
    position: Position


def costliest_stretches(
    game: Sequence[View], moves: Sequence[Move], known: list[Move] | None, seconds: float
) -> tuple[list[Stretch], list[Move]]:
    """Those of a won game, the costliest first, and the shortest known win from its opening."""
    survey = _Survey(game, moves, known, seconds)
    starts = [part[0] for part in reversed(survey.parts)]
    survey.search(starts, SURVEY_SHARE * survey.table.meter.seconds_left)
    # A stretch may only seem costly because the search from its end was unlucky.
    for share in 0.5, 1:
        ends = [part[-1] for part in survey.costliest()]
        survey.search(ends, share * survey.table.meter.seconds_left)
    return list(map(survey.stretch, survey.costliest())), survey.win(game[0].position)


class _Survey:
    def __init__(
        self, game: Sequence[View], moves: Sequence[Move], known: list[Move] | None, seconds: float
    ) -> None:
        self.game, self.table = game, VerdictTable(game[0].position, known, seconds)
        standing: list[int] = []
        for index, move in enumerate(moves):
            if move == UNDO:
                standing.pop()
            else:
                standing.append(index)
        self.line = [(game[index].position, moves[index]) for index in standing]
        for position, move in self.line:
            self.table.play(position, move)
        size = max(SHORTEST_PART, ceil(len(standing) / PARTS))
        self.parts: list[list[_Point]] = []
        last = _Point(0, 0, game[0].position)
        for depth, index in enumerate(standing):
            if depth % size == 0:
                self.parts.append([last])
            if index > last.made:  # the moves between were all undone
                self.parts[-1].append(last._replace(made=index))
            self.parts[-1].append(last := _Point(index + 1, depth + 1, game[index + 1].position))

    def win(self, position: Position) -> list[Move]:
        """Every position of the winning line has one, if only the player's own."""
        return self.table.win_from(position) or []

    def forecast(self, point: _Point) -> int:
        return point.made + len(self.win(point.position))

    def cost(self, part: Sequence[_Point]) -> int:
        return self.forecast(part[-1]) - self.forecast(part[0])

    def costliest(self) -> list[list[_Point]]:
        return sorted(filter(self.cost, self.parts), key=self.cost, reverse=True)[:MOST]

    def search(self, points: Sequence[_Point], seconds: float) -> None:
        """Each point's share of the time is by the length of its win."""
        lengths = [len(self.win(point.position)) for point in points]
        for point, length in zip(points, lengths, strict=True):
            if length and (left := self.table.meter.seconds_left) > 0:
                self.table.shortest_win(point.position, min(left, seconds * length / sum(lengths)))
        self._carry_wins_forward()

    def stretch(self, part: list[_Point]) -> Stretch:
        """Without the moves at either end that were as good as the solver's."""
        before, after = self.forecast(part[0]), self.forecast(part[-1])
        start = [point for point in part if self.forecast(point) == before][-1]
        line = self.win(start.position)
        way = list(accumulate(line, apply, initial=start.position))
        if not way[-1].won:
            raise ValueError("The shorter way does not win")
        rejoined = (each for each in part if self.forecast(each) == after and each.position in way)
        end = next(rejoined, part[-1])
        shorter = list(accumulate(way[1:], View.after, initial=self.game[start.made]))
        luck = _is_luck(
            self.game[start.made :], shorter, end.made - start.made, end.depth - start.depth
        )
        return Stretch(start.made, end.made, after - before, luck, line)

    def _carry_wins_forward(self) -> None:
        """A move costs nothing if the solver's line has it too, and can make it first."""
        for position, move in self.line:
            if self.table.meter.seconds_left <= 0:
                return
            line, after = self.win(position), apply(position, move)
            if move in line and len(self.win(after)) >= len(line):
                rest = line.copy()
                rest.remove(move)
                with suppress(RuleError):
                    if replay(after, rest).won:
                        self.table.add_win(after, rest)


def _is_luck(played: Sequence[View], shorter: Sequence[View], made: int, standing: int) -> bool:
    """Whether the shorter way turns up unseen cards in another order than the player did.

    Only the stretch's length of each is judged. If the order is the same, the player knew at each
    step all that the shorter way needed.
    """
    count = max(len(_reveals(played[: made + 1])), len(_reveals(shorter[: standing + 1])))
    return _reveals(played)[:count] != _reveals(shorter)[:count]


def _reveals(views: Iterable[View]) -> list[tuple[int, ...]]:
    """What is unseen at first, and after each move that shows a new card."""
    return [unseen for unseen, _ in groupby(view.unseen for view in views)]
