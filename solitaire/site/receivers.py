from typing import Any

from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from .current import forget_site
from .models import Page, Site


@receiver([post_save, post_delete], sender=Site)
@receiver([post_save, post_delete], sender=Page)
def show_the_change(**kwargs: Any) -> None:
    forget_site()
