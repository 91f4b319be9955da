"""Which want has the miner's next slice, so that no game and no organiser starves another.

Wants form a tree of groups, and at each level the group that was served longest ago goes next:

    the site's own    the most urgent first
    players' orders   duels, running tournaments, scheduled ones, and contests of invented games;
                      then by organiser; then by game
    hard to find      the games that keep missing, whoever wants them; then as players' orders

Each worker remembers only the slices that it gave, which is fair however many there are. A restart
forgets them, and that costs a few slices.
"""

import time
from collections import Counter
from collections.abc import Iterable
from functools import cache

from solitaire.solver.deals.shipped import winnable_share

from .kinds import TODAY, WHEN_IDLE, Want

# After so many misses in a row, a game is hard to find. After so many more, it rests between slices
# even if nothing else is wanted, for twice as long each time.
MISSES_TO_YIELD, MISSES_TO_REST = 10, 50
SHORT_REST, LONG_REST = 30, 600  # seconds at most: if players may be waiting, and if not

INVENTED = "invented"  # the order that holds every contest of a player's own game

Group = tuple[str | int, ...]
Target = tuple[str, bool]  # a game, and whether for a daily, whose deal cannot be built


class Turns:
    def __init__(self) -> None:
        self.slices = 0
        self.last_slice: Counter[Group] = Counter()
        self.misses: Counter[Target] = Counter()  # in a row
        self.tried_at: dict[Target, float] = {}

    def take(self, wants: Iterable[Want]) -> Want | None:
        """The want whose turn it is. Until `found` says otherwise its slice is a miss, so that a
        search which crashes gives way too."""
        ready = [want for want in wants if not self._is_resting(want)]
        if any(want.urgency < WHEN_IDLE and not self._is_hard(want) for want in ready):
            ready = [want for want in ready if want.urgency < WHEN_IDLE]
        if any(want.daily and want.urgency == TODAY and not self._is_hard(want) for want in ready):
            ready = [want for want in ready if INVENTED not in want.ordered_by]
        if want := min(ready, key=self._place, default=None):
            self.slices += 1
            for group in self._groups(want):
                self.last_slice[group] = self.slices
            self.misses[_target(want)] += 1
            self.tried_at[_target(want)] = time.time()
        return want

    def found(self, want: Want) -> None:
        del self.misses[_target(want)]

    def _is_hard(self, want: Want) -> bool:
        return self.misses[_target(want)] >= MISSES_TO_YIELD

    def _is_resting(self, want: Want) -> bool:
        if (excess := self.misses[_target(want)] - MISSES_TO_YIELD - MISSES_TO_REST) < 0:
            return False
        longest = SHORT_REST if want.urgency <= TODAY or want.ordered_by else LONG_REST
        return bool(time.time() - self.tried_at[_target(want)] < min(2**excess, longest))

    def _groups(self, want: Want) -> list[Group]:
        """Those that it is in, the widest first."""
        path: Group = ("own",)
        if self._is_hard(want):
            path = ("hard", *want.ordered_by, want.variant)
        elif want.ordered_by:
            path = ("ordered", *want.ordered_by, want.variant)
        return [path[: depth + 1] for depth in range(len(path))]

    def _place(self, want: Want) -> tuple[object, ...]:
        """Within a group, equally urgent wants take turns, the easy games first. Waiting players
        take turns with today's wants too, or races could keep the day from opening."""
        served = [self.last_slice[group] for group in self._groups(want)]
        urgency, misses = want.urgency, self.misses[_target(want)]
        in_order = want.contest_id if want.ordered_by else None  # a first round before a second
        return served, max(urgency, TODAY), misses, urgency, in_order or 0, -_ease(want.variant)


def _target(want: Want) -> Target:
    return want.variant, bool(want.daily)


@cache
def _ease(variant_id: str) -> float:
    survey = winnable_share(variant_id)
    return survey.won / survey.deals if survey else 0
