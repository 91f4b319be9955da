from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models import Q
from django.dispatch import receiver
from django.http import HttpRequest

from leaderboard.clubs.models import Club
from leaderboard.clubs.signals import members_changed
from leaderboard.contests.kinds import find_contest
from leaderboard.contests.models import Attempt
from leaderboard.contests.signals import attempt_ruled
from leaderboard.duels.models import Duel
from leaderboard.duels.signals import duel_decided, player_challenged
from leaderboard.friends.signals import player_blocked
from leaderboard.series.models import Series
from leaderboard.series.signals import series_paused
from leaderboard.tournaments.models import Entrant, Tournament
from leaderboard.tournaments.signals import entrant_ruled
from solitaire.accounts.models import Player
from solitaire.accounts.signals import password_changed, player_changed, session_moved

from .models import InboxItem, Kind, PushSubscription
from .notifying import tell
from .wording import Result


@receiver(player_challenged)
def tell_of_a_challenge(player: Player, duel: Duel, other: Player, **kwargs: Any) -> None:
    tell([player.pk], Kind.CHALLENGE, duel.get_absolute_url(), contest=duel, other=other)


@receiver(duel_decided)
def tell_of_a_result(
    player: Player, duel: Duel, other: Player, winner: Player | None, **kwargs: Any
) -> None:
    results = {player: Result.WON, other: Result.LOST, None: Result.DRAWN}
    result, path = Result.DECLINED if duel.called_off else results[winner], duel.get_absolute_url()
    tell([player.pk], Kind.DUEL_RESULT, path, contest=duel, other=other, result=result)


@receiver(attempt_ruled)
def tell_of_a_ruling(attempt: Attempt, **kwargs: Any) -> None:
    contest = find_contest(attempt.contest.path) or attempt.contest
    tell([attempt.player_id], Kind.RULING, contest.get_absolute_url(), contest=contest)


@receiver(entrant_ruled)
def tell_of_an_organisers_ruling(entrant: Entrant, **kwargs: Any) -> None:
    event, player = entrant.tournament, entrant.player_id
    if (readers := event.readers()) is None or player in readers:
        # Only the latest is kept, so that an organiser cannot fill anyone's inbox.
        InboxItem.objects.filter(player=player, kind=Kind.RULING, tournament=event).delete()
        tell([player], Kind.RULING, event.get_absolute_url(), tournament=event)


@receiver(series_paused)
def tell_of_a_pause(series: Series, organisers: set[int], **kwargs: Any) -> None:
    tell(organisers, Kind.SERIES_PAUSED, series.get_absolute_url(), series=series)


@receiver(player_blocked)
def forget_the_blocked(player: Player, other: Player, **kwargs: Any) -> None:
    player.inbox.filter(other=other).delete()


@receiver(members_changed)
def keep_a_clubs_events_private(clubs: list[Club], **kwargs: Any) -> None:
    for club in clubs:
        private = Q(tournament__club=club, tournament__entry=Tournament.Entry.CLUB)
        private |= Q(series__club=club, series__entry=Series.Entry.CLUB)
        InboxItem.objects.filter(private).exclude(player__in=club.members).delete()


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    if not player.is_active:
        player.push_subscriptions.all().delete()
    if player.deleted_at:
        player.inbox.all().delete()


@receiver(password_changed)
def unsubscribe_everywhere(player: Player, **kwargs: Any) -> None:
    player.push_subscriptions.all().delete()


@receiver(user_logged_out)
def unsubscribe_the_browser(request: HttpRequest, **kwargs: Any) -> None:
    PushSubscription.objects.filter(credential=request.session.session_key or "").delete()


@receiver(user_logged_in)
def unsubscribe_the_last_account(request: HttpRequest, **kwargs: Any) -> None:
    """If the session is a new one, only the cookie still knows the old."""
    old_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    if old_key.isalnum() and old_key != request.session.session_key:
        PushSubscription.objects.filter(credential=old_key).delete()


@receiver(session_moved)
def follow_the_session(old_key: str, new_key: str, **kwargs: Any) -> None:
    PushSubscription.objects.filter(credential=old_key).update(credential=new_key)
