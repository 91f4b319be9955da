"""Writing an event's deliveries, once, for everyone who asked for it and may hear of it."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet, Value
from django.db.models.functions import Concat

from leaderboard.boards.kinds import TO_RANK
from leaderboard.contests.attempts import unjudged
from leaderboard.contests.models import Attempt
from leaderboard.dailies.midnights import today
from leaderboard.dailies.models import Daily
from leaderboard.tournaments.access import insiders_of, with_status
from leaderboard.tournaments.models import Tournament
from solitaire.jobs.backlogs import Backlog
from solitaire.jobs.registry import nudge

from .deliveries import REMEMBERED_FOR, TO_DELIVER
from .models import Announcement, Delivery, Topic, Webhook


def _untold(topic: Topic) -> QuerySet[Daily]:
    told = Announcement.objects.filter(topic=topic, subject=OuterRef("path"))
    return Daily.objects.filter(~Exists(told), day__gt=today() - REMEMBERED_FOR)


def _opened() -> QuerySet[Daily]:
    return _untold(Topic.DAILY_OPENED).filter(day=today(), deal__isnull=False)


def _decided() -> QuerySet[Daily]:
    """A daily becomes final without waiting for a dead letter, which may be the winner's."""
    return _untold(Topic.DAILY_FINAL).filter(
        ~Exists(unjudged(Attempt.objects.filter(contest=OuterRef("pk")))),
        ~Exists(TO_RANK.rows().filter(contest=OuterRef("pk"))),
        finalised_at__isnull=False,
    )


def _started() -> QuerySet[Tournament]:
    path = Concat(Value("tournaments/"), OuterRef("pk"))
    told = Announcement.objects.filter(topic=Topic.TOURNAMENT_STARTED, subject=path)
    return with_status(Tournament.objects.filter(~Exists(told)), "running")


# No one transaction causes these.
OPENED, STARTED = Backlog("daily's opening", _opened), Backlog("tournament's start", _started)
DECIDED = Backlog("daily's result", _decided)


def announce_daily(topic: Topic, daily: Daily) -> None:
    wanting = _listening(topic).values_list("pk", "variants")
    _announce(topic, daily.path, (pk for pk, only in wanting if daily.variant in only or not only))


def announce_tournament(topic: Topic, tournament: Tournament) -> None:
    audience = _listening(topic).filter(player__in=insiders_of(tournament))
    if tournament.entry == Tournament.Entry.PUBLIC and not tournament.organiser.is_banned:
        audience |= _listening(topic).filter(public_tournaments=True)
    _announce(topic, tournament.path, audience.values_list("pk", flat=True))


def _listening(topic: Topic) -> QuerySet[Webhook]:
    """SQLite cannot look inside a JSON list, so this looks at its text."""
    live = Webhook.objects.filter(active=True, player__is_banned=False)
    return live.filter(events__icontains=topic.value)


@transaction.atomic
def _announce(topic: Topic, subject: str, webhook_ids: Iterable[str]) -> None:
    _, is_news = Announcement.objects.get_or_create(topic=topic, subject=subject)
    rows = (Delivery(webhook_id=id, topic=topic, subject=subject) for id in webhook_ids)
    if is_news and Delivery.objects.bulk_create(rows, batch_size=500):
        nudge(TO_DELIVER)
