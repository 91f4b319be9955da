"""Where long replays run: in turns, and in a process of their own.

Never wait for a turn inside a transaction.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar, TypeVarTuple

from solitaire.api.throttle import Caller
from solitaire.concurrency.child import Child
from solitaire.concurrency.fair_queue import FairQueue

Args = TypeVarTuple("Args")
T = TypeVar("T")

SHORT = 200  # so many moves cost less than a request does, and are replayed on the spot
LETTERS_A_MOVE = 4  # the fewest: `w-f` and a space
GUESSWORK = 400  # at least, for a text that may be in FreeCell's notation, which is read by trial

_queue = FairQueue(in_all=1, most_waiting=100)  # since each that waits holds a thread
_child = Child()


def turn(by: Caller, moves: int) -> AbstractContextManager[None]:
    """For reading or writing so many events."""
    return _queue.turn(by.address, by.player_id) if moves > SHORT else nullcontext()


def run(by: Caller, moves: int, work: Callable[[*Args], T], *args: *Args) -> T:
    """`work(*args)`, which replays about so many moves. It raises what the work raises."""
    with turn(by, moves):
        return _child.call(work, *args) if moves > SHORT else work(*args)
