from django.db.models import F

from solitaire.jobs.backlogs import stopping
from solitaire.jobs.registry import job

from .updates import BATCH, TO_RATE, rate


@job(TO_RATE)
def rate_bouts() -> None:
    new_first = F("number").asc(nulls_first=True), "ended_at"
    while not stopping.is_set() and (batch := list(TO_RATE.due().order_by(*new_first)[:BATCH])):
        TO_RATE.together(batch, rate)
