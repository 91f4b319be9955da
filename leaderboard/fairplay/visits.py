"""Where each player opened a contest's deal, and what two accounts in one place suggest."""

from collections.abc import Collection
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import TruncDate
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from leaderboard.contests.attempts import counted
from leaderboard.contests.models import Attempt, Contest
from solitaire.accounts.models import Player
from solitaire.api.throttle import address

from .browser_cookie import COOKIE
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
    """Those of these players whose browser had already opened the deal as a guest or a newcomer."""
    earlier = _by_newcomers(contest).filter(pk__lt=OuterRef("pk"))
    visits = _shared(contest.visits.filter(player__in=players), "browser", earlier)
    return set(visits.values_list("player", flat=True))


def would_be_rehearsed(request: HttpRequest, contest: Contest, player: Player | None) -> bool:
    """Whether an attempt that began now, in this browser, would be flagged."""
    browser = request.COOKIES.get(COOKIE)
    if not (browser and settings.FLAGS) or (player and player.is_bot):
        return False
    visits = _by_newcomers(contest).filter(browser=keyed(contest, browser))
    return (visits.exclude(player=player) if player else visits).exists()


def shares_a_browser() -> Exists:
    """A condition on attempts: with someone who opened the deal in it first."""
    earlier = _of_the_contest().filter(pk__lt=OuterRef("pk"))
    return Exists(_shared(_of_the_contest().filter(player=OuterRef("player")), "browser", earlier))


def shares_an_address() -> Exists:
    """A condition on attempts."""
    visits = _of_the_contest()
    return Exists(_shared(visits.filter(player=OuterRef("player")), "address", visits))


def _of_the_contest() -> QuerySet[Visit]:
    return Visit.objects.filter(contest=OuterRef("contest"))


def keyed(contest: Contest, text: str) -> str:
    digest = salted_hmac("fair play", ascii((contest.path, text)), algorithm="sha256")
    return digest.hexdigest()[:32]


def _by_newcomers(contest: Contest) -> QuerySet[Visit]:
    """The visits of accounts that may have been made for a look at the deal. A registered person
    with a result from an earlier day is more likely someone else in the household."""
    day_of = partial(TruncDate, tzinfo=settings.SITE_ZONE)
    results = counted(Attempt.objects.all()).alias(begun=day_of("game__created_at"))
    earlier_results = results.filter(
        player=OuterRef("player"),
        player__is_bot=False,
        player__registered_at__lte=OuterRef("created_at"),
        begun__lt=OuterRef("day"),
    )
    return contest.visits.annotate(day=day_of("created_at")).filter(~Exists(earlier_results))


def _shared(visits: QuerySet[Visit], mark: str, among: QuerySet[Visit]) -> QuerySet[Visit]:
    """The visits whose mark is also on someone else's, who may since have been deleted."""
    others = among.filter(Q(player=None) | ~Q(player=OuterRef("player")), **{mark: OuterRef(mark)})
    return visits.exclude(**{mark: ""}).filter(Exists(others))
