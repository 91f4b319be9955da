from typing import Any

from django.conf import settings
from django.db import transaction
from django.dispatch import receiver
from django.utils.translation import gettext as _

from leaderboard.clubs.models import Club
from leaderboard.clubs.signals import club_closing, members_changed
from leaderboard.contests.models import Contest
from leaderboard.contests.signals import contest_finalised
from leaderboard.fairplay.models import Visit
from leaderboard.fairplay.visits import keyed
from solitaire.accounts.models import Player
from solitaire.accounts.signals import guest_signed_in, player_changed
from solitaire.api.problems import Forbidden

from .club_sync import members_have_changed
from .models import Round, Tournament
from .organisers import step_down_everywhere
from .signals import final_tournament_changed
from .standings import rescore, those_who_know


@receiver(members_changed)
def follow_the_members(clubs: list[Club], **kwargs: Any) -> None:
    """Afterwards: nothing that holds a club may wait for a tournament."""
    ids = [club.pk for club in clubs]
    transaction.on_commit(lambda: members_have_changed(ids), robust=True)


@receiver(club_closing)
def close_with_the_club(club: Club, confirmed: bool, **kwargs: Any) -> None:
    """Its tournaments are about to lose it, which must not give them back to a former member."""
    unfinished = club.tournaments.filter(finalised_at=None, cancelled=False)
    if not confirmed and unfinished.exists():
        raise Forbidden(
            _(
                "You are the club's last member, so leaving would close it and cancel its "
                "unfinished tournaments. To do that, leave with close=true."
            )
        )
    # An UPDATE takes its rows in any order.
    list(club.tournaments.select_for_update(no_key=True).order_by("pk").values("pk"))
    unfinished.update(entry=Tournament.Entry.CLUB)  # for nobody, until `follow_club` cancels them
    for each in club.tournaments.filter(rounds__chosen_by__isnull=False).distinct():
        each.who_knew = sorted(those_who_know(each))  # so that a new organiser changes no table
        each.save(update_fields=["who_knew"])
    club.tournaments.update(organiser=club.organiser)
    Tournament.co_organisers.through.objects.filter(tournament__club=club).delete()


@receiver(contest_finalised)
def note_the_result(contest: Contest, **kwargs: Any) -> None:
    """Its rounds become final together, and in order."""
    if isinstance(contest, Round) and contest.number == contest.tournament.rounds.count():
        final_tournament_changed.send(Tournament, tournament=contest.tournament)


@receiver(guest_signed_in)
def note_rehearsals(guest: Player, player: Player, **kwargs: Any) -> None:
    """A guest who signs in takes what they have seen of a round's deal with them. Both get a visit
    with one mark, so the player's game is flagged in any browser or program."""
    seen = Round.objects.filter(finalised_at=None, attempts__player=guest)
    for round in seen.exclude(attempts__player=player) if settings.FLAGS else ():
        for visitor in guest, player:
            Visit.objects.create(contest=round, player=visitor, browser=keyed(round, str(guest.pk)))


@receiver(player_changed)
def follow_the_account(player: Player, **kwargs: Any) -> None:
    """A ban takes a player out of every table, and a new name shows in them."""
    if player.deleted_at:  # their row is not held yet
        _follow(player)
        player.entries.update(reason="")
    else:  # it is, and verification holds their entry while it waits for that row
        transaction.on_commit(lambda: _follow(player), robust=True)


@transaction.atomic
def _follow(player: Player) -> None:
    if player.deleted_at or player.is_banned:
        step_down_everywhere(player)
    rescore(player.entries.all())
