from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models import Q
from django.utils import timezone

from solitaire.api.values import new_id

from .name_spelling import folded, normalised, skeletons, valid_name


class NameKeyField(models.CharField[str, str]):
    """The name that a player chose, folded here because databases disagree about case."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        key = folded(model_instance.name_before_ban or model_instance.username)
        setattr(model_instance, self.attname, key)
        return key


class Players(BaseUserManager["Player"]):
    def named(self, name: str) -> models.QuerySet["Player"]:
        """By the name that others see, which for a banned player is a stand-in in lower case."""
        key = folded(name)
        return self.filter(Q(name_key=key, name_before_ban=None) | Q(username=key))

    def registered_as(self, name: str) -> models.QuerySet["Player"]:
        """For signing in: by the name that they chose, or a former one that is still held."""
        if (present := self.filter(name_key=folded(name))).exists():
            return present
        held = NameClaim.objects.filter(name_key=folded(name), until__gt=timezone.now())
        return self.filter(pk__in=held.values("player")[:1])

    def reached_at(self, address: str) -> models.QuerySet["Player"]:
        return self.filter(email=address, email_confirmed=True, is_banned=False).order_by("pk")

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.registered_as(username or "").get()

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        player = Player(username=normalised(username), is_staff=True, is_superuser=True)
        player.registered_at = player.created_at
        player.set_password(password)
        player.save()
        claims = NameClaim.to(player.username, player)
        NameClaim.objects.bulk_create(claims, ignore_conflicts=True)  # the host may have any name
        return player


class Player(AbstractBaseUser, PermissionsMixin):
    username = models.CharField(max_length=30, unique=True, validators=[valid_name])
    name_key = NameKeyField(max_length=100, unique=True, editable=False)
    renamed_at = models.DateTimeField(null=True, blank=True)
    email = models.EmailField(blank=True, default="", db_index=True)  # in lower case
    email_confirmed = models.BooleanField(default=False)
    language = models.CharField(max_length=10, blank=True, default="", db_default="")  # if chosen
    is_bot = models.BooleanField(default=False)
    is_staff = models.BooleanField(default=False)
    is_banned = models.BooleanField(default=False)
    name_before_ban = models.CharField(max_length=30, null=True, editable=False)  # noqa: DJ001
    created_at = models.DateTimeField(default=timezone.now)
    registered_at = models.DateTimeField(null=True, blank=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[Players] = Players()

    USERNAME_FIELD = "username"

    @property
    def is_guest(self) -> bool:
        return self.registered_at is None

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        return not self.is_banned and self.deleted_at is None


class NameClaim(models.Model):
    """A player's hold on a name and on all that look like it. The key lets only one have it."""

    skeleton = models.TextField(primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="name_claims")
    name_key = models.CharField(max_length=100, db_index=True)
    until = models.DateTimeField(null=True)  # null while it is their name
    is_forbidden = models.BooleanField(default=False)  # a moderator took it from them

    def __str__(self) -> str:
        return f"The claim of {self.player} to {self.name_key}"

    @classmethod
    def to(cls, name: str, player: Player) -> list["NameClaim"]:
        key = folded(name)
        return [cls(skeleton=each, player=player, name_key=key) for each in sorted(skeletons(name))]


class Token(models.Model):
    """A bearer token. Only its hash is kept."""

    id = models.CharField(primary_key=True, max_length=12, default=new_id)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=60, blank=True)
    scopes: models.JSONField[list[str] | None] = models.JSONField(null=True)  # null is all
    app = models.ForeignKey(
        "oauth2_provider.Application", models.CASCADE, null=True, related_name="tokens"
    )
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.label or self.id


class Ticket(models.Model):
    """What opens one socket. Only its hash is kept."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tickets")
    credential = models.CharField(max_length=40)  # a token's id or a session's key
    scopes: models.JSONField[list[str] | None] = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A ticket of {self.player}"


class RecoveryCode(models.Model):
    """What lets a player choose a new password without the old one. Only its hash is kept."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="recovery_code"
    )
    digest = models.CharField(max_length=64)
    # The hash of the code or link that was spent to get this one, so that a retry is recognised.
    spent_digest = models.CharField(max_length=64, blank=True, default="", db_default="")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"The recovery code of {self.player}"


class Letter(models.Model):
    """An email that was asked for. It holds no address, and with no player it is only counted."""

    class Kind(models.TextChoices):
        CONFIRMATION = "confirmation"
        RESET = "reset"

    kind = models.CharField(max_length=12, choices=Kind)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="letters")
    mailbox = models.CharField(max_length=64)  # a keyed hash
    day = models.DateField()
    number = models.PositiveSmallIntegerField()
    language = models.CharField(max_length=10, default="en", db_default="en")  # of its request
    created_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["mailbox", "day", "number"], name="few_letters_a_day")
        ]

    def __str__(self) -> str:
        return f"A {self.kind} letter of {self.day}"


class Place(models.Model):
    """An address or a browser that a player has signed in from. Only a keyed hash is kept."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="places")
    seen_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"A place of {self.player}"


class Notice(models.Model):
    """A job's result on its way to a player's sockets; a row, so that a lost push is found."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    message: models.JSONField[dict[str, Any]] = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"{self.message['type']} for {self.player}"
