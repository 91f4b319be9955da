"""Sending the pushes that are due, if they are still true."""

from datetime import timedelta
from functools import partial
from typing import TypedDict

from django.db.models import Q, QuerySet
from django.utils import timezone, translation

from leaderboard.contests.models import Attempt
from leaderboard.dailies.midnights import today
from leaderboard.dailies.models import Daily
from solitaire.accounts.socket_identity import still_valid
from solitaire.api.languages import accepted
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge
from solitaire.outgoing.calls import Calls, retry_delay
from solitaire.outgoing.http_post import Outcome
from solitaire.site.current import current_site

from . import web_push
from .inbox import current_items, readable
from .models import InboxItem, Kind, Push, PushSubscription
from .wording import words_of

GONE = (404, 410)
DROPPED_AFTER = timedelta(days=30)  # of nothing but failures


class Message(TypedDict):
    """What the service worker is given."""

    kind: str
    title: str
    body: str
    path: str
    language: str


def _due() -> QuerySet[Push]:
    now = timezone.now()
    return Push.objects.filter(due_at__lte=now, expires_at__gt=now)


TO_PUSH = Backlog("push", _due, lease=120, leased_by="subscription_id")


def start_pushes() -> None:
    """Those that have waited longest go first, but tests and failing subscriptions go last."""
    # Anyone can have tests sent to a slow server of their own.
    may_be_slow = Q(kind=Kind.TEST) | Q(subscription__failing_since__isnull=False)
    oldest = _calls.oldest_of_each(TO_PUSH.due()).alias(may_be_slow=may_be_slow)
    in_order = oldest.select_related("subscription__player").order_by("may_be_slow", "due_at")
    TO_PUSH.each(in_order[: _calls.room], _start)


def _start(push: Push) -> None:
    subscription = push.subscription
    if not still_valid([subscription.credential]):  # its session ran out, or its token is revoked
        subscription.delete()
    elif item := _item_of(push):
        seconds = max(0, int((push.expires_at - timezone.now()).total_seconds()))
        message = _message(item, subscription.player.language or accepted(subscription.language))
        call = partial(web_push.send, subscription, message, seconds, web_push.private_key())
        may_be_slow = push.kind == Kind.TEST or subscription.failing_since is not None
        _calls.start(push, call, may_be_slow=may_be_slow)
        return
    else:
        Push.objects.filter(pk=push.pk).delete()
    nudge(TO_PUSH)  # its place is free for another


def _item_of(push: Push) -> InboxItem | None:
    """What it tells of, unless that is no longer news. The first two kinds are in no inbox."""
    if push.kind == Kind.TEST:
        return InboxItem(kind=push.kind, path="/inbox/notifications")
    if push.kind not in push.subscription.kinds:
        return None
    if push.kind == Kind.DAILY:
        is_due = _has_a_daily_to_play(push.subscription.player_id)
        return InboxItem(kind=push.kind, path="/dailies/today") if is_due else None
    return readable(current_items().filter(pk=push.item_id or 0, is_read=False)).first()


def _has_a_daily_to_play(player: int) -> bool:
    dealt = Daily.objects.filter(day=today(), deal__isnull=False)
    return dealt.exists() and not Attempt.objects.filter(contest__in=dealt, player=player).exists()


def _message(item: InboxItem, language: str) -> Message:
    with translation.override(language):
        body = words_of(item)
    title = current_site().name
    return {
        "kind": item.kind,
        "title": title,
        "body": body,
        "path": item.path,
        "language": language,
    }


def _record(push: Push, outcome: Outcome) -> None:
    """It changes the push before its subscription, as signing out does."""
    now, subscription = timezone.now(), push.subscription
    row = Push.objects.filter(pk=push.pk)
    its_subscription = PushSubscription.objects.filter(pk=subscription.pk)
    failing_since = (subscription.failing_since or now) if outcome.error else None
    if outcome.answer in GONE or now - (failing_since or now) >= DROPPED_AFTER:
        its_subscription.delete()
        return
    if outcome.error and (delay := retry_delay(push.tries)):
        row.update(tries=push.tries + 1, due_at=now + max(delay, timedelta(seconds=outcome.rest)))
    else:
        row.delete()
    its_subscription.update(failing_since=failing_since, error=outcome.error)


_calls = Calls(TO_PUSH, _record)
