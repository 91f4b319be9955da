from celery import shared_task

from . import searches


@shared_task
def run_searches() -> None:
    searches.run_searches()
