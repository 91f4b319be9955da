from rest_framework.views import APIView

from solitaire.accounts.models import Player
from solitaire.api.routes import route

from .documents import StatisticsDocument, statistics_document


class StatisticsView(APIView):
    @route("get_my_statistics", spends="statistics")
    def get(self, player: Player) -> StatisticsDocument:
        """Your record in casual games, by variant. Assisted and imported games count apart."""
        return statistics_document(player)
