"""Taking part in a contest, be it a daily or a race."""

from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet

from games.models import Game
from games.starting import start_on_deal
from solitaire.accounts.models import Player

from .models import Attempt, Contest


def division_of(player: Player) -> Attempt.Division:
    if player.is_guest:
        return Attempt.Division.GUESTS
    return Attempt.Division.BOTS if player.is_bot else Attempt.Division.RANKED


def contest_game(
    contest: Contest, player: Player, kind: Game.Kind, deadline: datetime | None, **fields: Any
) -> Game:
    assert contest.deal is not None
    seal = {"contest": contest.path, "sealed": not contest.is_final}
    return start_on_deal(player, contest.deal, kind=kind, deadline=deadline, **seal, **fields)


def counted(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    """Those that boards, seasons and statistics are made of."""
    struck_out = Q(disqualified=True) | Q(player__is_banned=True)
    return attempts.filter(state=Attempt.State.VERIFIED).exclude(struck_out)
