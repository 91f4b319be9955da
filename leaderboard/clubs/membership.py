"""Private clubs. To an outsider, a club does not exist."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from solitaire.accounts.models import Player
from solitaire.api.problems import Forbidden, Invalid, NotFound

from .models import Club, Membership, new_invite
from .signals import members_changed


def clubs_of(player: Player) -> QuerySet[Club]:
    present = player.memberships.filter(left_at=None)
    return Club.objects.filter(pk__in=present.values("club")).select_related("organiser")


def find_club(id: str, viewer: Player | None) -> Club:
    if viewer and (club := clubs_of(viewer).filter(pk=id).first()):
        return club
    raise NotFound("You are in no club with that id")


def organised_club(id: str, player: Player) -> Club:
    require_organiser(club := find_club(id, player), player)
    return club


def invited_to(invite: str) -> Club:
    if club := Club.objects.filter(invite=invite).select_related("organiser").first():
        return club
    raise NotFound("This invitation is unknown, or was withdrawn")


def require_organiser(club: Club | None, player: Player) -> None:
    if club is None or club.organiser_id != player.pk:
        raise Forbidden("Only the club's organiser can do that")


@transaction.atomic
def create_club(organiser: Player, name: str) -> Club:
    club = Club.objects.create(name=name, organiser=organiser)
    join_club(club, organiser)
    return club


@transaction.atomic
def join_club(club: Club, player: Player) -> None:
    if player.is_guest:
        raise Forbidden("Register first: a club's boards hold only registered players")
    _, joined = Membership.objects.get_or_create(club=club, player=player, left_at=None)
    if joined:
        members_changed.send(Club, clubs=[club])


@transaction.atomic
def leave_club(club: Club, player: Player) -> None:
    """The last to leave takes the club away with them."""
    club = _locked(club)
    if club.organiser_id != player.pk:
        club.memberships.filter(player=player, left_at=None).update(left_at=timezone.now())
        members_changed.send(Club, clubs=[club])
    elif club.members.count() > 1:
        raise Forbidden("Hand the club over to another member before you leave it")
    else:
        members_changed.send(Club, clubs=[club])  # waits for a job that is writing its seasons
        club.delete()


@transaction.atomic
def edit_club(club: Club, *, name: str | None = None, organiser: str | None = None) -> Club:
    club = _locked(club)
    club.name = name or club.name
    if organiser is not None:
        heir = Player.objects.named(organiser).filter(pk__in=club.members).first()
        if heir is None:
            raise Invalid("organiser: Hand the club to one of its members.")
        club.organiser = heir
    club.save()
    return club


def set_invite(club: Club, *, open: bool) -> None:
    """Withdraw the link and, if `open`, make a new one."""
    club.invite = new_invite() if open else ""
    club.save(update_fields=["invite"])


def leave_every_club(player: Player) -> None:
    """A club that they organise passes to its longest-standing member."""
    clubs = [_locked(club) for club in clubs_of(player).order_by("pk")]
    members_changed.send(Club, clubs=clubs)  # all at once, so that their seasons lock in order
    for club in clubs:
        others = club.memberships.filter(left_at=None).exclude(player=player).order_by("joined_at")
        if club.organiser == player and (heir := others.first()):
            edit_club(club, organiser=heir.player.username)
        leave_club(club, player)


def _locked(club: Club) -> Club:
    """So that nobody leaves at the moment that they are handed the club."""
    if locked := Club.objects.select_for_update(no_key=True).filter(pk=club.pk).first():
        return locked
    raise NotFound("This club has closed")
