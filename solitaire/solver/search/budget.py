"""How much a search may spend, and the meter that counts it."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from time import process_time

# What a search holds for each position or pile that it remembers, with room to spare.
BYTES_PER_ENTRY = 450


@dataclass(frozen=True, kw_only=True)
class Budget:
    """The first limit reached ends the search. Only a budget of positions repeats exactly."""

    seconds: float | None = None  # of CPU
    positions: int | None = None
    memory_mb: int = 512


class OutOfBudget(Exception):
    """A search must stop."""


class Meter:
    """A budget being spent."""

    def __init__(self, budget: Budget) -> None:
        self.positions = 0
        self.paused_entries = 0  # memory, in entries, that a paused search still holds
        self._started = process_time()
        self._seconds = inf if budget.seconds is None else budget.seconds
        self._most_positions = inf if budget.positions is None else budget.positions
        self._most_entries = budget.memory_mb * 2**20 // BYTES_PER_ENTRY
        self._spent = self._seconds <= 0 or self._most_positions <= 0

    @property
    def seconds(self) -> float:
        return process_time() - self._started

    @property
    def seconds_left(self) -> float:
        return self._seconds - self.seconds

    def spend(self, entries: int) -> None:
        """Count one more position, or raise OutOfBudget. `entries` is the memory now in use."""
        if self._spent or entries + self.paused_entries > self._most_entries:
            raise OutOfBudget
        self.positions += 1
        # Reading the CPU clock is a system call, so it is not read at every position.
        self._spent = self.positions >= self._most_positions or (
            self.positions % 64 == 0 and self.seconds_left <= 0
        )


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """Nodes form no cycles, so scanning them all again and again would be wasted time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
