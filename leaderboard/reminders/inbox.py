"""Reading an inbox, and marking its items as read."""

from datetime import timedelta
from typing import Any

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from leaderboard.duels.open_challenges import is_welcome
from leaderboard.iterables import grouped
from solitaire.accounts.models import Player
from solitaire.api.prepared_queries import Slot, prepared
from solitaire.live.feeds import announce

from .documents import UnreadDocument
from .models import InboxItem, Kind

FEED = "inbox"
MOST_PATHS = 20
KEPT_FOR = timedelta(days=30)
SOON = timedelta(minutes=10)  # how long before its start an event's entrants are told


def current_items(now: Slot | None = None) -> QuerySet[InboxItem]:
    """All but a challenge that can no longer be answered, and a start that was put off."""
    is_open = Q(
        is_welcome(receiver="player", sender="other"),
        contest__finalised_at=None,
        contest__due_at__gt=now or timezone.now(),
        other__is_banned=False,
        other__deleted_at=None,
    )
    is_on = Q(tournament__cancelled=False, tournament__starts_at__lte=F("created_at") + SOON)
    return InboxItem.objects.filter(
        ~Q(kind=Kind.CHALLENGE) | is_open, ~Q(kind=Kind.EVENT_START) | is_on
    )


def readable(items: QuerySet[InboxItem]) -> QuerySet[InboxItem]:
    """The newest first, with all that their words need."""
    whole = items.select_related("other", "contest", "tournament", "series")
    return whole.order_by("-created_at", "-pk")


def inbox_of(player: Player) -> QuerySet[InboxItem]:
    return readable(current_items().filter(player=player))


def unread_documents(*players: int) -> dict[int, UnreadDocument]:
    unread = current_items().filter(player__in=players, is_read=False).order_by("-pk")
    paths = grouped(unread.values_list("player", "path"))
    return {player: _unread(paths[player]) for player in players}


def unread_document(player: int) -> UnreadDocument:
    """By a prepared query, since every page's header needs it."""
    return _unread([path for (path,) in _unread_of(player, timezone.now())])


def _unread(paths: list[str]) -> UnreadDocument:
    return {"unread": len(paths), "paths": paths[:MOST_PATHS]}


@prepared
def _unread_of(player: Slot, now: Slot) -> QuerySet[InboxItem, Any]:
    unread = current_items(now).filter(player=player, is_read=False)
    return unread.order_by("-pk").values_list("path")


def mark_read(player: Player, through: int | None = None, path: str | None = None) -> None:
    items = player.inbox.filter(is_read=False)
    if through is not None:
        items = items.filter(pk__lte=through)
    if path is not None:
        items = items.filter(path=path)
    if items.update(is_read=True):
        announce(FEED, str(player.pk))
