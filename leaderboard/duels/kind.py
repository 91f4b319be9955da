from collections import Counter
from collections.abc import Collection, Iterator
from datetime import timedelta
from typing import Any

from django.utils import timezone

from leaderboard.contests.attempts import attempts_in
from leaderboard.contests.first_to_win import FirstToWinKind, is_last
from leaderboard.contests.kinds import PLAYERS_WAITING, Want
from leaderboard.contests.models import Attempt
from leaderboard.friends.relations import has_blocked
from leaderboard.ratings.models import Bout
from leaderboard.ratings.updates import note_bout, rate_again
from solitaire.accounts.job_notifications import notify

from .matching import duel_changed, seekers
from .models import Duel, Seat
from .progress import is_rated, progress_of, winner_of
from .signals import duel_decided


class DuelKind(FirstToWinKind[Duel]):
    name, model = "duels", Duel

    def wants(self) -> Iterator[Want]:
        """A deal is kept ready for every two who are searching."""
        for variant, count in Counter(seekers().values_list("variant", flat=True)).items():
            for _ in range(0, count, 2):
                yield Want(PLAYERS_WAITING, variant, ordered_by=(self.name,))

    def terms(self, duel: Duel) -> dict[str, Any]:
        assert duel.due_at is not None
        start = min(duel.due_at, timezone.now())  # a first game's duel is due days later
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
        attempts, now = list(duel.attempts.order_by("pk")), timezone.now()
        is_certain = all(each.is_judged or is_last(each, attempts, now) for each in attempts)
        seats = list(duel.seats.select_related("player", "duel"))
        if is_rated(seats[0], attempts) and is_certain:
            note_bout(duel, *(attempt.player_id for attempt in attempts))
        _tell_the_players(duel, seats)

    def results_changed(self, contest_id: int, players: Collection[int]) -> None:
        duel_changed(contest_id)
        bouts = Bout.objects.filter(contest=contest_id)
        if bouts.exists() and not _finished_beaten(contest_id, players):
            rate_again(bouts)


def _tell_the_players(duel: Duel, seats: list[Seat]) -> None:
    progress = progress_of(seats[0])
    notify("duel", {seat.player_id: progress.document(seat.player) for seat in seats})
    winner = winner_of(list(progress.attempts.values()))
    if len(seats) == 2 or duel.called_off == Duel.CalledOff.DECLINED:
        for seat in seats:
            player = seat.player
            other = next((each.player for each in seats if each != seat), seat.rival)
            if other and not has_blocked(player, other):
                duel_decided.send(Duel, player=player, duel=duel, other=other, winner=winner)


def _finished_beaten(duel_id: int, players: Collection[int]) -> bool:
    """Whether this is only the verdict on a game that ended after it had lost the duel.

    That changes no rating, and working a game's ratings out again is costly.
    """
    field = attempts_in([duel_id])[duel_id]
    return all(
        attempt.state == Attempt.State.PENDING
        and attempt.game is not None
        and attempt.game.ended_at is not None
        and is_last(attempt, field, attempt.game.ended_at)
        for attempt in field
        if attempt.player_id in players
    )
