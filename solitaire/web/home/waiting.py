"""What waits for a player, or is open to them. Each kind is one query, however many there are."""

from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from games.models import Game
from leaderboard.duels.open_challenges import ChallengeDocument, challenge_document, challenges_for
from leaderboard.models import Entrant, Race, Tournament
from leaderboard.races.lobbies import public_lobbies, races_of
from leaderboard.tournaments.access import listed_for
from solitaire.accounts.models import Player
from solitaire.web.tournaments.views import coming

EVENTS, TO_RESUME = 2, 4


class Unfinished(NamedTuple):
    games: list[Game]
    has_more: bool


def challenges_waiting(player: Player | None) -> list[ChallengeDocument]:
    """The newest two, which is enough to tell one from several."""
    return [challenge_document(each) for each in challenges_for(player)[:2]] if player else []


def next_events(player: Player | None) -> list[Tournament]:
    """Those that they have entered come first, and then their clubs'."""
    events = coming(listed_for(player))
    if player:
        entries = player.entries.filter(tournament=OuterRef("pk"), state=Entrant.State.ENTERED)
        events = events.annotate(
            entered=Exists(entries), is_public=Q(entry=Tournament.Entry.PUBLIC)
        )
        events = events.order_by("-entered", "is_public", "starts_at")
    return list(events[:EVENTS])


def next_race(player: Player | None) -> Race | None:
    """A lobby that they are in, or else the public one whose host was there last."""
    lobbies = public_lobbies().order_by("-host_seen_at")
    if player:
        own = races_of(player).filter(started=False).values("pk")
        # A union, so that each half is read from its index.
        either = Race.objects.filter(pk__in=own.union(public_lobbies().values("pk")))
        lobbies = either.annotate(entered=Q(pk__in=own)).order_by("-entered", "-host_seen_at")
    return lobbies.select_related("host").first()


def unfinished_games(player: Player | None) -> Unfinished:
    """Those on the clock come first. No log is read."""
    if player is None:
        return Unfinished([], has_more=False)
    active = player.games.filter(status=Game.Status.ACTIVE).exclude(deadline__lte=timezone.now())
    games = list(
        active.order_by(F("deadline").asc(nulls_last=True), "-created_at")[: TO_RESUME + 1]
    )
    return Unfinished(games[:TO_RESUME], has_more=len(games) > TO_RESUME)
