"""All that is stored about a player. Each feature declares its share in its `personal_data.py`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from django.db.models import Model, QuerySet

from solitaire.api.streams import NamedBatches
from solitaire.api.throttle import Caller

from .models import Player

ROWS_A_BATCH = 1_000

Reader = Callable[[Player, Caller], Iterable[Sequence[Any]]]
Link = tuple[type[Model], str]  # a model, and its lookup of a player

FILES: dict[str, Reader] = {}
EXPORTED: set[Link] = set()
LEFT_OUT: dict[Link, str] = {}


def export(name: str, *links: Link) -> Callable[[Reader], Reader]:
    """Declare a function that gives a file's lines in batches, and whose rows those are."""

    def declare(read: Reader) -> Reader:
        FILES[f"{name}.ndjson"] = read
        EXPORTED.update(links)
        return read

    return declare


def export_rows(name: str, model: type[Model], link: str, columns: str, /, **lookups: str) -> None:
    """Declare a file with these columns of each row that is linked to the player, and no others."""
    shown = lookups | {column: column for column in columns.split()}

    @export(name, (model, link))
    def read(player: Player, by: Caller) -> Iterator[list[dict[str, Any]]]:
        return batches(model._default_manager.filter(**{link: player}), shown)


def leave_out(reason: str, *links: Link) -> None:
    LEFT_OUT.update(dict.fromkeys(links, reason))


def files_about(player: Player, by: Caller) -> Iterator[NamedBatches]:
    return ((name, read(player, by)) for name, read in FILES.items())


def batches(rows: QuerySet[Any], shown: dict[str, str]) -> Iterator[list[dict[str, Any]]]:
    """Each has a query of its own, so no cursor stays open between them."""
    following = ordered = rows.order_by("pk").values_list("pk", *shown.values())
    while batch := list(following[:ROWS_A_BATCH]):
        yield [dict(zip(shown, values, strict=True)) for _, *values in batch]
        following = ordered.filter(pk__gt=batch[-1][0])
