"""A race, from its lobby to the moment that its cards are shown."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from leaderboard.contests.attempts import contest_game, division_of
from leaderboard.contests.jobs import mine
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.supply import take_deal
from solitaire.accounts.models import Player
from solitaire.api.problems import Closed, Forbidden, NotFound, NotOver, TooFewPlayers
from solitaire.api.values import new_id
from solitaire.engine import VARIANTS, Variant
from solitaire.live.feeds import announce

from .models import Race

FEED = "races"
FEWEST, MOST = 2, 50
COUNTDOWN = timedelta(seconds=3)
HOST_AWAY = timedelta(minutes=2)  # after which another player becomes the host
ABANDONED = timedelta(hours=1)  # with nobody joining
GONE = "There is no such race. A lobby expires an hour after the last player joined."


def find_race(code: str) -> Race:
    """The race as it stands. Looking moves it on, so that it starts on time without a job."""
    race = Race.objects.filter(code=code).select_related("host", "rematch", "deal").first()
    if race is None:
        raise NotFound(GONE)
    if _is_due(race):
        show_cards(race)
        return find_race(code)
    return race


@transaction.atomic
def create_race(host: Player, variant: Variant, seconds: int) -> Race:
    code = new_id()
    race = Race.objects.create(
        path=f"races/{code}", code=code, variant=variant.id, host=host, seconds=seconds
    )
    race.attempts.create(player=host, division=division_of(host))
    mine.nudge()  # a deal can be found while the lobby fills
    return race


def join_race(race: Race, player: Player) -> None:
    with _changing(race) as race:
        if race.attempts.filter(player=player).exists():
            return
        if race.started:
            raise Closed("This race has started. You can still watch it.")
        if race.attempts.count() >= MOST:
            raise Closed(f"This race is full: it has {MOST} players")
        race.attempts.create(player=player, division=division_of(player))
        race.joined_at = timezone.now()


def leave_race(race: Race, player: Player) -> None:
    with _changing(race) as race:
        if race.deal_id:
            raise Closed("This race has started. To leave it, resign your game.")
        if race.host_id == player.pk:
            _pass_host_on(race)
        race.attempts.filter(player=player).delete()
        Race.objects.filter(pk=race.pk, attempts=None).delete()


def start_race(race: Race, player: Player) -> None:
    with _changing(race) as race:
        if race.host_id != player.pk:
            raise Forbidden("Only the host can start the race")
        if race.attempts.count() < FEWEST:
            raise TooFewPlayers(f"A race needs {FEWEST} players. Share its link.")
        race.started, race.joined_at = True, timezone.now()  # it may wait as long again for a deal
        if race.deal_id is None:
            take_deal(race)
            mine.nudge()


def rematch(race: Race, player: Player) -> Race:
    """The first to ask opens the next lobby, and the others join it."""
    with _changing(race) as race:
        if not race.attempts.filter(player=player).exists():
            raise Forbidden("Only this race's players can call a rematch")
        if not race.is_final:
            raise NotOver("This race is still going on")
        race.rematch = race.rematch or create_race(player, VARIANTS[race.variant], race.seconds)
        join_race(race.rematch, player)
        return race.rematch


def show_cards(race: Race) -> None:
    """Start everyone's game, if the countdown has run out."""
    with _changing(race) as race:
        if _is_due(race):
            # With a `due_at`, it becomes final as soon as everyone has finished.
            # From now, not from the planned moment: a server that was down costs nobody time.
            race.starts_at = race.due_at = timezone.now()
            for attempt in race.attempts.select_related("player"):
                attempt.game = contest_game(race, attempt.player, **kind_of(race).terms(race))
                attempt.save(update_fields=["game"])


def neglected_lobbies() -> QuerySet[Race]:
    """Those whose host has gone, and those that have waited too long to be dealt."""
    now = timezone.now()
    hostless = Q(started=False, host_seen_at__lt=now - HOST_AWAY)
    lobbies = Race.objects.filter(finalised_at=None, due_at=None, deal=None)
    return lobbies.filter(hostless | Q(joined_at__lt=now - ABANDONED))


def tend(lobby: Race) -> None:
    now = timezone.now()
    with suppress(NotFound), _changing(lobby) as race:  # its last player may just have left
        if not race.started and race.host_seen_at < now - HOST_AWAY:
            _pass_host_on(race)
        neglected_lobbies().filter(pk=race.pk, joined_at__lt=now - ABANDONED).delete()


def hosts_are_here(codes: Collection[str]) -> None:
    now = timezone.now()
    lobbies = Race.objects.filter(code__in=codes, started=False)
    lobbies.filter(host_seen_at__lt=now - HOST_AWAY / 8).update(host_seen_at=now)


def race_changed(race: Race) -> None:
    Race.objects.filter(pk=race.pk).update(version=F("version") + 1)
    announce(FEED, race.code)


@contextmanager
def _changing(race: Race) -> Iterator[Race]:
    """The race afresh and locked. It is saved afterwards, and its watchers are told."""
    with transaction.atomic():
        locked = kind_of(race).lock(race.pk)
        if locked is None:
            raise NotFound(GONE)
        yield locked
        if Race.objects.filter(pk=race.pk).exists():
            locked.save()
        race_changed(locked)


def _is_due(race: Race) -> bool:
    return race.due_at is None and race.starts_at is not None and race.starts_at <= timezone.now()


def _pass_host_on(race: Race) -> None:
    """To the next who joined, round the table."""
    seats = list(race.attempts.order_by("pk").values_list("player", flat=True))
    race.host_id = seats[(seats.index(race.host_id) + 1) % len(seats)]
    race.host_seen_at = timezone.now()
