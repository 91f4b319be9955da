"""A race, from its lobby to the moment that its cards are shown."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.deals.models import Deal
from leaderboard.contests.attempts import contest_game, division_of
from leaderboard.contests.deal_supply import build_if_lacking, take_deal
from leaderboard.contests.jobs import mine
from leaderboard.contests.kinds import kind_of
from leaderboard.contests.models import Attempt
from solitaire.accounts.models import Player
from solitaire.api.problems import Closed, Forbidden, NotFound, TooFewPlayers
from solitaire.api.values import new_id
from solitaire.engine import Variant
from solitaire.live.feeds import announce

from .models import Race

FEED = "races"
FEWEST, MOST = 2, 50
COUNTDOWN = timedelta(seconds=3)
ABANDONED = timedelta(hours=1)  # with nobody joining
GONE = gettext_lazy("There is no such race. A lobby expires an hour after the last player joined.")
UNABLE = Q(player__is_banned=True) | Q(player__deleted_at__isnull=False)  # of a seat


def find_race(code: str) -> Race:
    """The race as it stands. Looking moves it on, so that it starts on time without a job."""
    race = Race.objects.filter(code=code).select_related("host", "rematch__host", "deal").first()
    if race is None:
        raise NotFound(GONE)
    if _is_due(race):
        show_cards(race)
        return find_race(code)
    return race


def races_of(player: Player) -> QuerySet[Race]:
    return Race.objects.filter(attempts__player=player)


def public_lobbies() -> QuerySet[Race]:
    return Race.objects.filter(public=True, started=False)


@transaction.atomic
def create_race(host: Player, variant: Variant, seconds: int, public: bool = False) -> Race:
    code = new_id()
    terms = {"variant": variant.id, "seconds": seconds, "public": public}
    race = Race.objects.create(path=f"races/{code}", code=code, host=host, **terms)
    race.attempts.create(player=host, division=division_of(host))
    mine.nudge()  # a deal can be found while the lobby fills
    return race


def join_race(race: Race, player: Player) -> None:
    with changing(race) as race:
        if race.seats(player):
            return
        if race.started:
            raise Closed(_("This race has started. You can still watch it."))
        if race.removed.contains(player):
            raise Forbidden(_("The host has removed you from this race. You can still watch it."))
        seated = race.attempts.count()
        if seated >= MOST:
            words = ngettext(
                "This race is full: it has %(count)s player",
                "This race is full: it has %(count)s players",
                MOST,
            )
            raise Closed(words % {"count": MOST})
        race.attempts.create(player=player, division=division_of(player))
        race.joined_at = timezone.now()
        if seated < FEWEST:  # until now the host had nothing to be here for
            race.host_seen_at = race.joined_at


def leave_race(race: Race, player: Player) -> None:
    with changing(race) as race:
        if race.deal_id:
            raise Closed(_("This race has started. To leave it, resign your game."))
        _unseat(race, player.pk)


def remove_player(race: Race, player: Player, *, by: Player) -> None:
    """They cannot join again, unless the lobby was theirs and they were only away."""
    with changing(race) as race:
        _require_host(race, by, _("Only the host can remove a player"))
        if race.deal_id:
            raise Closed(_("This race has started, so its players stay"))
        if not race.seats(player):
            raise NotFound(_("That player is not in this lobby"))
        if player.pk not in (by.pk, race.away_host_id):
            race.removed.add(player)
        _unseat(race, player.pk)


def hand_seats_over(guest: Player, player: Player) -> None:
    """A guest has signed in as this player, who takes their place wherever no cards are out."""
    for lobby in races_of(guest).filter(due_at=None).order_by("pk"):
        with suppress(NotFound), changing(lobby) as race:
            if race.due_at is None:
                _change_places(race, guest, player)


def start_race(race: Race, player: Player) -> None:
    if race.deal_id is None:
        build_if_lacking(race.variant)
    with changing(race) as race:
        _require_host(race, player, _("Only the host can start the race"))
        if race.deal_id is None:
            _unseat_the_unable(race)
        if race.attempts.count() < FEWEST:
            words = ngettext(
                "A race needs %(count)s player. Share its link.",
                "A race needs %(count)s players. Share its link.",
                FEWEST,
            )
            raise TooFewPlayers(words % {"count": FEWEST})
        race.started, race.joined_at = True, timezone.now()  # it may wait as long again for a deal
        if race.deal_id is None:
            take_deal(race)
            mine.nudge()


def begin_countdown(race: Race) -> None:
    """It has been given a deal, and is locked. If its players have left, the deal goes back."""
    assert race.deal is not None
    if race.started and race.attempts.exclude(UNABLE).count() >= FEWEST:
        race.starts_at = timezone.now() + COUNTDOWN
    else:
        Deal.objects.filter(pk=race.deal.pk).update(use=Deal.Use.RESERVE)
        race.deal = None
        _reopen(race)
    race.save()


def show_cards(race: Race) -> None:
    """Start everyone's game, if the countdown has run out."""
    with changing(race) as race:
        if _is_due(race):
            # With a `due_at`, it becomes final as soon as everyone has finished.
            # From now, not from the planned moment: a server that was down costs nobody time.
            race.starts_at = race.due_at = timezone.now()
            for attempt in race.attempts.select_related("player"):
                attempt.game = contest_game(race, attempt.player, **kind_of(race).terms(race))
                attempt.save(update_fields=["game"])


