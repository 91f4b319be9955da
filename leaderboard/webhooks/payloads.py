"""What a delivery says: the API's own documents, as a visitor who is not signed in gets them."""

from typing import Any, TypedDict

from django.conf import settings

from leaderboard.boards.models import Board
from leaderboard.boards.reading import Table, find_board
from leaderboard.dailies.documents import daily_document
from leaderboard.dailies.models import Daily
from leaderboard.tournaments.access import listed_for
from leaderboard.tournaments.documents import placings, tournament_document
from solitaire.api.values import iso

from .models import Delivery, Topic

LEADERS = 10


class Message(TypedDict):
    type: str
    timestamp: str
    data: dict[str, Any]


def message_of(delivery: Delivery) -> Message | None:
    """None if its subject has gone, or the webhook's owner can no longer list it."""
    about = {"daily": _daily, "tournament": _tournament}.get(delivery.topic.partition(".")[0])
    data = about(delivery) if about else {}
    if data is None:
        return None
    url = f"{settings.PUBLIC_URL or delivery.webhook.site}/{delivery.subject}"
    return {
        "type": delivery.topic,
        "timestamp": iso(delivery.created_at),
        "data": {"url": url, **data},
    }


def _daily(delivery: Delivery) -> dict[str, Any] | None:
    daily = Daily.objects.select_related("deal").filter(path=delivery.subject).first()
    if daily is None:
        return None
    data: dict[str, Any] = {"daily": daily_document(daily, None)}
    if delivery.topic == Topic.DAILY_FINAL:
        data["results"], _ = Table.of(find_board(daily, Board.Name.FAIR)).page(LEADERS)
    return data


def _tournament(delivery: Delivery) -> dict[str, Any] | None:
    id = delivery.subject.rpartition("/")[2]
    tournament = listed_for(delivery.webhook.player).filter(pk=id).first()
    if tournament is None:
        return None
    data: dict[str, Any] = {"tournament": tournament_document(tournament, None)}
    if delivery.topic == Topic.TOURNAMENT_FINAL:
        data["results"] = placings(tournament, None, 0, LEADERS)
    return data
