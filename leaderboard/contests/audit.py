"""Holding each verified attempt to its log. `broken` has the games whose logs do not replay."""

from collections.abc import Container, Iterable, Iterator
from typing import Any

from django.db.models import Model

from games.log import store
from games.log.events import Entry

from .models import Attempt
from .scores import Tally
from .verification import replayed


def faults(broken: dict[str, str]) -> Iterator[str]:
    for attempt, entries in verified_logs(broken):
        try:
            if (tally := _tally_of(attempt, entries)) != Tally.stored_in(attempt):
                yield f"The attempt in game {attempt.game_id} should be {tally}"
        except ValueError as error:
            yield f"The attempt in game {attempt.game_id} should be rejected: {error}"


def rebuild(broken: dict[str, str]) -> None:
    """An attempt whose log is broken, or does not fit it, keeps the result that it has."""
    for attempt, entries in verified_logs(broken):
        try:
            tally = _tally_of(attempt, entries)
        except ValueError as error:
            broken[str(attempt.game_id)] = f"Game {attempt.game_id} is no valid attempt: {error}"
            continue
        if tally != Tally.stored_in(attempt):
            Attempt.objects.filter(pk=attempt.pk).update(**tally._asdict())


def verified_logs(broken: Container[str]) -> Iterator[tuple[Attempt, list[Entry]]]:
    attempts = Attempt.objects.filter(state=Attempt.State.VERIFIED)
    for attempt in attempts.select_related("game", "contest__deal").iterator():
        if attempt.game and attempt.game_id not in broken:
            yield attempt, store.read(attempt.game)


def contents(rows: Iterable[Model]) -> set[tuple[Any, ...]]:
    """For comparing stored rows with those that should be there."""
    return {
        tuple(str(getattr(row, f.attname)) for f in row._meta.concrete_fields if not f.primary_key)
        for row in rows
    }


def _tally_of(attempt: Attempt, entries: list[Entry]) -> Tally:
    return replayed(attempt, entries, attempt.contest.opening).tally
