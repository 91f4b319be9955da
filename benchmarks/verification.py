"""How many solutions of 100 moves one worker verifies in a second."""

import time

from solitaire.engine import parse_moves
from solitaire.solver.deals.shipped import shipped_deals

from .fields import enter
from .rig import join, report, serving

SOLUTIONS = 1_000


def main() -> None:
    from django.utils import timezone

    from games.models import Deal
    from leaderboard.boards.jobs import rank_pending
    from leaderboard.dailies import days
    from leaderboard.dailies.jobs import judge_solutions
    from leaderboard.dailies.midnights import today
    from leaderboard.dailies.solutions import enter_solution
    from solitaire.accounts.models import Player

    seed, line = min(shipped_deals("usk"), key=lambda each: abs(len(each.line) - 100.4))
    daily = days.find_daily(today(), "usk")
    daily.deal = Deal.objects.create(variant="usk", seed=seed, line=" ".join(line), use="contest")
    daily.save()
    players = [
        Player.objects.create(username=f"p{number}", registered_at=timezone.now()).pk
        for number in range(SOLUTIONS)
    ]
    enter(daily, players)  # a solution is listed only once its player's attempt is verified
    for player in players:
        enter_solution(daily, player, parse_moves(line))

    began, cpu = time.perf_counter(), time.process_time()
    judge_solutions()
    rank_pending()
    took, cpu = time.perf_counter() - began, time.process_time() - cpu
    assert daily.boards.get(name="shortest").total == SOLUTIONS
    what = f"Solutions of {len(line)} moves verified, stored and ranked"
    report(what, f"{SOLUTIONS / cpu:.0f} a CPU second")
    report("  by the clock, waiting for each commit", f"{SOLUTIONS / took:.0f} a second")


if __name__ == "__main__":
    with serving("--web-only") as server:
        join(server)
        main()
