from typing import Annotated, Literal, TypedDict

from django.db.models import Prefetch, prefetch_related_objects

from solitaire.api.values import Time, iso

from .flags import weak_signals
from .models import Case, Report, Ruling
from .moderation import Jurisdiction


class ReportDocument(TypedDict):
    kind: Annotated[Literal["report", "review"], "A review is asked for by the result's player."]
    sender: Annotated[str | None, "An organiser is not told who reported a result."]
    note: str
    created_at: Time


class RulingDocument(TypedDict):
    verdict: Ruling.Verdict
    moderator: str
    reason: str
    created_at: Time


class CaseDocument(TypedDict):
    id: str
    contest: str
    player: str
    status: Annotated[Literal["open", "decided"], "A report that follows a ruling opens it again."]
    won: bool
    cleared: int
    moves: int
    seconds: int
    disqualified: Annotated[bool, "For the whole site."]
    flags: Annotated[list[str], "`pace`, `rehearsed`: what verification found, even if cleared."]
    signals: Annotated[
        list[str], "Weaker: `same_browser`, `same_address`, `same_line`, `no_hesitation`."
    ]
    reports: Annotated[list[ReportDocument], "The latest 20."]
    ruling: Annotated[RulingDocument | None, "The site's, or with `club` that club's."]
    game: Annotated[str | None, "Its replay, once the contest is final."]


def report_document(report: Report, *, name_sender: bool = True) -> ReportDocument:
    is_review = report.sender_id == report.case.attempt.player_id
    return {
        "kind": "review" if is_review else "report",
        "sender": report.sender.username if name_sender or is_review else None,
        "note": report.note,
        "created_at": iso(report.created_at),
    }


def case_document(case: Case, jurisdiction: Jurisdiction) -> CaseDocument:
    return case_documents([case], jurisdiction)[0]


def case_documents(cases: list[Case], jurisdiction: Jurisdiction) -> list[CaseDocument]:
    standing = Ruling.objects.filter(case__in=cases, club=jurisdiction.club, stands=True)
    rulings = {ruling.case_id: ruling for ruling in standing.select_related("moderator")}
    latest = Report.objects.select_related("sender").order_by("-created_at")[:20]
    prefetch_related_objects(cases, Prefetch("reports", latest, to_attr="latest_reports"))
    signals = weak_signals(cases)
    return [_document(case, jurisdiction, rulings.get(case.pk), signals[case.pk]) for case in cases]


def _document(
    case: Case, jurisdiction: Jurisdiction, ruling: Ruling | None, signals: list[str]
) -> CaseDocument:
    attempt, reports = case.attempt, case.latest_reports
    decided = ruling and case.raised_at and ruling.created_at >= case.raised_at
    return {
        "id": case.id,
        "contest": attempt.contest.path,
        "player": attempt.player.username,
        "status": "decided" if decided else "open",
        "won": attempt.won,
        "cleared": attempt.cleared,
        "moves": attempt.moves,
        "seconds": int(attempt.seconds or 0),
        "disqualified": attempt.disqualified,
        "flags": attempt.flags or [],
        "signals": signals,
        "reports": [
            report_document(report, name_sender=not jurisdiction.is_organisers)
            for report in reports
        ],
        "ruling": _ruling_document(ruling) if ruling else None,
        "game": attempt.game_id if attempt.contest.is_final else None,
    }


def _ruling_document(ruling: Ruling) -> RulingDocument:
    return {
        "verdict": Ruling.Verdict(ruling.verdict),
        "moderator": ruling.moderator.username,
        "reason": ruling.reason,
        "created_at": iso(ruling.created_at),
    }
