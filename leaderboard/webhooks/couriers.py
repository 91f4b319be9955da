"""Threads that wait for receivers, so that no worker's thread does."""

import logging
import threading
from collections.abc import Callable

from django.db import connection

logger = logging.getLogger(__name__)

MOST = 32  # in each worker

_out: set[threading.Thread] = set()


def free() -> int:
    return MOST - len(_out)


def send_out(errand: Callable[[], None], then: Callable[[], None]) -> None:
    """The process does not wait for a courier as it ends: the delivery is a row, and is found
    again. `then` is called once this one is free."""

    def run() -> None:
        try:
            errand()
            _out.discard(thread)
            then()
        except Exception:
            logger.exception("A delivery was interrupted, and will be tried again")
        finally:
            _out.discard(thread)
            connection.close()

    thread = threading.Thread(target=run, name="courier", daemon=True)
    _out.add(thread)
    thread.start()
