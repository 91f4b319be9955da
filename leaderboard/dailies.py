"""The day's deals: finding them, and starting games on them."""

from datetime import date, timedelta
from hashlib import sha256

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game
from games.playing import current
from solitaire.accounts.models import Player
from solitaire.api.problems import AttemptRequired, Closed, NotFound, Unavailable
from solitaire.engine import VARIANTS

from .entering import contest_game, division_of
from .models import Board, Daily

DAYS_AHEAD = 7


def today() -> date:
    return timezone.now().date()


def parse_day(text: str) -> date:
    """The day in an address. Days to come are as unknown as days that never were."""
    try:
        day = today() if text == "today" else date.fromisoformat(text)
    except ValueError:
        raise NotFound("Write the day as YYYY-MM-DD, or as today") from None
    if day > today():
        raise NotFound("That day has not begun")
    return day


def dailies_of(day: date) -> list[Daily]:
    """In the order of the variant table, which has the five first."""
    found = {daily.variant: daily for daily in _dailies().filter(day=day)}
    if day == today() and set(settings.DAILY_VARIANTS) - found.keys():
        schedule_dailies()
        found = {daily.variant: daily for daily in _dailies().filter(day=day)}
    return [found[variant] for variant in VARIANTS if variant in found]


def find_daily(day: date, variant: str) -> Daily:
    for daily in dailies_of(day):
        if daily.variant == variant:
            return daily
    raise NotFound(f"There is no daily {variant} on {day}")


def schedule_dailies() -> None:
    """Make sure that today and the week ahead have their rows, for the miner to give deals to."""
    first = today()
    days = [first + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1)]
    known = set(Daily.objects.filter(day__gte=first).values_list("day", "variant"))
    for day in days:
        for variant in settings.DAILY_VARIANTS:
            if (day, variant) not in known:
                _schedule(day, variant)


def drop_unwanted_dailies() -> None:
    """Those that nobody can have played: past days with no deal, and coming days of a variant
    that the host has taken off the list."""
    past = Daily.objects.filter(finalised_at=None, deal=None, day__lt=today())
    dropped = Daily.objects.filter(day__gt=today()).exclude(variant__in=settings.DAILY_VARIANTS)
    if unwanted := [*past.values_list("pk", flat=True), *dropped.values_list("pk", flat=True)]:
        Daily.objects.filter(pk__in=unwanted).delete()


def commitment(daily: Daily) -> str | None:
    if daily.deal is None:
        return None
    return sha256(f"{daily.variant}:{daily.deal.seed}".encode()).hexdigest()


def start_attempt(daily: Daily, player: Player) -> tuple[Game, bool]:
    """The player's one attempt, and whether it is new."""
    if game := attempt_game(daily, player):
        return game, False
    require_open(daily)
    try:
        with transaction.atomic():
            game = contest_game(daily, player, Game.Kind.ATTEMPT, deadline=daily.final_at)
            daily.attempts.create(player=player, game=game, division=division_of(player))
    except IntegrityError:  # they asked twice at once
        return start_attempt(daily, player)
    return game, True


def start_practice(daily: Daily, player: Player) -> Game:
    require_deal(daily)
    if not daily.is_final:
        require_attempt_over(daily, player)
    with transaction.atomic():
        if daily.status == "closed":
            # Or it could become final just now, and miss this game when it lifts the seals.
            daily = Daily.objects.select_for_update(no_key=True).get(pk=daily.pk)
        return contest_game(daily, player, Game.Kind.PRACTICE)


def attempt_game(daily: Daily, player: Player) -> Game | None:
    attempt = daily.attempts.filter(player=player).select_related("game").first()
    return attempt.game if attempt else None


def require_deal(daily: Daily) -> None:
    if daily.deal is None:
        raise Unavailable("The solver is still looking for a winnable deal", retry_after=5)


def require_open(daily: Daily) -> None:
    if daily.status in ("closed", "final"):
        raise Closed(f"The daily of {daily.day} closed at midnight, UTC")
    require_deal(daily)


def require_attempt_over(daily: Daily, player: Player) -> None:
    game = attempt_game(daily, player)
    if game is None or not current(game).play.ending:
        raise AttemptRequired("Finish or resign your one attempt at this daily first")


def _dailies() -> QuerySet[Daily]:
    return Daily.objects.select_related("deal")


def _schedule(day: date, variant: str) -> None:
    daily = Daily(path=f"dailies/{day}/{variant}", day=day, variant=variant)
    daily.due_at = daily.final_at
    try:
        with transaction.atomic():
            daily.save()
            Board.objects.bulk_create(Board(daily=daily, name=name) for name in Board.Name)
    except IntegrityError:
        pass  # another process has just made it
