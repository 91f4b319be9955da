"""Whether a player is still there. Looking at a race or a duel, or moving in it, says so."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from solitaire.accounts.sockets import PlayerSocket
from solitaire.live.feeds import Feed, News, Watch, encode

from .models import Attempt

AWAY = timedelta(seconds=12)  # with no sign of the player
PULSE = 4  # seconds. So often, open sockets count as a look, and look for who has gone away.
JUST_NOW = timedelta(seconds=1)  # spares a client that polls fast a write each time


def note_seen(rows: QuerySet[Any]) -> None:
    """Set their `seen_at`. It waits for no lock: the next look will do."""
    now = timezone.now()
    stale = rows.filter(Q(seen_at=None) | Q(seen_at__lt=now - JUST_NOW))
    if stale.exists():
        with transaction.atomic():
            free = stale.select_for_update(no_key=True, skip_locked=True, of=["self"])
            rows.filter(pk__in=list(free.values_list("pk", flat=True))).update(seen_at=now)


def note_playing(attempts: QuerySet[Attempt]) -> None:
    note_seen(attempts.filter(state=Attempt.State.PLAYING))


def is_away(attempt: Attempt, moved_at: datetime) -> bool:
    return max(attempt.seen_at or moved_at, moved_at) < timezone.now() - AWAY


def pulses(deadline: datetime | None) -> int:
    """For a feed's version. It rises until a game's deadline, as nobody announces an absence."""
    return int(min(timezone.now(), deadline).timestamp()) // PULSE if deadline else 0


def _players_are_here(games: dict[str, int]) -> dict[str, News]:
    note_playing(Attempt.objects.filter(game__in=games))
    return {}


PLAYERS = Feed(None, _players_are_here, pause=0.2, poll=PULSE)


class PresentSocket(PlayerSocket):
    """A race's or a duel's. While it is open, its player is there."""

    _sent = ""

    def attend(self, feed: Feed, key: str | None) -> None:
        """Have the key among those that the feed is given, until the socket closes."""
        if key and all(feed is not watched for watched, _ in self._watches):
            self.watch(feed, Watch(key, 0, lambda news: None))

    def unless_sent(self, message: dict[str, Any]) -> tuple[str, ...]:
        """Most pulses change nothing."""
        before, self._sent = self._sent, encode(message)
        return () if before == self._sent else (self._sent,)
