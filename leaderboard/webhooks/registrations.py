"""A player's webhooks: adding, changing and testing them."""

from itertools import chain, count
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from solitaire.accounts.models import Player
from solitaire.api.languages import active_language
from solitaire.api.problems import Closed, Forbidden, Invalid, NotFound
from solitaire.jobs.registry import nudge
from solitaire.outgoing.addresses import BadAddress, checked

from .chat_formats import usual_format
from .deliveries import TO_DELIVER, switch_off
from .models import Delivery, Topic, Webhook

MOST_WEBHOOKS = 10  # for each player


def require_webhooks() -> None:
    if not settings.WEBHOOKS:
        raise NotFound(_("This site sends no webhooks"))


def find_webhook(id: str, player: Player) -> Webhook:
    if webhook := player.webhooks.filter(pk=id).first():
        return webhook
    raise NotFound(_("You have no webhook with that id"))


def register(
    player: Player, url: str, format: str | None = None, label: str = "", **terms: Any
) -> Webhook:
    require_webhooks()
    if player.is_guest:
        raise Forbidden(_("Register first, so that you cannot lose control of your webhook"))
    try:
        address = checked(url)
    except BadAddress as error:
        raise Invalid.of_field("url", str(error)) from None
    with transaction.atomic():
        if not Player.objects.select_for_update(no_key=True).get(pk=player.pk).is_active:
            raise Forbidden(_("This account has just been closed"))
        if player.webhooks.count() >= MOST_WEBHOOKS:
            words = ngettext(
                "You may have %(count)s webhook. Delete one first.",
                "You may have %(count)s webhooks. Delete one first.",
                MOST_WEBHOOKS,
            )
            raise Invalid(words % {"count": MOST_WEBHOOKS})
        return player.webhooks.create(
            url=url,
            language=active_language(),
            format=format or usual_format(address.host),
            label=label or _unused_label(player, address.host[:50]),
            **terms,
        )


def _unused_label(player: Player, host: str) -> str:
    taken = set(player.webhooks.values_list("label", flat=True))
    labels = chain([host], (f"{host} ({number})" for number in count(2)))
    return next(label for label in labels if label not in taken)


@transaction.atomic
def change(webhook: Webhook, **terms: Any) -> None:
    if terms.get("active"):
        terms["failing_since"] = None
    Webhook.objects.filter(pk=webhook.pk).update(**terms)
    vars(webhook).update(terms)
    if not webhook.active:
        switch_off(webhook)


def ping(webhook: Webhook) -> Delivery:
    require_webhooks()
    if not webhook.active:
        raise Closed(_("This webhook is switched off. Switch it on first."))
    delivery = webhook.deliveries.create(topic=Topic.PING)
    nudge(TO_DELIVER)
    return delivery
