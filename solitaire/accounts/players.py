"""Joining, signing in, changing an account and leaving."""

import secrets
from contextlib import suppress
from datetime import timedelta
from itertools import count

from django.contrib.auth import password_validation
from django.contrib.auth.backends import AllowAllUsersModelBackend
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from oauth2_provider.models import Application, Grant

from solitaire.api.problems import Forbidden, Invalid, NotFound, Unauthenticated
from solitaire.site import joining

from .models import NameClaim, Player, RecoveryCode
from .name_claims import claim, taking
from .name_spelling import skeleton
from .names import banned_name, deleted_name
from .signals import password_changed, player_changed

RETRIES_WITHIN = timedelta(minutes=10)
BIRDS = ["avocet", "crane", "curlew", "dunlin", "egret", "finch", "heron", "ibis", "kestrel"]
BIRDS += ["lark", "linnet", "merlin", "oriole", "petrel", "plover", "raven", "swift", "wren"]


def find_player(name: str) -> Player:
    if player := Player.objects.named(name).filter(deleted_at=None).first():
        return player
    raise NotFound(_("No player has that name"))


def new_guest() -> Player:
    """A guest, with a name as short as can still be found."""
    joining.admit_guest()
    for digits in count(3):
        guest = Player(username=f"{secrets.choice(BIRDS)}-{secrets.randbelow(10**digits)}")
        if NameClaim.objects.filter(pk=skeleton(guest.username)).exists():
            continue
        guest.set_unusable_password()
        with suppress(IntegrityError), transaction.atomic():
            guest.save()
            break
    return guest


def register(
    player: Player,
    username: str,
    password: str,
    *,
    bot: bool = False,
    invitation: str | None = None,
) -> Player:
    """Give a guest, or a new Player, a name and a password. A guest keeps their games."""
    needed = joining.check_admission(invitation)
    player.username, player.is_bot, player.registered_at = username, bot, timezone.now()
    set_password(player, password)
    with taking(username):
        player.save()
        claim(player, username)
        if needed:
            joining.use_invitation(needed)
        player_changed.send(Player, player=player, affects_results=True)
    return player


def sign_in(username: str, password: str) -> Player:
    player = AllowAllUsersModelBackend().authenticate(None, username=username, password=password)
    if not isinstance(player, Player):
        raise Unauthenticated(_("That name and password do not match an account"))
    refuse_if_banned(player)
    return player


def refuse_if_banned(player: Player) -> None:
    """Only for one who has proved that the account is theirs."""
    if player.is_banned:
        raise Unauthenticated(
            _("This account is banned. Whoever runs this site can erase it for you.")
        )


def is_new(username: str) -> bool:
    """Whether this name was registered so lately that its owner may still be retrying the form."""
    since = timezone.now() - RETRIES_WITHIN
    return Player.objects.named(username).filter(registered_at__gt=since).exists()


def lock(player: Player) -> None:
    """Hold their row until the transaction ends, and see their address as it now is."""
    row = Player.objects.select_for_update(no_key=True).filter(deleted_at=None)
    try:
        player.refresh_from_db(fields=["email", "email_confirmed"], from_queryset=row)
    except Player.DoesNotExist:
        raise Unauthenticated(_("This account has been deleted")) from None


def save_password(player: Player) -> None:
    """This ends every session, since each holds a proof of the old password."""
    player.save(update_fields=["password"])
    player.places.all().delete()  # some may be those of whoever else knew it
    codes_for_apps(player).delete()  # likewise
    password_changed.send(Player, player=player)


def set_language(player: Player, language: str) -> None:
    player.language = language
    player.save(update_fields=["language"])


def codes_for_apps(player: Player) -> QuerySet[Grant]:
    """What they have just allowed, and no app has yet exchanged for a token."""
    codes: QuerySet[Grant] = Grant.objects.filter(user=player)
    return codes


def confirm_password(player: Player, password: str) -> None:
    """A token or an open tab is not enough to take an account over, or to delete it."""
    if not player.is_guest and not player.check_password(password):
        if password:
            fault = _("That is not the account's present password.")
        else:
            fault = _("Give the account's present password.")
        raise Forbidden.of_field("current_password", fault)


@transaction.atomic
def delete_account(player: Player) -> None:
    """Forget who this was. Their games and results stay, under a name that means nothing."""
    player.username, player.deleted_at = deleted_name(), timezone.now()
    player.is_staff = player.is_superuser = player.email_confirmed = False
    player.email, player.language, player.name_before_ban = "", "", None
    player.set_unusable_password()
    # Before the save. Renaming blocks a job that is writing this player into a season's table,
    # and a receiver waits for that job.
    player_changed.send(Player, player=player, affects_results=False)
    player.save()
    player.name_claims.all().delete()
    player.tokens.all().delete()
    player.tickets.all().delete()
    codes_for_apps(player).delete()
    Application.objects.filter(user=player).delete()
    player.notices.all().delete()
    player.letters.update(player=None)  # still counted, or leaving would lift a mailbox's limit
    RecoveryCode.objects.filter(player=player).delete()
    player.places.all().delete()


@transaction.atomic
def set_banned(player: Player, banned: bool) -> None:
    """A ban hides the player's name, which may be the offence, and lifting it brings that back."""
    player.refresh_from_db(from_queryset=Player.objects.select_for_update(no_key=True))
    if banned and not (player.name_before_ban or player.deleted_at):
        player.username, player.name_before_ban = banned_name(), player.username
    elif not banned and player.name_before_ban:
        player.username, player.name_before_ban = player.name_before_ban, None
    player.is_banned = banned
    player.save(update_fields=["is_banned"])
    player_changed.send(Player, player=player, affects_results=True)
    player.save(update_fields=["username", "name_before_ban"])  # last, as in `delete_account`


def set_password(player: Player, password: str) -> None:
    try:
        password_validation.validate_password(password, player)
    except ValidationError as error:
        raise Invalid.of_field("password", " ".join(error.messages)) from None
    player.set_password(password)
