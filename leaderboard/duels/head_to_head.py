"""How two players have done against each other."""

from collections import Counter
from typing import Annotated, TypedDict

from leaderboard.contests.attempts import attempts_in
from solitaire.accounts.models import Player

from .progress import winner_of

LATEST = 500


class HeadToHeadDocument(TypedDict):
    played: Annotated[int, "Of your latest 500 duels with them that are final, challenges too."]
    won: int
    lost: int
    drawn: int


def head_to_head(player: Player, other: Player) -> HeadToHeadDocument:
    theirs = other.seats.exclude(player=player).values("duel")
    both = player.seats.filter(duel__in=theirs, duel__finalised_at__isnull=False)
    latest = attempts_in(both.order_by("-pk").values("duel")[:LATEST])
    wins = Counter(map(winner_of, latest.values()))
    return {"played": wins.total(), "won": wins[player], "lost": wins[other], "drawn": wins[None]}
