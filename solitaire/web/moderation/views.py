"""The moderators' queue, one case in it, and what a player is told about their own result."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.log import replayer, store
from games.log.folds import retraced
from leaderboard.contests.kinds import find_contest, kind_of
from leaderboard.fairplay.documents import case_document
from leaderboard.fairplay.moderation import Jurisdiction, cases_for, find_case, jurisdiction_of
from leaderboard.fairplay.move_timing import pauses
from leaderboard.fairplay.reports import is_contested, rulings_on, was_ruled_on
from leaderboard.fairplay.serializers import CasesQuery, JurisdictionQuery
from leaderboard.models import Attempt, Case, Report
from solitaire.accounts.authentication import signed_in
from solitaire.api.throttle import caller, spend_work
from solitaire.web.shell.pages import asked, page, paged
from solitaire.web.shell.plots import Value, bar_plot

from .rulings import worded

CASES, BARS, LONGEST = 20, 300, 3
SHORTEST_DRAWN = 0.01  # seconds, so that every choice has a bar


@page
def queue(request: HttpRequest) -> HttpResponse:
    jurisdiction, status = _jurisdiction(request), asked(request, CasesQuery)["status"]
    cases = cases_for(jurisdiction, status).order_by("-raised_at", "pk")
    pages = paged(request, cases, CASES)
    context = {
        "status": status,
        "waiting": cases_for(jurisdiction, "open").count(),
        "pages": pages,
        "cases": [_described(case, jurisdiction) for case in pages],
    }
    return render(request, "moderation/queue.html", context | _context_of(jurisdiction))


@page
def case(request: HttpRequest, id: str) -> HttpResponse:
    jurisdiction = _jurisdiction(request)
    case = find_case(id, jurisdiction)
    context = {"case": _described(case, jurisdiction), **_context_of(jurisdiction)}
    if case.attempt.contest.is_final:
        context |= _thinking_times(request, case.attempt)
    return render(request, "moderation/case.html", context)


def review_of(attempt: Attempt) -> dict[str, Any] | None:
    """Why a player's own result does not count everywhere, and how far its review has got."""
    is_in_question = attempt.standing_flags or attempt.disqualified or was_ruled_on(attempt)
    if not (is_in_question and kind_of(attempt.contest).is_listed(attempt)):
        return None
    rulings = list(rulings_on(attempt).order_by("created_at"))
    sent = Report.objects.filter(case__attempt=attempt, sender=attempt.player_id).first()
    return {
        "contest": attempt.contest.path,
        "flags": attempt.standing_flags,
        "disqualified": attempt.disqualified,
        "rulings": [(ruling.verdict, worded(ruling)) for ruling in rulings],
        "may_ask": sent is None
        and attempt.state == Attempt.State.VERIFIED
        and is_contested(attempt),
        "waiting": sent and all(ruling.created_at < sent.created_at for ruling in rulings),
    }


def _jurisdiction(request: HttpRequest) -> Jurisdiction:
    return jurisdiction_of(signed_in(request), **asked(request, JurisdictionQuery))


def _context_of(jurisdiction: Jurisdiction) -> dict[str, Any]:
    """`jurisdiction_query` is the query that keeps a link or a ruling in this jurisdiction."""
    query = f"?club={jurisdiction.club.id}" if jurisdiction.club else ""
    query = f"?event={jurisdiction.event.path}" if jurisdiction.event else query
    return {"club": jurisdiction.club, "event": jurisdiction.event, "jurisdiction_query": query}


def _described(case: Case, jurisdiction: Jurisdiction) -> dict[str, Any]:
    return {**case_document(case, jurisdiction), "held": find_contest(case.attempt.contest.path)}


def _thinking_times(request: HttpRequest, attempt: Attempt) -> dict[str, Any]:
    assert attempt.game is not None
    by, events = caller(request), attempt.game.seq
    spend_work("moves replayed", by, events)
    entries = store.read(attempt.game)
    fold, progress = replayer.run(by, events, retraced, entries)
    found = pauses(fold.play.opening.variant, entries, progress)
    # By the square root, or one long pause would flatten all the others.
    values = [
        Value(
            max(pause.seconds, SHORTEST_DRAWN) ** 0.5,
            _("%(seconds)s s") % {"seconds": number_format(f"{pause.seconds:.1f}")},
            pause.after_a_new_card,
        )
        for pause in found[:BARS]
    ]
    return {
        "plot": bar_plot(values),
        "choices": len(found),
        "longest": sorted(found, key=lambda pause: -pause.seconds)[:LONGEST],
    }
