"""Replaying a great many logs, on several cores. This module needs no database."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from itertools import chain, cycle, islice
from typing import TypeVar

from solitaire.concurrency.child import SOLVER_NICENESS, Child

from .events import Entry
from .folds import BROKEN_LOG, Fold, replay

T = TypeVar("T")
Logs = dict[str, list[Entry]]  # by their games' ids

MOST_CHILDREN = 4  # one process cannot read logs fast enough for more


def replay_batches(batches: Iterable[tuple[T, Logs]]) -> Iterator[tuple[T, Logs, dict[str, Fold]]]:
    """Each batch, in order, with the `last_folds` of its logs. Only a few are held at a time."""
    rest = iter(batches)
    first = list(islice(rest, 2))
    if len(first) < 2:  # less work than starting a child
        yield from ((batch, logs, last_folds(logs)) for batch, logs in first)
        return
    with ExitStack() as stack:
        workers = [
            (
                stack.enter_context(closing(Child(SOLVER_NICENESS))),
                stack.enter_context(ThreadPoolExecutor(1)),
            )
            for _ in range(min(os.cpu_count() or 1, MOST_CHILDREN))
        ]
        begun: deque[tuple[T, Logs, Future[dict[str, Fold]]]] = deque()
        for (batch, logs), (child, thread) in zip(chain(first, rest), cycle(workers)):
            begun.append((batch, logs, thread.submit(child.call, last_folds, logs)))
            if len(begun) > 2 * len(workers):
                oldest, its_logs, folds = begun.popleft()
                yield oldest, its_logs, folds.result()
        yield from ((batch, logs, folds.result()) for batch, logs, folds in begun)


def last_folds(logs: Logs) -> dict[str, Fold]:
    """Of those that are not broken. They have no way back, which is costly to send."""
    found = {}
    for id, log in logs.items():
        with suppress(*BROKEN_LOG):
            fold = replay(log)
            step = replace(fold.play.step, previous=None)
            found[id] = fold._replace(play=fold.play._replace(step=step), bottom=step.depth)
    return found
