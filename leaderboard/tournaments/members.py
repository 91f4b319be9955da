"""Keeping tournaments in step with their club, which members may leave and which may close."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from leaderboard.clubs.models import Membership
from solitaire.jobs.backlogs import Backlog

from .access import changing, tournament_changed
from .entries import drop_the_ineligible
from .models import Entrant, Tournament
from .stopping import end_overdue_games
from .terms import cancel_tournament


def _out_of_step() -> QuerySet[Tournament]:
    private = Tournament.objects.filter(entry=Tournament.Entry.CLUB)
    unfinished = private.filter(finalised_at=None, cancelled=False)
    is_member = Membership.objects.filter(
        club=OuterRef("tournament__club"), player=OuterRef("player"), left_at=None
    )
    outsider = Q(tournament=OuterRef("pk")) & ~Exists(is_member)
    entered = Entrant.objects.filter(outsider, state=Entrant.State.ENTERED)
    helping = Tournament.co_organisers.through.objects.filter(outsider)
    return unfinished.filter(Q(club=None) | Exists(entered) | Exists(helping))


TO_FOLLOW = Backlog("club's tournament", _out_of_step)


def follow_clubs() -> None:
    TO_FOLLOW.each(TO_FOLLOW.due(), _follow_club)


def members_have_changed(club_ids: list[str]) -> None:
    """The change also has each tournament's sockets look at who may still watch."""
    follow_clubs()
    theirs = Tournament.objects.filter(club__in=club_ids, entry=Tournament.Entry.CLUB)
    for id in theirs.values_list("pk", flat=True):
        tournament_changed(id)


def _follow_club(tournament: Tournament) -> None:
    if tournament.club_id is None:
        cancel_tournament(tournament)
        return
    with changing(tournament) as locked:
        if not locked.finalised_at:
            drop_the_ineligible(locked)
    end_overdue_games(tournament)
