"""Log lines, as JSON or as plain text: with no secrets, and with no flood during an outage."""

import json
import logging
import re
import time
from collections.abc import Iterable
from datetime import UTC, datetime

import kombu.exceptions
import redis
from celery.beat import SchedulingError
from django import db

HIDDEN = "[hidden]"
SECRET_SHAPES = (
    r"(?<=://)[^/\s@]+(?=@)",  # the name and password in an address
    r"\bsol_[\w-]{20,}",  # a token
    r"\b[0-9a-f]{24,}\b",  # a seed, or an invitation
    r"(?<=Failing row contains ).*",  # PostgreSQL quotes what it refuses
)
OUTAGES = (
    db.OperationalError,
    db.InterfaceError,
    redis.ConnectionError,
    redis.TimeoutError,
    kombu.exceptions.OperationalError,
    SchedulingError,
)
REPEAT_AFTER = 10  # seconds


class RedactingFormatter(logging.Formatter):
    """Hides secrets. Whatever is logged with `extra={"fields": …}` is added to the JSON."""

    def __init__(self, as_json: bool, secrets: Iterable[str]) -> None:
        super().__init__()
        self._as_json = as_json
        known = [re.escape(secret) for secret in secrets if len(secret) >= 8]
        self._secrets = re.compile("|".join([*known, *SECRET_SHAPES]))

    def format(self, record: logging.LogRecord) -> str:
        at = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": at, "level": record.levelname.lower(), "logger": record.name}
        line["message"] = self._hide(record.getMessage())
        if record.exc_info and (error := record.exc_info[1]):
            if isinstance(error, OUTAGES):  # an outage needs no traceback
                line["error"] = self._hide(f"{type(error).__name__}: {error}")
            else:
                line["error"] = self._hide(self.formatException(record.exc_info))
        if self._as_json:
            return json.dumps(line | getattr(record, "fields", {}))
        heading = "{time} {level} {logger}: {message}".format_map(line)
        return f"{heading}\n{line['error']}" if "error" in line else heading

    def _hide(self, text: str) -> str:
        return self._secrets.sub(HIDDEN, text)


class NoRepeats(logging.Filter):
    """Passes a warning or an outage once in a while for each place that reports it."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        outage = record.exc_info and isinstance(record.exc_info[1], OUTAGES)
        if record.levelno != logging.WARNING and not outage:
            return True
        place, now = (record.pathname, record.lineno), time.monotonic()
        if now < self._quiet_until.get(place, now):
            return False
        self._quiet_until[place] = now + REPEAT_AFTER
        return True
