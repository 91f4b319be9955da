"""The queue of cases, and ruling on them. `club` is None for the whole site."""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from leaderboard.boards.models import Board
from leaderboard.boards.tables import Table
from leaderboard.clubs.membership import organised_club
from leaderboard.clubs.models import Club
from leaderboard.contests.attempts import disqualify
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.models import Attempt
from solitaire.accounts.models import Player
from solitaire.api.problems import Forbidden, NotFound

from .models import Case, Ruling
from .signals import club_ruled


def is_moderator(player: Player) -> bool:
    return player.is_staff and player.has_perm("leaderboard.change_attempt")


def bench(player: Player, club_id: str | None) -> Club | None:
    """The club for which the player asks to rule, if they may."""
    if club_id:
        return organised_club(club_id, player)
    if not is_moderator(player):
        raise Forbidden("Only the site's moderators can do that. An organiser can, for their club.")
    return None


def cases_for(moderator: Player, club: Club | None) -> QuerySet[Case]:
    """Never their own: a case names who reported it, and nobody rules on their own result."""
    cases = Case.objects.filter(raised_at__isnull=False, attempt__state=Attempt.State.VERIFIED)
    if club:
        cases = cases.filter(attempt__player__in=club.members)
    answered = Ruling.objects.filter(case=OuterRef("pk"), club=club, stands=True)
    return (
        cases.exclude(attempt__player=moderator)
        .annotate(is_open=~Exists(answered.filter(created_at__gte=OuterRef("raised_at"))))
        .select_related("attempt__player", "attempt__contest")
    )


def find_case(id: str, moderator: Player, club: Club | None) -> Case:
    if case := cases_for(moderator, club).filter(pk=id).first():
        return case
    if Case.objects.filter(pk=id, attempt__player=moderator).exists():
        raise Forbidden("Nobody rules on their own result")
    raise NotFound("There is no such case in this queue")


@transaction.atomic
def rule(case: Case, moderator: Player, club: Club | None, verdict: str, reason: str = "") -> None:
    kind, cleared = kind_of(case.attempt.contest), verdict == Ruling.Verdict.CLEARED
    kind.lock(case.attempt.contest_id)  # so that rulings on one case take turns
    attempt = Attempt.objects.get(pk=case.attempt_id)
    if club and cleared and attempt.disqualified:
        raise Forbidden(
            "The site's moderators have disqualified this result, which a club cannot undo"
        )
    case.rulings.filter(club=club).update(stands=False)
    case.rulings.create(club=club, moderator=moderator, verdict=verdict, reason=reason)
    if club:
        club_ruled.send(Club, club=club)
    else:
        Attempt.objects.filter(pk=attempt.pk).update(excused=cleared)
        disqualify(attempt, not cleared)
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
