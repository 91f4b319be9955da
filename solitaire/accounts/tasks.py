from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from .notices import forget_old_notices


@shared_task
def tidy() -> None:
    forget_old_notices()
    SessionStore.clear_expired()
