"""Holding each verified attempt to its log."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from django.db.models import Model

from games.log.audit import Fault
from games.log.events import Entry
from games.log.folds import Fold, replay
from games.log.models import Game
from solitaire.ranking import Tally

from .models import Attempt
from .verification import in_time, tally_of


def game_faults(game: Game, entries: list[Entry], fold: Fold) -> Iterator[Fault]:
    """An attempt whose log does not fit it is reported, and keeps the result that it has."""
    if attempt := verified_attempt(game):
        try:
            timely = in_time(game, entries)
            tally = tally_of(fold if timely is entries else replay(timely), attempt.contest.opening)
        except ValueError as error:
            yield Fault(game, f"The attempt in game {game.id} should be rejected: {error}")
            return
        if tally != Tally.stored_in(attempt):
            mend = partial(Attempt.objects.filter(pk=attempt.pk).update, **tally._asdict())
            yield Fault(game, f"The attempt in game {game.id} should be {tally}", mend)


def verified_attempt(game: Game) -> Attempt | None:
    """None for a game that was still going on when it was read."""
    if not game.contest or not game.ended_at:
        return None
    verified = Attempt.objects.filter(state=Attempt.State.VERIFIED, game=game)
    return verified.select_related("contest__deal").first()


def contents(rows: Iterable[Model]) -> set[tuple[Any, ...]]:
    """For comparing stored rows with those that should be there."""
    return {
        tuple(str(getattr(row, f.attname)) for f in row._meta.concrete_fields if not f.primary_key)
        for row in rows
    }
