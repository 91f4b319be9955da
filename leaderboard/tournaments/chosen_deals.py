"""Asking the solver whether the deals that organisers chose can be won."""

from functools import partial

from games.deals.miner import written_win
from games.deals.models import Deal
from solitaire.concurrency.child import call_solver
from solitaire.jobs.backlogs import Backlog
from solitaire.solver.solving import solve_and_shorten

from .access import changing
from .models import Round

SECONDS = 10  # of CPU, for each deal

TO_SOLVE = Backlog("chosen deal", lambda: Round.objects.filter(verdict=Round.Verdict.PENDING))


def solve(round: Round) -> None:
    assert round.deal is not None
    opening = round.deal.opening
    verdict, moves = call_solver(SECONDS, partial(solve_and_shorten, opening, SECONDS))
    line = written_win(opening, moves) if moves else ""
    with changing(round.tournament):
        TO_SOLVE.rows().filter(pk=round.pk).update(verdict=verdict)
        Deal.objects.filter(pk=round.deal.pk).update(line=line)
