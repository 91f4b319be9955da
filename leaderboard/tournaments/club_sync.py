"""Keeping tournaments in step with their club, which members may leave and which may close."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from leaderboard.clubs.models import Membership
from solitaire.jobs.backlogs import Backlog

from .access import changing, tournament_changed
from .early_endings import end_overdue_games
from .entries import drop_the_ineligible
from .lifecycle import cancel_tournament
from .models import Entrant, Tournament


def _out_of_step() -> QuerySet[Tournament]:
    unfinished = Tournament.objects.filter(finalised_at=None, cancelled=False)
    is_member = Membership.objects.filter(
        club=OuterRef("tournament__club"), player=OuterRef("player"), left_at=None
    )
    outsider = Q(tournament=OuterRef("pk")) & ~Exists(is_member)
    entered = Entrant.objects.filter(outsider, state=Entrant.State.ENTERED)
    helping = Tournament.co_organisers.through.objects.filter(outsider)
    return unfinished.filter(
        Q(Q(club=None) | Exists(entered), entry=Tournament.Entry.CLUB)
        | Q(Exists(helping), club__isnull=False)
    )


TO_FOLLOW = Backlog("club's tournament", _out_of_step)


def members_have_changed(club_ids: list[str]) -> None:
    """The change also has each tournament's sockets look at who may still watch."""
    TO_FOLLOW.each(TO_FOLLOW.due(), follow_club)
    theirs = Tournament.objects.filter(club__in=club_ids)
    for id in theirs.values_list("pk", flat=True):
        tournament_changed(id)


def follow_club(tournament: Tournament) -> None:
    if tournament.club_id is None:
        cancel_tournament(tournament)
        return
    with changing(tournament) as locked:
        if not locked.finalised_at:
            drop_the_ineligible(locked)
    end_overdue_games(tournament)
