"""Players asking for a result to be looked at: another's, or their own."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

from games.play.access import games_for
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.models import Attempt
from solitaire.accounts.models import Player
from solitaire.accounts.players import find_player
from solitaire.api.prepared_queries import Slot, prepared
from solitaire.api.problems import Forbidden, Invalid, NotFound

from .models import Case, Report, Ruling


def report_result(sender: Player, contest: str, player: str, note: str = "") -> Report:
    if sender.is_guest:
        raise Forbidden(gettext("Register first: only registered players can report a result"))
    attempt = _listed(contest, find_player(player), sender)
    if attempt.player == sender:
        raise Invalid(gettext("That is your own result. If it was set aside, ask for a review."))
    return _raise(attempt, sender, note)


def ask_for_review(player: Player, contest: str, note: str = "") -> Report:
    attempt = _listed(contest, player, player)
    if not is_contested(attempt):
        raise Invalid(gettext("Your result counts in full, so there is nothing to review"))
    return _raise(attempt, player, note)


def rulings_on(attempt: Attempt) -> QuerySet[Ruling]:
    """Those that stand: the site's, and each club's."""
    return Ruling.objects.filter(case__attempt=attempt, stands=True).select_related("club")


def was_ruled_on(attempt: Attempt) -> bool:
    return bool(_first_ruling(attempt.pk))


@prepared
def _first_ruling(attempt: Slot) -> QuerySet[Ruling, Any]:
    return Ruling.objects.filter(case__attempt=attempt).values_list("pk")[:1]


def is_contested(attempt: Attempt) -> bool:
    """Whether there is anywhere that it does not count."""
    struck_out = rulings_on(attempt).filter(verdict=Ruling.Verdict.DISQUALIFIED)
    return bool(attempt.standing_flags) or attempt.disqualified or struck_out.exists()


def _listed(path: str, player: Player, viewer: Player) -> Attempt:
    attempts = player.attempts.filter(contest__path=path, state=Attempt.State.VERIFIED)
    attempt = attempts.filter(game__in=games_for(viewer)).select_related("contest").first()
    if attempt is None or not kind_of(attempt.contest).is_listed(attempt):
        raise NotFound(gettext("%(name)s has no result there") % {"name": player.username})
    return attempt


@transaction.atomic
def _raise(attempt: Attempt, sender: Player, note: str) -> Report:
    """Each player is heard once about a result, so nobody can keep reopening a case."""
    case, _ = Case.objects.get_or_create(attempt=attempt)
    report, new = case.reports.get_or_create(sender=sender, defaults={"note": note})
    if new:
        Case.objects.filter(pk=case.pk).update(raised_at=report.created_at)
    return report