def neglected_lobbies() -> QuerySet[Race]:
    """Those that have waited too long to be dealt, or seat a player who can no longer come."""
    empty_seat = Exists(Attempt.objects.filter(UNABLE, contest=OuterRef("pk")))
    return _undealt().filter(empty_seat | _abandoned())


def tend(lobby: Race) -> None:
    with suppress(NotFound), changing(lobby) as race:  # its last player may just have left
        if race.deal_id is None:
            _unseat_the_unable(race)
        _undealt().filter(_abandoned(), pk=race.pk).delete()


def race_changed(race: Race) -> None:
    Race.objects.filter(pk=race.pk).update(version=F("version") + 1)
    announce(FEED, race.code)


@contextmanager
def changing(race: Race) -> Iterator[Race]:
    """The race afresh and locked. It is saved afterwards, and its watchers are told.

    So are those of the race that it is the rematch of, who are shown how it stands.
    """
    with transaction.atomic():
        locked = kind_of(race).lock(race.pk)
        if locked is None:
            raise NotFound(GONE)
        earlier = list(Race.objects.filter(rematch=race.pk))
        yield locked
        if Race.objects.filter(pk=race.pk).exists():
            locked.save()
        for changed in (*earlier, locked):
            race_changed(changed)


def _is_due(race: Race) -> bool:
    return race.due_at is None and race.starts_at is not None and race.starts_at <= timezone.now()


def _undealt() -> QuerySet[Race]:
    return Race.objects.filter(finalised_at=None, due_at=None, deal=None)


def _abandoned() -> Q:
    return Q(joined_at__lt=timezone.now() - ABANDONED)


def _require_host(race: Race, player: Player, refusal: str) -> None:
    if race.away_host_id == player.pk:
        race.make_host(player.pk)
    if race.host_id != player.pk:
        raise Forbidden(refusal)
    race.host_seen_at = timezone.now()


def _change_places(race: Race, guest: Player, player: Player) -> None:
    if not race.removed.contains(player):
        if guest.pk in (race.host_id, race.away_host_id):
            race.make_host(player.pk)
        if not race.seats(player):
            race.attempts.filter(player=guest).update(player=player, division=division_of(player))
    if race.away_host_id == guest.pk:
        race.away_host = None
    if race.deal_id is None:
        _unseat(race, guest.pk)


def _unseat_the_unable(race: Race) -> None:
    for player_id in race.attempts.filter(UNABLE).values_list("player", flat=True):
        _unseat(race, player_id)


def _unseat(race: Race, player_id: int) -> None:
    """A host's role goes to the next who joined, round the table. The last closes the lobby."""
    seats = list(race.attempts.order_by("pk").values_list("player", flat=True))
    if player_id not in seats:
        return
    if race.away_host_id == player_id:
        race.away_host = None
    if race.host_id == player_id:
        race.make_host(seats[(seats.index(player_id) + 1) % len(seats)])
    race.attempts.filter(player=player_id).delete()
    if race.started and len(seats) - 1 < FEWEST:
        _reopen(race)
    Race.objects.filter(pk=race.pk, attempts=None).delete()


def _reopen(race: Race) -> None:
    race.started, race.host_seen_at = False, timezone.now()
