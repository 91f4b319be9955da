"""The secret deals that wait for a contest, and which of them suits one best."""

from collections.abc import Iterable

from django.db.models import QuerySet

from solitaire.solver.deals.grades import Grade

from .models import Deal

MOST = 12  # deals of one game that are kept for a daily of their grade


def reserved() -> QuerySet[Deal]:
    return Deal.objects.filter(use=Deal.Use.RESERVE).defer("line", "layout").order_by("pk")


def played_here(variant_ids: Iterable[str]) -> set[str]:
    """Those that have had a casual game or a contest on this site, and so deserve a reserve."""
    used = Deal.objects.filter(use__in=[Deal.Use.POOL, Deal.Use.CONTEST], variant__in=variant_ids)
    return set(used.values_list("variant", flat=True).distinct())


def suitable(deals: Iterable[Deal], daily: Grade | None, *, settle: bool) -> list[Deal]:
    """Those that fit a daily of this grade, or with no grade any other contest.

    With `settle`, the rest that it could have follow them, the nearest first.
    """
    ranked = sorted((d for d in deals if d.seed or not daily), key=lambda d: _misfit(d, daily))
    return [deal for deal in ranked if settle or not _misfit(deal, daily)]


def take(deals: Iterable[Deal]) -> Deal | None:
    """The first of them that no other contest has taken. Call it in a transaction."""
    free = Deal.objects.filter(use=Deal.Use.RESERVE).select_for_update(skip_locked=True)
    for each in deals:
        if deal := free.filter(pk=each.pk).first():
            deal.use = Deal.Use.CONTEST
            deal.save(update_fields=["use"])
            return deal
    return None


def trim(variant_id: str) -> None:
    """Give the casual games the graded deals that have piled up, the least useful first."""
    graded = reserved().filter(variant=variant_id).exclude(difficulty="").order_by("-fair", "-pk")
    surplus = list(graded.values_list("pk", flat=True)[MOST:])
    reserved().filter(pk__in=surplus).update(use=Deal.Use.POOL)


def _misfit(deal: Deal, daily: Grade | None) -> int:
    if daily is None:
        return deal.fair  # those were found for dailies
    if deal.grade is None:
        return 0  # nothing is known against it
    return deal.grade.gap(daily) + (0 if deal.fair else len(Grade))
