from collections import Counter
from collections.abc import Collection, Iterator
from datetime import timedelta
from typing import Any

from django.utils import timezone

from leaderboard.contests.kinds import PLAYERS_WAITING, Kind, Want
from leaderboard.contests.models import Attempt
from leaderboard.ratings.bouts import note_bout, rate_again
from leaderboard.ratings.models import Bout
from solitaire.accounts.notices import notify_each

from .matching import duel_changed, seekers
from .models import Duel
from .progress import is_rated, progress_of


class DuelKind(Kind[Duel]):
    name, model = "duels", Duel

    def wants(self) -> Iterator[Want]:
        """A deal is kept ready for every two who are searching."""
        for variant, count in Counter(seekers().values_list("variant", flat=True)).items():
            yield from [Want(PLAYERS_WAITING, variant, ordered=True)] * ((count + 1) // 2)

    def terms(self, duel: Duel) -> dict[str, Any]:
        start = duel.due_at if duel.mode == Duel.Mode.LIVE and duel.due_at else timezone.now()
        limit = {"started_at": start, "deadline": start + timedelta(seconds=duel.seconds)}
        return super().terms(duel) | limit

    def require_open(self, duel: Duel) -> None:
        """Only matching starts its games."""

    def is_listed(self, attempt: Attempt) -> bool:
        return True

    def changed(self, duel: Duel) -> None:
        duel_changed(duel.pk)
        if not duel.is_final:
            return
        Duel.objects.filter(pk=duel.pk).update(unanswered=False, ghost=[])
        duel.seats.update(browser="")
        attempts = list(duel.attempts.order_by("pk"))
        if is_rated(attempts):
            note_bout(duel, *(attempt.player_id for attempt in attempts))
        seats = duel.seats.select_related("player", "duel")
        notify_each("duel", {at.player_id: progress_of(at).document(at.player) for at in seats})

    def results_changed(self, contest_id: int, players: Collection[int]) -> None:
        duel_changed(contest_id)
        rate_again(Bout.objects.filter(contest=contest_id))
