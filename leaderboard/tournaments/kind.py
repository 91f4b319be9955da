from collections.abc import Collection, Iterator
from datetime import timedelta
from math import ceil
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from leaderboard.contests.attempts import unjudged
from leaderboard.contests.kinds import SOON, Kind, Want
from leaderboard.contests.models import Attempt
from solitaire.accounts.models import Player
from solitaire.api.problems import Unavailable

from .access import organised_tournament, tournament_changed
from .club_sync import TO_FOLLOW
from .entries import require_entered, require_running
from .models import Entrant, Round, Tournament
from .standings import TO_SCORE, rescore

AFTER_TOMORROWS_DAILIES = SOON + 2
CLOSED_CLUB = "closed"  # in place of an id, and so a club that nobody is in


class RoundKind(Kind[Round]):
    name, model = "tournaments", Round

    def wants(self) -> Iterator[Want]:
        now = timezone.now()
        undealt = Round.objects.filter(deal=None, due_at__gt=now)
        columns = ("pk", "variant", "tournament__starts_at", "tournament__organiser")
        for pk, variant, starts_at, organiser in undealt.values_list(*columns):
            days = max(0, ceil((starts_at - now) / timedelta(days=1)))  # 0 once it has started
            ordered_by = ("scheduled" if days else "running", organiser)
            yield Want(AFTER_TOMORROWS_DAILIES + min(days, 30), variant, pk, ordered_by)

    def terms(self, round: Round) -> dict[str, Any]:
        tournament, now = round.tournament, timezone.now()
        terms = super().terms(round) | {"undo": tournament.undo, "started_at": now}
        if tournament.seconds:
            terms["deadline"] = min(tournament.ends_at, now + timedelta(seconds=tournament.seconds))
        return terms

    def require_open(self, round: Round) -> None:
        require_running(round.tournament)
        if round.deal_id is None:
            late = _("The deal for round %(number)s is late: the solver is still looking for one")
            raise Unavailable(late % {"number": round.number}, retry_after=5)

    def require_entered(self, round: Round, player: Player) -> None:
        require_entered(round.tournament, player)

    def lock(self, pk: int, *, skip_locked: bool = False) -> Round | None:
        """After its tournament, which every change to a round writes to."""
        whole = Tournament.objects.filter(pk__in=Round.objects.filter(pk=pk).values("tournament"))
        list(whole.select_for_update(no_key=True).values("pk"))
        return super().lock(pk, skip_locked=skip_locked)

    def settled(self, rounds: QuerySet[Round]) -> QuerySet[Round]:
        """A round that never had a deal holds nothing up. An entrant's game that has no verdict
        does, even if it is a dead letter, as it may be the winner's."""
        awaited = unjudged(Attempt.objects.filter(contest=OuterRef("pk"))).filter(
            player__entries__tournament=OuterRef("tournament"),
            player__entries__state=Entrant.State.ENTERED,
        )
        return rounds.filter(
            ~Exists(awaited) | Q(tournament__cancelled=True),
            ~Exists(TO_SCORE.waiting().filter(tournament=OuterRef("tournament"))),
            ~Exists(TO_FOLLOW.waiting().filter(pk=OuterRef("tournament"))),
        )

    def club_of(self, round: Round) -> str:
        tournament = round.tournament
        return (tournament.club_id or CLOSED_CLUB) if tournament.is_private else ""

    def sealed_with(self, round: Round) -> list[Round]:
        return list(round.tournament.rounds.select_related("deal"))

    def is_listed(self, attempt: Attempt) -> bool:
        return True

    def organised_event(self, id: str, player: Player) -> Tournament:
        return organised_tournament(id, player)

    def changed(self, round: Round) -> None:
        if round.is_final:
            Tournament.objects.filter(pk=round.tournament_id).update(
                finalised_at=round.finalised_at
            )
        tournament_changed(round.tournament_id)

    def results_changed(self, contest_id: int, players: Collection[int]) -> None:
        whole = Round.objects.filter(pk=contest_id).values("tournament")
        rescore(Entrant.objects.filter(tournament__in=whole, player__in=players))
