"""How much a search may spend, and the meter that counts it."""

from dataclasses import dataclass
from importlib import import_module
from math import inf
from time import process_time

SLICE = 2_000  # positions between two looks at the clock: a few milliseconds


@dataclass(frozen=True, kw_only=True)
class Budget:
    """The first limit reached ends the search. Only a budget of positions repeats exactly."""

    seconds: float | None = None  # of CPU
    positions: int | None = None
    memory_mb: int = 512


class OutOfBudget(Exception):
    """A search must stop."""


_loading: list[float] = []  # the CPU seconds that loading took, once it is done


def load() -> None:
    """Load the compiled search: a second's work, or most of a minute's if it is not cached."""
    if not _loading:
        began = process_time()
        import_module(f"{__package__}.core")
        _loading.append(process_time() - began)


def _clock() -> float:
    """Loading counts against no budget."""
    return process_time() - sum(_loading)


class Meter:
    """A budget being spent."""

    def __init__(self, budget: Budget) -> None:
        self.positions = 0
        self.memory = budget.memory_mb * 2**20
        self.is_endless = budget.seconds is None and budget.positions is None
        self._started = _clock()
        self._seconds = inf if budget.seconds is None else budget.seconds
        self._most_positions = inf if budget.positions is None else budget.positions

    @property
    def seconds(self) -> float:
        return _clock() - self._started

    @property
    def seconds_left(self) -> float:
        return self._seconds - self.seconds

    def allow(self, most: int = SLICE) -> int:
        """How many positions may be searched before asking again. Raises OutOfBudget."""
        if self.positions >= self._most_positions or self.seconds_left <= 0:
            raise OutOfBudget
        return int(min(most, SLICE, self._most_positions - self.positions))
