"""Ids and times, as the API writes them and as its schema describes them."""

from datetime import UTC, datetime
from typing import Annotated, Any, overload

from django.utils.crypto import get_random_string


class Keywords:
    """JSON Schema keywords to put in `Annotated`, where a plain string is a description."""

    def __init__(self, **keywords: Any) -> None:
        self.keywords = keywords


Time = Annotated[str, Keywords(format="date-time")]
Day = Annotated[str, Keywords(format="date")]
Empty = Annotated[dict[str, Any], Keywords(maxProperties=0, examples=[{}])]


def new_id() -> str:
    """Twelve characters that nobody can guess, so that a link is also a permission to look."""
    return get_random_string(12)


@overload
def iso(moment: datetime) -> str: ...
@overload
def iso(moment: datetime | None) -> str | None: ...
def iso(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).isoformat().replace("+00:00", "Z") if moment else None
