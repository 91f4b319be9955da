"""Private clubs. To an outsider, a club does not exist."""

from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from solitaire.accounts.models import Player
from solitaire.api.prepared_queries import Slot, prepared
from solitaire.api.problems import Forbidden, Invalid, NotFound

from .models import Club, Membership, new_invite
from .signals import club_closing, members_changed

BANNED = gettext_lazy("%(name)s is banned from the site, so cannot run a club.")


def clubs_of(player: Player) -> QuerySet[Club]:
    present = player.memberships.filter(left_at=None)
    return Club.objects.filter(pk__in=present.values("club")).select_related("organiser")


def clubs_run_by(player: Player) -> QuerySet[Club]:
    helping = player.memberships.filter(left_at=None, co_organiser=True).values("club")
    return clubs_of(player).filter(Q(organiser=player) | Q(pk__in=helping))


@prepared
def club_names(player: Slot) -> QuerySet[Membership, Any]:
    """The id and the name of each of the player's clubs, by name."""
    present = Membership.objects.filter(player=player, left_at=None)
    return present.order_by("club__name").values_list("club", "club__name")


def find_club(id: str, viewer: Player | None) -> Club:
    if viewer and (club := clubs_of(viewer).filter(pk=id).first()):
        return club
    raise NotFound(gettext("You are in no club with that id"))


def organised_club(id: str, player: Player) -> Club:
    require_organiser(club := find_club(id, player), player)
    return club


def invited_to(invite: str) -> Club:
    if club := Club.objects.filter(invite=invite).select_related("organiser").first():
        return club
    raise NotFound(gettext("This invitation is unknown, or was withdrawn"))


def organises(club: Club | None, player: Player | None) -> bool:
    """Whether they run it, as its organiser or as a co-organiser."""
    if club is None or player is None:
        return False
    return club.organiser_id == player.pk or club.co_organisers.contains(player)


def require_organiser(club: Club | None, player: Player) -> None:
    if not organises(club, player):
        raise Forbidden(gettext("Only the club's organiser can do that"))


@transaction.atomic
def create_club(organiser: Player, name: str, **texts: str) -> Club:
    club = Club.objects.create(name=name, organiser=organiser, **texts)
    join_club(club, organiser)
    return club


@transaction.atomic
def join_club(club: Club, player: Player) -> Club:
    if player.is_guest:
        raise Forbidden(gettext("Register first: a club's boards hold only registered players"))
    club = lock_club(club)
    if club.barred.contains(player):
        raise Forbidden(gettext("This club's organisers have barred you from rejoining it"))
    _, joined = Membership.objects.get_or_create(club=club, player=player, left_at=None)
    if joined:
        members_changed.send(Club, clubs=[club])
        if not club.organiser.is_active:
            _pass_on(club)
    return club


@transaction.atomic
def leave_club(club: Club, player: Player, *, close: bool | None = True) -> None:
    """The last to leave takes the club away with them. `close` is whether they mean to, if said."""
    club = lock_club(club)
    if club.organiser_id != player.pk:
        _end_membership(club, player)
    elif club.members.count() > 1:
        raise Forbidden(gettext("Hand the club over to another member before you leave it"))
    elif close is False:
        raise Forbidden(
            gettext(
                "You are now the club's last member, so leaving would close it for good, and "
                "end its seasons and tournaments"
            )
        )
    else:
        club_closing.send(Club, club=club, confirmed=bool(close))
        members_changed.send(Club, clubs=[club])  # waits for a job that is writing its seasons
        club.delete()


@transaction.atomic
def remove_member(club: Club, member: Player) -> None:
    club = lock_club(club)
    if club.organiser_id == member.pk:
        raise Forbidden(gettext("The club's organiser cannot be removed"))
    _end_membership(club, member)


@transaction.atomic
def bar(club: Club, player: Player) -> None:
    """Remove them, if they are still a member, and keep them out."""
    remove_member(club, player)
    if not club.memberships.filter(player=player).update(barred=True):
        raise NotFound(gettext("That player has never been in this club"))


def lift_bar(club: Club, player: Player) -> None:
    club.memberships.filter(player=player).update(barred=False)


@transaction.atomic
def edit_club(
    club: Club,
    *,
    name: str | None = None,
    organiser: str | None = None,
    by: Player | None = None,
    **texts: str,
) -> Club:
    club = lock_club(club)
    club.write(**texts)
    if name:
        club.name = name
        club.save(update_fields=["name"])
    if organiser is not None:
        if by and by.pk != club.organiser_id:
            raise Forbidden(gettext("Only the organiser can hand the club over"))
        heir = Player.objects.named(organiser).filter(pk__in=club.members).first()
        if heir is None:
            raise Invalid.of_field("organiser", gettext("Hand the club to one of its members."))
        if heir.is_banned:
            raise Invalid.of_field("organiser", BANNED % {"name": heir.username})
        _hand_over(club, heir)
    return club


@transaction.atomic
def set_co_organiser(club: Club, member: Player, named: bool, *, by: Player) -> Club:
    """Only the organiser names them, but any may step down."""
    club = lock_club(club)
    if by.pk != club.organiser_id and (named or by != member):
        raise Forbidden(gettext("Only the organiser can choose the club's co-organisers"))
    if named and member.pk == club.organiser_id:
        raise Invalid(gettext("You are the club's organiser already"))
    if named and member.is_banned:
        raise Invalid(BANNED % {"name": member.username})
    if not club.present.filter(player=member).update(co_organiser=named):
        raise NotFound(gettext("That player is not in this club"))
    return club


def set_invite(club: Club, *, open: bool) -> None:
    """Withdraw the link and, if `open`, make a new one."""
    club.invite = new_invite() if open else ""
    club.save(update_fields=["invite"])


def leave_every_club(player: Player) -> None:
    clubs = _lock_clubs_of(player)
    members_changed.send(Club, clubs=clubs)  # all at once, so that their seasons lock in order
    for club in clubs:
        if club.organiser == player:
            _pass_on(club)
        if club.organiser == player and club.members.count() > 1:
            # The others are all banned. It waits, closed to newcomers, for a ban to be lifted.
            set_invite(club, open=False)
            _end_membership(club, player)
        else:
            leave_club(club, player)


def keep_clubs_organised(player: Player) -> None:
    """After their ban, or its lifting, no club of theirs is left to one who cannot run it."""
    for club in _lock_clubs_of(player):
        if not club.organiser.is_active:
            _pass_on(club)


def lock_club(club: Club) -> Club:
    """So that nobody leaves, or is banned, at the moment that they are handed the club."""
    if locked := Club.objects.select_for_update(no_key=True).filter(pk=club.pk).first():
        return locked
    raise NotFound(gettext("This club has closed"))


def _lock_clubs_of(player: Player) -> list[Club]:
    theirs = clubs_of(player).select_related(None).order_by("pk")
    return list(theirs.select_for_update(no_key=True))


def _end_membership(club: Club, player: Player) -> None:
    club.present.filter(player=player).update(left_at=timezone.now())
    members_changed.send(Club, clubs=[club])


def _pass_on(club: Club) -> None:
    """To the longest-standing co-organiser, or else member, if any is not banned."""
    able = club.present.filter(player__is_banned=False).exclude(player=club.organiser_id)
    if heir := able.order_by("-co_organiser", "joined_at", "pk").first():
        _hand_over(club, heir.player)


def _hand_over(club: Club, heir: Player) -> None:
    club.present.filter(player=heir).update(co_organiser=False)
    club.organiser = heir
    club.save(update_fields=["organiser"])
