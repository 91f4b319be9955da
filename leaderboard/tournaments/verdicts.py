"""Asking the solver whether the deals that organisers chose can be won."""

from games import child
from games.deals import leases
from games.deals.models import Deal
from solitaire.engine import parse_moves, replay
from solitaire.jobs.backlogs import Backlog

from .access import changing
from .models import Round

SECONDS = 10  # of CPU, for each deal

TO_SOLVE = Backlog("chosen deal", lambda: Round.objects.filter(verdict=Round.Verdict.PENDING))


def solve_next() -> bool:
    """One deal at a time on the whole site, so that the miner and hints keep their share."""
    if not TO_SOLVE.due().exists() or not (lease := leases.take("chosen deals", 6 * SECONDS)):
        return False
    try:
        # By round number, so that a long tournament holds up no other's first round.
        return TO_SOLVE.each(TO_SOLVE.due().order_by("number", "due_at")[:1], _solve) > 0
    finally:
        leases.release(lease)


def _solve(round: Round) -> None:
    assert round.deal is not None
    opening = round.deal.opening
    found = child.ask("judge", SECONDS, **child.described(opening))
    if found["line"] and not replay(opening, parse_moves(found["line"])).won:
        raise child.NoAnswer("The solver's line does not win the organiser's deal")
    with changing(round.tournament):
        TO_SOLVE.rows().filter(pk=round.pk).update(verdict=found["verdict"])
        Deal.objects.filter(pk=round.deal.pk).update(line=" ".join(found["line"] or []))
