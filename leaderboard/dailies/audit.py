"""Holding each solution's verdict to its line."""

from collections.abc import Iterator

from solitaire.engine import RuleError

from .models import Solution
from .verification import winning_log


def faults() -> Iterator[str]:
    judged = Solution.objects.exclude(status=Solution.Status.PENDING)
    for solution in judged.select_related("daily__deal").iterator():
        if _wins(solution) != (solution.status == Solution.Status.ACCEPTED):
            yield f"Solution {solution.id} should not be {solution.status}"


def _wins(solution: Solution) -> bool:
    try:
        winning_log(solution, solution.daily.opening)
    except RuleError:
        return False
    return True
