"""The inbox, and the choice of what is pushed to this browser."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from leaderboard.reminders.inbox import KEPT_FOR, inbox_of
from leaderboard.reminders.models import CHOSEN_KINDS
from leaderboard.reminders.serializers import USUAL_HOUR
from leaderboard.reminders.subscriptions import require_push
from leaderboard.reminders.web_push import public_key
from leaderboard.reminders.wording import words_of
from solitaire.accounts.authentication import signed_in
from solitaire.web.shell.pages import page, paged

ROWS = 30


@page
def inbox(request: HttpRequest) -> HttpResponse:
    """Its script marks the items as read, since a browser may fetch a page that nobody sees."""
    pages = paged(request, inbox_of(signed_in(request)), ROWS)
    context = {
        "pages": pages,
        "items": [(item, words_of(item)) for item in pages],
        "newest_unread": max((item.pk for item in pages if not item.is_read), default=None),
        "days": KEPT_FOR.days,
        "sends_pushes": settings.PUSH,
    }
    return render(request, "reminders/inbox.html", context)


@page
def notifications(request: HttpRequest) -> HttpResponse:
    require_push()
    theirs = signed_in(request).push_subscriptions.order_by("-created_at")
    here = next((each for each in theirs if each.credential == request.session.session_key), None)
    context = {
        "subscription": here,
        "elsewhere": [each for each in theirs if each != here],
        "kinds": CHOSEN_KINDS,
        "hours": range(24),
        "chosen_hour": here.hour if here else USUAL_HOUR,
        "public_key": public_key(),
    }
    return render(request, "reminders/notifications.html", context)
