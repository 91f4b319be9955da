from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.db import models, transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from oauth2_provider.models import Grant

from solitaire.jobs.registry import job

from . import job_notifications, known_devices, tickets
from .models import NameClaim, Notice, Place, Player, Ticket, Token
from .outgoing_mail import TO_SEND, forget_old_letters, send

GUESTS_KEPT_FOR = timedelta(days=7)
GUESTS_A_BATCH = 2_000


# With a period of its own, so that a slow mail server does not hold up the sweep.
@job(TO_SEND, every=15)
def send_letters() -> None:
    TO_SEND.each(TO_SEND.due().order_by("pk"), send)


@job(every=600)
def tidy() -> None:
    now = timezone.now()
    forget_old_letters()
    Notice.objects.filter(created_at__lt=now - job_notifications.KEPT_FOR).delete()
    Place.objects.filter(seen_at__lt=now - known_devices.KEPT_FOR).delete()
    Ticket.objects.filter(created_at__lte=now - tickets.GOOD_FOR).delete()
    NameClaim.objects.filter(until__lte=now).delete()
    Grant.objects.filter(expires__lt=now).delete()
    SessionStore.clear_expired()
    forget_idle_guests()


@transaction.atomic
def forget_idle_guests() -> None:
    """Those who have not been seen for a week, and left nothing: no game, no seat, no search."""
    long_ago = timezone.now() - GUESTS_KEPT_FOR
    lately = Q(used_at__gte=long_ago) | Q(created_at__gte=long_ago)
    idle = Player.objects.filter(
        ~Exists(Token.objects.filter(lately, player=OuterRef("pk"))),
        registered_at=None,
        created_at__lt=long_ago,
    ).exclude(last_login__gte=long_ago)
    for link in Player._meta.get_fields(include_hidden=True):
        if isinstance(link, models.ManyToOneRel) and link.on_delete is models.PROTECT:
            theirs = link.related_model._base_manager.filter(**{link.field.name: OuterRef("pk")})
            idle = idle.filter(~Exists(theirs))
    batch = idle.select_for_update(skip_locked=True).values_list("pk", flat=True)[:GUESTS_A_BATCH]
    Player.objects.filter(pk__in=list(batch)).delete()
