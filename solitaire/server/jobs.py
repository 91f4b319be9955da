from solitaire.jobs import leases
from solitaire.jobs.registry import job
from solitaire.site.models import local_date

from . import daily_backups

TRIED_EVERY = 3600  # seconds, so that one which fails is not made over and over


@job(every=60)
def back_up_daily() -> None:
    today = local_date()
    is_due = daily_backups.are_on() and not daily_backups.file_of(today).exists()
    if is_due and leases.take("daily backup", TRIED_EVERY):
        daily_backups.back_up(today)
