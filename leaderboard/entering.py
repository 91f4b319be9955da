"""Taking part in a contest, be it a daily or a race."""

from typing import Any

from django.db.models import Q, QuerySet

from games.models import Game
from games.starting import opening_of, start_game
from solitaire.accounts.models import Player

from .models import Attempt, Contest


def division_of(player: Player) -> Attempt.Division:
    if player.is_guest:
        return Attempt.Division.GUESTS
    return Attempt.Division.BOTS if player.is_bot else Attempt.Division.RANKED


def terms_of(contest: Contest) -> dict[str, Any]:
    """The fields that every game in a contest has."""
    assert contest.deal is not None
    seal = {"contest": contest.path, "sealed": not contest.is_final}
    return {"deal": contest.deal, "seed": contest.deal.seed, **seal}


def contest_game(contest: Contest, player: Player, kind: Game.Kind, **fields: Any) -> Game:
    terms = terms_of(contest)
    return start_game(player, opening_of(terms["deal"]), kind=kind, **terms, **fields)


def counted(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    """Those that boards, seasons and statistics are made of."""
    struck_out = Q(disqualified=True) | Q(player__is_banned=True)
    return attempts.filter(state=Attempt.State.VERIFIED).exclude(struck_out)
