from collections.abc import Collection, Iterator

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from leaderboard.boards.kinds import Listing, RankedKind
from leaderboard.boards.models import Board
from leaderboard.contests.kinds import SOON, TODAY, Want, require_deal
from leaderboard.contests.models import Attempt
from solitaire.api.problems import Closed

from .days import grade_of
from .midnights import today
from .models import Daily, Solution
from .signals import final_boards_changed
from .solutions import TO_JUDGE, shortest


class DailyKind(RankedKind[Daily]):
    name, model = "dailies", Daily
    boards = tuple(Board.Name)

    def wants(self) -> Iterator[Want]:
        first = today()
        for daily in Daily.objects.filter(deal=None, day__gte=first):
            ahead = (daily.day - first).days
            urgency = SOON + ahead if ahead else TODAY
            yield Want(urgency, daily.variant, daily.pk, daily=grade_of(daily.day))

    def require_open(self, daily: Daily) -> None:
        if daily.status in ("closed", "final"):
            raise Closed(_("The daily of %(day)s has closed") % {"day": daily.day})
        require_deal(daily)

    def listings(self, daily: Daily, whose: Q) -> dict[str, list[Listing]]:
        return super().listings(daily, whose) | {Board.Name.SHORTEST: list(shortest(daily, whose))}

    def settled(self, dailies: QuerySet[Daily]) -> QuerySet[Daily]:
        unjudged = TO_JUDGE.waiting().filter(daily=OuterRef("pk"))
        return super().settled(dailies).exclude(Exists(unjudged))

    def changed(self, daily: Daily) -> None:
        super().changed(daily)
        if daily.is_final:
            self.rewritten(daily, None)

    def rewritten(self, daily: Daily, players: Collection[int] | None) -> None:
        final_boards_changed.send(Daily, daily=daily, players=players)

    def ruled_on(self, attempt: Attempt) -> None:
        """All of its player's solutions now stand or fall with it."""
        theirs = Solution.objects.filter(daily=attempt.contest_id, player=attempt.player_id)
        theirs.update(stands_alone=False)
        theirs.filter(source=attempt.game_id).update(disqualified=attempt.disqualified)
