from django.utils import timezone

from solitaire.jobs.registry import job

from .models import Visit
from .visits import KEPT_AFTER_FINAL


@job(every=600)
def forget_visits() -> None:
    Visit.objects.filter(contest__finalised_at__lte=timezone.now() - KEPT_AFTER_FINAL).delete()
