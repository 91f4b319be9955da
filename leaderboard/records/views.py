from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.views import APIView

from leaderboard.boards.kinds import TO_RANK
from leaderboard.dailies.days import find_daily, parse_day
from leaderboard.tournaments.access import find_tournament
from leaderboard.tournaments.models import Tournament
from leaderboard.tournaments.standings import TO_SCORE
from solitaire.api.problems import Sealed, Unavailable
from solitaire.api.routes import route
from solitaire.api.streams import JsonFile
from solitaire.api.throttle import Caller

from .documents import RecordDocument, daily_record, tournament_record


class DailyRecordView(APIView):
    @route("export_daily_record", Sealed, spends="exports")
    def get(self, request: Request, day: str, variant: str, by: Caller) -> JsonFile[RecordDocument]:
        """A final daily as one file, which `solitaire verify` checks."""
        daily = find_daily(parse_day(day), variant)
        is_changing = TO_RANK.waiting().filter(contest=daily).exists()
        _require_settled(daily.path, is_final=daily.is_final, is_changing=is_changing)
        return JsonFile(request, f"{daily.variant}-{daily.day}.json", daily_record(daily, by))


class TournamentRecordView(APIView):
    @route("export_tournament_record", Sealed, spends="exports", tournament=find_tournament)
    def get(self, request: Request, tournament: Tournament, by: Caller) -> JsonFile[RecordDocument]:
        """A final tournament as one file, which `solitaire verify` checks."""
        is_changing = TO_SCORE.waiting().filter(tournament=tournament).exists()
        is_final = tournament.status == "final"
        _require_settled(tournament.path, is_final=is_final, is_changing=is_changing)
        record = tournament_record(tournament, by)
        return JsonFile(request, f"tournament-{tournament.id}.json", record)


def _require_settled(path: str, *, is_final: bool, is_changing: bool) -> None:
    if not is_final:
        raise Sealed(_("The record is sealed until the results are final"), contest=path)
    if is_changing:  # it would contradict itself
        raise Unavailable(_("The standings are being worked out again"), retry_after=5)
