"""Messages that leave on a background thread, so that a slow Redis delays nobody."""

import logging
import os
import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

logger = logging.getLogger(__name__)

K = TypeVar("K")
V = TypeVar("V")


class Outbox(Generic[K, V]):
    """Keeps the latest message for each key, and sends a batch at most every `pause` seconds."""

    _thread: threading.Thread | None

    def __init__(self, name: str, send: Callable[[dict[K, V]], None], pause: float) -> None:
        self._name, self._send, self._pause = name, send, pause
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)  # threads do not survive a fork

    def put(self, key: K, value: V) -> None:
        with self._lock:
            self._waiting[key] = value
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name=self._name, daemon=True)
                self._thread.start()
            self._filled.set()

    def _reset(self) -> None:
        self._waiting: dict[K, V] = {}
        self._lock = threading.Lock()
        self._filled = threading.Event()
        self._thread = None

    def _run(self) -> None:
        while self._filled.wait():
            with self._lock:
                batch, self._waiting = self._waiting, {}
                self._filled.clear()
            try:
                self._send(batch)
            except Exception as error:
                logger.warning("Dropped %d %s: %r", len(batch), self._name, error)
                time.sleep(1)
            time.sleep(self._pause)
