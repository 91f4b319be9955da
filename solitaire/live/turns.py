"""Costly work is done one piece at a time, in turns: by address, and then by player."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from solitaire.api.problems import Throttled
from solitaire.api.throttle import Caller

MOST_WAITING = 100  # from one address, since each holds a thread


class Turns:
    """A lock that goes round the callers who wait for it. Its holder may take it again."""

    def __init__(self) -> None:
        # Each dict is in the order of turns: whoever has had one goes to the back.
        self._waiting: dict[str, dict[int | None, deque[threading.Event]]] = {}
        self._guard = threading.Lock()
        self._taken = False
        self._holder: int | None = None

    @contextmanager
    def take(self, caller: Caller) -> Iterator[None]:
        if self._holder == threading.get_ident():
            yield
            return
        if self._taken and not connection.in_atomic_block:
            connection.close()  # back to the pool, or those who wait would empty it
        if called := self._queue(caller):
            called.wait()
        self._holder = threading.get_ident()
        try:
            yield
        finally:
            self._holder = None
            self._pass_on(caller)

    def _queue(self, caller: Caller) -> threading.Event | None:
        """What to wait for, or None if it is the caller's turn already."""
        with self._guard:
            if not self._taken:
                self._taken = True
                return None
            players = self._waiting.setdefault(caller.address, {})
            if caller.address and sum(map(len, players.values())) >= MOST_WAITING:
                raise Throttled("Too much work from your address is waiting.", retry_after=5)
            players.setdefault(caller.player_id, deque()).append(called := threading.Event())
            return called

    def _pass_on(self, last: Caller) -> None:
        with self._guard:
            if players := self._waiting.pop(last.address, None):
                self._waiting[last.address] = players
                if last.player_id in players:
                    players[last.player_id] = players.pop(last.player_id)
            if not self._waiting:
                self._taken = False
                return
            address, players = next(iter(self._waiting.items()))
            player, queue = next(iter(players.items()))
            queue.popleft().set()
            if not queue:
                del players[player]
            if not players:
                del self._waiting[address]
