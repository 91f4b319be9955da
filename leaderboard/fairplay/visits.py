"""Where each player opened a contest's deal, and what two accounts in one place suggest."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from leaderboard.contests.models import Attempt, Contest
from solitaire.accounts.models import Player
from solitaire.api.throttle import address

from .browsers import COOKIE
from .models import Visit

KEPT_AFTER_FINAL = timedelta(days=30)
MOST_A_PLAYER = 20  # in one contest


def note_visit(request: HttpRequest, contest: Contest, player: Player, first: bool = False) -> None:
    """The `first` is the one that begins their attempt."""
    if contest.is_final or not settings.FLAGS:
        return
    browser = request.COOKIES.get(COOKIE, "")
    place = {
        "browser": browser and keyed(contest, browser),
        "address": keyed(contest, address(request)),
    }
    known = (
        [] if first else list(contest.visits.filter(player=player).values(*place)[:MOST_A_PLAYER])
    )
    if place not in known and len(known) < MOST_A_PLAYER:
        Visit.objects.create(contest=contest, player=player, **place)


def rehearsers(contest: Contest, players: Collection[int]) -> set[int]:
    """Those of these players with a browser that had already opened the deal as someone else."""
    visits = _shared(contest.pk, "browser", pk__lt=OuterRef("pk"))
    return set(visits.filter(player__in=players).values_list("player", flat=True))


def shares_an_address(attempt: Attempt) -> bool:
    return _shared(attempt.contest_id, "address").filter(player=attempt.player_id).exists()


def keyed(contest: Contest, text: str) -> str:
    digest = salted_hmac("fair play", ascii((contest.path, text)), algorithm="sha256")
    return digest.hexdigest()[:32]


def _shared(contest_id: int, mark: str, **more: Any) -> QuerySet[Visit]:
    """The visits whose mark is also on someone else's, who may since have been deleted."""
    visits = Visit.objects.filter(contest=contest_id).exclude(**{mark: ""})
    others = visits.filter(Q(player=None) | ~Q(player=OuterRef("player")), **more)
    return visits.filter(Exists(others.filter(**{mark: OuterRef(mark)})))
