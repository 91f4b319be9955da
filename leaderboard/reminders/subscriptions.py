"""Subscribing a browser to pushes, and testing it."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.api.problems import Invalid, NotFound
from solitaire.jobs.registry import nudge
from solitaire.outgoing.addresses import BadAddress, checked

from .daily import next_reminder
from .models import Kind, PushSubscription
from .pushes import TO_PUSH

MOST_SUBSCRIPTIONS = 10  # for each player
TEST_FRESH_FOR = timedelta(minutes=5)


def require_push() -> None:
    if not settings.PUSH:
        raise NotFound(gettext("This site sends no notifications"))


def find_subscription(id: str, player: Player) -> PushSubscription:
    if subscription := player.push_subscriptions.filter(pk=id).first():
        return subscription
    raise NotFound(gettext("You have no push subscription with that id"))


def subscribe(
    player: Player, endpoint: str, keys: dict[str, str], **terms: Any
) -> PushSubscription:
    """An endpoint that is known gets the new terms. The oldest gives way to one too many."""
    require_push()
    terms |= {"host": _host_of(endpoint), **keys}
    with transaction.atomic():
        players.lock(player)  # for the limit
        PushSubscription.objects.filter(endpoint=endpoint).exclude(player=player).delete()
        subscription, _ = PushSubscription.objects.update_or_create(
            endpoint=endpoint, defaults={"player": player, **terms}
        )
        subscription.remind_at = next_reminder(subscription)
        subscription.save(update_fields=["remind_at"])
        others = player.push_subscriptions.exclude(pk=subscription.pk).order_by("-created_at")
        for extra in others[MOST_SUBSCRIPTIONS - 1 :]:
            extra.delete()
    return subscription


def send_test(subscription: PushSubscription) -> None:
    require_push()
    subscription.pushes.filter(kind=Kind.TEST).delete()
    subscription.pushes.create(kind=Kind.TEST, expires_at=timezone.now() + TEST_FRESH_FOR)
    nudge(TO_PUSH)


def _host_of(endpoint: str) -> str:
    try:
        host = checked(endpoint).host
    except BadAddress as error:
        raise Invalid.of_field("endpoint", str(error)) from None
    if ":" in host or len(host) > 255:  # VAPID cannot be signed for an IPv6 address
        raise Invalid.of_field("endpoint", gettext("Give the push service by its name."))
    return host
