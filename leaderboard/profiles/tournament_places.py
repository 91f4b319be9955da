"""A player's places in tournaments that are final."""

from typing import TypedDict

from leaderboard.tournaments.access import listed_for
from leaderboard.tournaments.standings import rank_of, table_of
from solitaire.accounts.models import Player
from solitaire.api.values import Time, iso
from solitaire.ranking import has_rank

LATEST = 10


class TournamentPlace(TypedDict):
    tournament: str
    name: str
    ends_at: Time
    rank: int
    players: int


def places_of(player: Player, viewer: Player | None) -> list[TournamentPlace]:
    """Only in those that the viewer's own list has, or a profile would give private links away."""
    final = listed_for(viewer).exclude(finalised_at=None)
    entries = player.entries.filter(tournament__in=final).exclude(score="").exclude(results=[])
    latest = entries.select_related("tournament").order_by("-tournament__ends_at")[:LATEST]
    return [
        {
            "tournament": entry.tournament.id,
            "name": entry.tournament.name,
            "ends_at": iso(entry.tournament.ends_at),
            "rank": rank_of(entry),
            "players": table_of(entry.tournament).count(),
        }
        for entry in latest
        if has_rank(entry.results)
    ]
