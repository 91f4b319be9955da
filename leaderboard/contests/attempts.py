"""A player's one game in a contest."""

from collections.abc import Iterable
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet

from games.log.models import Game
from games.play.new_games import start_game
from leaderboard.iterables import grouped
from solitaire.accounts.models import Player
from solitaire.api.prepared_queries import Lookup

from .kinds import kind_of
from .models import Attempt, Contest
from .signals import attempt_ruled

UNJUDGED = (Attempt.State.PLAYING, Attempt.State.PENDING)
COUNTS = Q(state=Attempt.State.VERIFIED, disqualified=False, player__is_banned=False)
_by_player = Lookup(Attempt, "contest", "player")


def start_attempt(contest: Contest, player: Player) -> tuple[Game, bool]:
    """The player's one attempt, and whether it is new."""
    if game := attempt_game(contest, player):
        return game, False
    kind = kind_of(contest)
    kind.require_open(contest)
    kind.require_entered(contest, player)
    try:
        with transaction.atomic():
            game = contest_game(contest, player, **kind.terms(contest))
            contest.attempts.create(player=player, game=game, division=division_of(player))
    except IntegrityError:  # they asked twice at once
        return start_attempt(contest, player)
    return game, True


def attempt_of(contest: Contest, player: Player) -> Attempt | None:
    if attempt := _by_player(contest.pk, player.pk):
        attempt.contest, attempt.player = contest, player
    return attempt


def attempt_game(contest: Contest, player: Player) -> Game | None:
    attempt = attempt_of(contest, player)
    return attempt.game if attempt else None


def contest_game(contest: Contest, player: Player, **fields: Any) -> Game:
    return start_game(player, contest.opening, **seal_of(contest), **fields)


def seal_of(contest: Contest) -> dict[str, Any]:
    """The fields that tie a game to the contest's deal, and hide it until the contest is final."""
    assert contest.deal is not None
    deal = {"deal": contest.deal, "seed": contest.deal.seed}
    seal = {"sealed": not contest.is_final, "club": kind_of(contest).club_of(contest)}
    return {**deal, "contest": contest.path, **seal}


@transaction.atomic
def disqualify(attempt: Attempt, disqualified: bool = True) -> None:
    """Strike a result out, or put it back."""
    kind = kind_of(attempt.contest)
    kind.results_changed(attempt.contest_id, [attempt.player_id])
    attempt.disqualified = disqualified
    attempt.save(update_fields=["disqualified"])
    kind.ruled_on(attempt)
    attempt_ruled.send(Attempt, attempt=attempt, club=None)


def division_of(player: Player) -> Attempt.Division:
    if player.is_guest:
        return Attempt.Division.GUESTS
    return Attempt.Division.BOTS if player.is_bot else Attempt.Division.RANKED


def attempts_in(contests: Iterable[Any]) -> dict[int, list[Attempt]]:
    """Each contest's, by its key, with all that it takes to place them."""
    found = Attempt.objects.filter(contest__in=contests).select_related("player", "game", "contest")
    return grouped((attempt.contest_id, attempt) for attempt in found)


def counted(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    """Those that boards, seasons and statistics are made of."""
    return attempts.filter(COUNTS)


def unjudged(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    """Those that could count, and have no verdict yet. Their verification may keep failing."""
    return attempts.filter(state__in=UNJUDGED, disqualified=False, player__is_banned=False)
