"""A queue that serves its keys round robin, so that asking more often gets nobody more."""

import asyncio
import threading
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from math import inf

from django.db import connection
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from solitaire.api.problems import Throttled


@dataclass(eq=False)
class Turn:
    """One caller's place in a queue. Closing it gives the place up, whether or not it began."""

    queue: "FairQueue"
    key: Hashable
    member: Hashable = None
    wake: Callable[[], object] = lambda: None
    began: bool = False

    def close(self) -> None:
        self.queue._leave(self)


TOO_MUCH = gettext_lazy("Too much work is waiting.")


class FairQueue:
    """At most `in_all` turns run at once in this process, and `for_each` with the same key.

    A key may have members, such as the players at one address, who share its turns round robin. A
    caller is refused after `timeout` seconds, or if their key has `most_waiting` turns waiting. The
    server's own work has no key, and so no such limit.
    """

    def __init__(
        self,
        *,
        in_all: float = inf,
        for_each: float = inf,
        most_waiting: float = inf,
        timeout: float | None = None,
        refusal: Promise = TOO_MUCH,
    ) -> None:
        self.in_all, self.for_each, self.most_waiting = in_all, for_each, most_waiting
        self.timeout, self.refusal = timeout, refusal
        self.running = 0
        self._running_by_key: Counter[Hashable] = Counter()
        # Both dicts are in the order of service: whoever has had a turn goes to the back.
        self._waiting: dict[Hashable, dict[Hashable, deque[Turn]]] = {}
        self._lock = threading.Lock()
        self._threads: set[int] = set()  # that are in `turn`

    @contextmanager
    def turn(self, key: Hashable = None, member: Hashable = None) -> Iterator[None]:
        """Wait on this thread, unless it has a turn already. Raises Throttled."""
        if (thread := threading.get_ident()) in self._threads:
            yield
            return
        woken = threading.Event()
        with closing(self._join(Turn(self, key, member, woken.set))) as turn:
            if not turn.began:
                if not connection.in_atomic_block:
                    connection.close()  # or those who wait would empty the pool
                if not woken.wait(self.timeout):
                    raise self._refused()
            self._threads.add(thread)
            try:
                yield
            finally:
                self._threads.remove(thread)

    @asynccontextmanager
    async def async_turn(self, key: Hashable = None) -> AsyncIterator[None]:
        """Wait on the event loop, with no timeout."""
        woken = asyncio.Event()
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, woken.set)
        with closing(self._join(Turn(self, key, wake=wake))) as turn:
            if not turn.began:
                await woken.wait()
            yield

    def try_turn(self, key: Hashable = None) -> Turn | None:
        """A turn that has begun, if there is room for one now. The caller closes it."""
        with self._lock:
            return self._begin(Turn(self, key)) if self._has_room(key) else None

    def waiting(self, key: Hashable = None) -> int:
        return sum(map(len, self._waiting.get(key, {}).values()))

    def _has_room(self, key: Hashable) -> bool:
        return self.running < self.in_all and self._running_by_key[key] < self.for_each

    def _begin(self, turn: Turn) -> Turn:
        self.running += 1
        self._running_by_key[turn.key] += 1
        turn.began = True
        return turn

    def _join(self, turn: Turn) -> Turn:
        with self._lock:
            if self._has_room(turn.key):
                return self._begin(turn)
            if turn.key and self.waiting(turn.key) >= self.most_waiting:
                raise self._refused()
            self._waiting.setdefault(turn.key, {}).setdefault(turn.member, deque()).append(turn)
            return turn

    def _leave(self, turn: Turn) -> None:
        with self._lock:
            if not turn.began:
                self._stop_waiting(turn)
                return
            self.running -= 1
            self._running_by_key[turn.key] -= 1
            if not self._running_by_key[turn.key]:
                del self._running_by_key[turn.key]
            if members := self._waiting.pop(turn.key, None):
                self._waiting[turn.key] = members
                if turn.member in members:
                    members[turn.member] = members.pop(turn.member)
            ready = (members for key, members in self._waiting.items() if self._has_room(key))
            if members := next(ready, None):
                following = next(iter(members.values()))[0]
                self._stop_waiting(following)
                self._begin(following).wake()

    def _stop_waiting(self, turn: Turn) -> None:
        members = self._waiting[turn.key]
        members[turn.member].remove(turn)
        if not members[turn.member]:
            del members[turn.member]
        if not members:
            del self._waiting[turn.key]

    def _refused(self) -> Throttled:
        return Throttled.for_seconds(self.refusal, 5)
