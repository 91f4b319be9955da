"""Holding each verified attempt to its log."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from django.db.models import Model

from games.log.audit import Fault, Replayed
from games.log.folds import replay
from solitaire.ranking import Tally

from .models import Attempt
from .verification import in_time, tally_of


def game_faults(replays: Sequence[Replayed]) -> Iterator[Fault]:
    """An attempt whose log does not fit it is reported, and keeps the result that it has."""
    opening_of = cache(lambda contest: contest.opening)
    for attempt, (game, entries, fold) in verified_attempts(replays, "contest__deal"):
        try:
            timely = in_time(game, entries)
            ending = fold if timely is entries else replay(timely)
            tally = tally_of(ending, opening_of(attempt.contest))
        except ValueError as error:
            yield Fault(game, f"The attempt in game {game.id} should be rejected: {error}")
            continue
        if tally != Tally.stored_in(attempt):
            mend = partial(Attempt.objects.filter(pk=attempt.pk).update, **tally._asdict())
            yield Fault(game, f"The attempt in game {game.id} should be {tally}", mend)


def verified_attempts(replays: Sequence[Replayed], *related: str) -> list[tuple[Attempt, Replayed]]:
    """Not those whose games were still going on when they were read."""
    ended = {each.game.id: each for each in replays if each.game.contest and each.game.ended_at}
    verified = Attempt.objects.filter(state=Attempt.State.VERIFIED, game__in=ended)
    return [(each, ended[str(each.game_id)]) for each in verified.prefetch_related(*related)]


def contents(rows: Iterable[Model]) -> set[tuple[Any, ...]]:
    """For comparing stored rows with those that should be there."""
    return {
        tuple(str(getattr(row, f.attname)) for f in row._meta.concrete_fields if not f.primary_key)
        for row in rows
    }
