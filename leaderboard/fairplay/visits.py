"""Where each player opened a contest's deal, and what two accounts in one place suggest."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Exists, OuterRef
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


def is_rehearsed(attempt: Attempt) -> bool:
    """Whether one of its player's browsers had already opened the deal as someone else."""
    return _shared(attempt, "browser", pk__lt=OuterRef("pk"))


def shares_an_address(attempt: Attempt) -> bool:
    return _shared(attempt, "address")


def keyed(contest: Contest, text: str) -> str:
    digest = salted_hmac("fair play", ascii((contest.path, text)), algorithm="sha256")
    return digest.hexdigest()[:32]


def _shared(attempt: Attempt, mark: str, **more: Any) -> bool:
    visits = Visit.objects.filter(contest=attempt.contest_id).exclude(**{mark: ""})
    others = visits.exclude(player=attempt.player_id).filter(**{mark: OuterRef(mark)}, **more)
    return visits.filter(Exists(others), player=attempt.player_id).exists()
