"""Clubs and seasons, as the API shows them."""

from typing import Annotated, TypedDict

from solitaire.accounts.models import Player
from solitaire.api.values import Day

from .models import Club, Season, Standing


class InvitationDocument(TypedDict):
    name: str
    organiser: str
    members: int


class ClubDocument(InvitationDocument):
    id: str
    invite: Annotated[str | None, "For `/invitations/{invite}`. Only the organiser sees it."]


class SeasonDocument(TypedDict):
    id: str
    club: str | None
    name: str
    first_day: Day
    last_day: Day
    variants: Annotated[list[str], "Empty for every daily."]
    best_days: Annotated[int | None, "Only this many of a player's days count."]
    rule: Annotated[int, "The version of the points rule."]
    up_to_date: Annotated[bool, "False while its table is being computed again."]


class StandingDocument(TypedDict):
    rank: int
    player: str
    points: int
    days: int
    wins: int


def invitation_document(club: Club) -> InvitationDocument:
    """All that someone with the link learns before they join."""
    return {
        "name": club.name,
        "organiser": club.organiser.username,
        "members": club.members.count(),
    }


def club_document(club: Club, member: Player) -> ClubDocument:
    invite = club.invite if club.organiser_id == member.pk else None
    return {"id": club.id, **invitation_document(club), "invite": invite or None}


def season_document(season: Season) -> SeasonDocument:
    return {
        "id": season.id,
        "club": season.club_id,
        "name": season.name,
        "first_day": season.first_day.isoformat(),
        "last_day": season.last_day.isoformat(),
        "variants": season.variants,
        "best_days": season.best_days,
        "rule": season.rule,
        "up_to_date": season.changes == season.changes_counted,
    }


def standing_document(standing: Standing) -> StandingDocument:
    return {
        "rank": standing.rank,
        "player": standing.player.username,
        "points": standing.points,
        "days": standing.days,
        "wins": standing.wins,
    }
