"""Ids and times, as the API writes them."""

import secrets
import string
from datetime import UTC, datetime
from typing import overload

_LETTERS = string.ascii_letters + string.digits


def new_id() -> str:
    """Twelve characters that nobody can guess, so that a link is also a permission to look."""
    return "".join(secrets.choice(_LETTERS) for _ in range(12))


@overload
def iso(moment: datetime) -> str: ...
@overload
def iso(moment: datetime | None) -> str | None: ...
def iso(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).isoformat().replace("+00:00", "Z") if moment else None
