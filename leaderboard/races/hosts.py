"""Keeping a lobby in the hands of someone who is there to start it."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from leaderboard.contests.presence import note_playing
from solitaire.accounts.models import Player
from solitaire.api.problems import NotFound

from .lobbies import changing, find_race
from .models import Race

HOST_AWAY = timedelta(minutes=2)


def is_unattended(race: Race) -> bool:
    return race.host_seen_at < timezone.now() - HOST_AWAY


def visit(code: str, viewer: Player | None) -> Race:
    """The race as it stands, now that this viewer has looked at it."""
    race = find_race(code)
    if viewer and race.due_at:
        note_playing(race.attempts.filter(player=viewer))
    return find_race(code) if viewer and attend(race, viewer.pk) else race


def attend(lobby: Race, player_id: int) -> bool:
    """This player is looking at the lobby. True if that makes them its host.

    Only one who is here stands in for a host who is away, and only until the host is back.
    """
    if lobby.host_id == player_id and not lobby.started:
        now = timezone.now()
        unseen = Race.objects.filter(pk=lobby.pk, host_seen_at__lt=now - HOST_AWAY / 8)
        unseen.update(host_seen_at=now)
    if not _takes_over(lobby, player_id):
        return False
    with suppress(NotFound), changing(lobby) as race:
        if _takes_over(race, player_id):
            race.away_host_id = race.away_host_id or race.host_id
            race.make_host(player_id)
    return True


def _takes_over(race: Race, player_id: int) -> bool:
    if race.started or race.host_id == player_id:
        return False
    has_claim = race.away_host_id == player_id or is_unattended(race)
    return has_claim and race.attempts.filter(player=player_id).exists()
