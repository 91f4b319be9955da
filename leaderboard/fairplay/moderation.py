"""The queue of cases, and ruling on them."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext

from games.log.models import Game
from leaderboard.boards.models import Board
from leaderboard.boards.reading import Table
from leaderboard.clubs.membership import organised_club
from leaderboard.clubs.models import Club
from leaderboard.contests.attempts import disqualify
from leaderboard.contests.kinds import KINDS, Event, kind_of
from leaderboard.contests.models import Attempt
from leaderboard.contests.signals import attempt_ruled
from solitaire.accounts.models import Player
from solitaire.api.problems import Forbidden, NotFound

from .models import Case, Ruling


class Jurisdiction(NamedTuple):
    """For whom a player rules: the whole site, unless it is their club or their event."""

    moderator: Player
    club: Club | None = None
    event: Event | None = None

    @property
    def is_organisers(self) -> bool:
        return bool(self.club or self.event)


def is_moderator(player: Player) -> bool:
    return player.is_staff and player.has_perm("leaderboard.change_attempt")


def jurisdiction_of(
    player: Player, club: str | None = None, event: str | None = None
) -> Jurisdiction:
    """The one that the player asks for, if it is theirs."""
    if club:
        return Jurisdiction(player, club=organised_club(club, player))
    if event:
        kind, _, id = event.partition("/")
        if kind not in KINDS:
            raise NotFound(gettext("There is no such event"))
        return Jurisdiction(player, event=KINDS[kind].organised_event(id, player))
    if not is_moderator(player):
        raise Forbidden(
            gettext("Only the site's moderators can do that. Organisers have their own queue.")
        )
    return Jurisdiction(player)


def cases_for(jurisdiction: Jurisdiction, status: str | None = None) -> QuerySet[Case]:
    """Never their own: a case names who reported it, and nobody rules on their own result."""
    cases = Case.objects.filter(raised_at__isnull=False, attempt__state=Attempt.State.VERIFIED)
    if jurisdiction.club:
        # A club has no say in a contest without boards, and may not know of it.
        on_boards = Exists(Board.objects.filter(contest=OuterRef("attempt__contest")))
        cases = cases.filter(on_boards, attempt__player__in=jurisdiction.club.members)
    if jurisdiction.event:
        cases = cases.filter(attempt__contest__path__startswith=f"{jurisdiction.event.path}/")
    answered = Ruling.objects.filter(case=OuterRef("pk"), club=jurisdiction.club, stands=True)
    if status:
        decided = Exists(answered.filter(created_at__gte=OuterRef("raised_at")))
        cases = cases.filter(~decided if status == "open" else decided)
    others = cases.exclude(attempt__player=jurisdiction.moderator)
    return others.select_related("attempt__player", "attempt__contest")


def moderates(player: Player, game: Game) -> bool:
    return (
        is_moderator(player) and cases_for(Jurisdiction(player)).filter(attempt__game=game).exists()
    )


def find_case(id: str, jurisdiction: Jurisdiction) -> Case:
    if case := cases_for(jurisdiction).filter(pk=id).first():
        return case
    if Case.objects.filter(pk=id, attempt__player=jurisdiction.moderator).exists():
        raise Forbidden(gettext("Nobody rules on their own result"))
    raise NotFound(gettext("There is no such case in this queue"))


@transaction.atomic
def rule(case: Case, jurisdiction: Jurisdiction, verdict: str, reason: str = "") -> None:
    kind, cleared = kind_of(case.attempt.contest), verdict == Ruling.Verdict.CLEARED
    kind.lock(case.attempt.contest_id)  # so that rulings on one case take turns
    attempt = Attempt.objects.get(pk=case.attempt_id)
    by_organiser = case.rulings.filter(
        club=None, stands=True, by_organiser=True, verdict=Ruling.Verdict.DISQUALIFIED
    )
    if jurisdiction.is_organisers and attempt.disqualified and not by_organiser.exists():
        raise Forbidden(
            gettext("The site's moderators have disqualified this, which you cannot undo")
        )
    case.rulings.filter(club=jurisdiction.club).update(stands=False)
    case.rulings.create(
        club=jurisdiction.club,
        moderator=jurisdiction.moderator,
        by_organiser=jurisdiction.is_organisers,
        verdict=verdict,
        reason=reason,
    )
    if jurisdiction.club:
        attempt_ruled.send(Attempt, attempt=attempt, club=jurisdiction.club)
    else:
        disqualify(attempt, not cleared)
        Attempt.objects.filter(pk=attempt.pk).update(excused=cleared)
    case.attempt.refresh_from_db()


def counts_in(club: Club) -> Q:
    """A condition on a board's rows: the result counts, given this club's own rulings."""
    rulings = club.rulings.filter(
        stands=True,
        case__attempt__contest=OuterRef("board__contest"),
        case__attempt__player=OuterRef("player"),
    )
    cleared = Exists(rulings.filter(verdict=Ruling.Verdict.CLEARED))
    disqualified = Exists(rulings.filter(verdict=Ruling.Verdict.DISQUALIFIED))
    return (Q(set_aside=False) | cleared) & ~disqualified


def table_of(board: Board, viewer: Player | None, club: Club | None) -> Table:
    if club is None:
        return Table.of(board, viewer)
    theirs = board.rows.filter(player__in=club.members)
    rows = theirs.filter(counts_in(club))
    set_aside = theirs.filter(set_aside=True).exclude(pk__in=rows).count()
    return Table(board, viewer, rows, rows.count(), set_aside, [])
