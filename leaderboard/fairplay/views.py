from rest_framework.views import APIView

from solitaire.accounts.models import Player
from solitaire.api.bodies import Checked, Query
from solitaire.api.paging import Page, newest_first, together
from solitaire.api.problems import NotFound
from solitaire.api.routes import Created, route
from solitaire.api.scopes import ORGANISE, PLAY

from .documents import CaseDocument, ReportDocument, case_document, case_documents, report_document
from .moderation import Jurisdiction, cases_for, find_case, jurisdiction_of, rule
from .reports import ask_for_review, report_result
from .serializers import CasesQuery, JurisdictionQuery, NewReport, NewReview, NewRuling

TAG = "Moderation"


def _jurisdiction(player: Player, query: Query) -> Jurisdiction:
    return jurisdiction_of(player, query.get("club"), query.get("event"))


class ReportsView(APIView):
    @route("report_result", NotFound, scope=PLAY, spends="reports and reviews", body=NewReport)
    def post(self, player: Player, body: Checked) -> Created[ReportDocument]:
        """Report another player's result. Sending it again adds nothing."""
        return Created(report_document(report_result(player, **body)))


class ReviewsView(APIView):
    @route("ask_for_review", NotFound, scope=PLAY, spends="reports and reviews", body=NewReview)
    def post(self, player: Player, body: Checked) -> Created[ReportDocument]:
        """Ask for a review of your own result, if it was set aside or disqualified."""
        return Created(report_document(ask_for_review(player, **body)))


class CasesView(APIView):
    @route("list_cases", NotFound, scope=ORGANISE, query=CasesQuery)
    def get(self, player: Player, query: Query) -> Page[CaseDocument]:
        """The moderators' queue of flags, reviews and reports, newest first."""
        jurisdiction = _jurisdiction(player, query)
        cases = cases_for(jurisdiction, query["status"])
        found = newest_first(query, cases, lambda case: case)
        return together(found, lambda shown: case_documents(shown, jurisdiction))


class CaseView(APIView):
    @route("get_case", scope=ORGANISE, query=JurisdictionQuery)
    def get(self, player: Player, id: str, query: Query) -> CaseDocument:
        """One case."""
        jurisdiction = _jurisdiction(player, query)
        return case_document(find_case(id, jurisdiction), jurisdiction)


class RulingView(APIView):
    @route("rule_on_case", scope=ORGANISE, query=JurisdictionQuery, body=NewRuling)
    def post(self, player: Player, id: str, query: Query, body: Checked) -> CaseDocument:
        """Clear a result, or disqualify it. A club's ruling holds within the club only."""
        jurisdiction = _jurisdiction(player, query)
        case = find_case(id, jurisdiction)
        rule(case, jurisdiction, **body)
        return case_document(case, jurisdiction)
