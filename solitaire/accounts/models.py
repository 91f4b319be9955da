from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.validators import RegexValidator
from django.db import models
from django.db.models.functions import Coalesce, Lower
from django.utils import timezone

from solitaire.api.values import new_id

# ASCII alone, so that no two names look alike and case means the same in every database.
NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_.-]{1,29}\Z"
valid_name = RegexValidator(
    NAME_PATTERN,
    "Use 2 to 30 letters, digits, dots, hyphens or underscores, starting with a letter or digit.",
)
_CHOSEN_NAME = Lower(Coalesce("name_before_ban", "username"))


class Players(BaseUserManager["Player"]):
    def named(self, name: str) -> models.QuerySet["Player"]:
        return self.alias(folded=Lower("username")).filter(folded=name.lower())

    def registered_as(self, name: str) -> models.QuerySet["Player"]:
        """Like `named`, but a banned player is found by the name that they chose."""
        return self.alias(folded=_CHOSEN_NAME).filter(folded=name.lower())

    def reached_at(self, address: str) -> models.QuerySet["Player"]:
        return self.filter(email=address, email_confirmed=True, is_banned=False).order_by("pk")

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.registered_as(username or "").get()

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        player = Player(username=username, is_staff=True, is_superuser=True)
        player.registered_at = player.created_at
        player.set_password(password)
        player.save()
        return player


class Player(AbstractBaseUser, PermissionsMixin):
    username = models.CharField(max_length=30, unique=True, validators=[valid_name])
    email = models.EmailField(blank=True, default="", db_index=True)  # in lower case
    email_confirmed = models.BooleanField(default=False)
    is_bot = models.BooleanField(default=False)
    is_staff = models.BooleanField(default=False)
    is_banned = models.BooleanField(default=False)
    name_before_ban = models.CharField(max_length=30, null=True, editable=False)  # noqa: DJ001
    created_at = models.DateTimeField(default=timezone.now)
    registered_at = models.DateTimeField(null=True, blank=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[Players] = Players()

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_name_in_any_case",
                violation_error_message="That name is taken.",
            ),
            models.UniqueConstraint(_CHOSEN_NAME, name="a_banned_name_stays_taken"),
        ]

    @property
    def is_guest(self) -> bool:
        return self.registered_at is None

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        return not self.is_banned and self.deleted_at is None


class Admission(models.Model):
    """Who may join. There is one row at most; without it, everyone may."""

    registration_open = models.BooleanField(
        default=True, help_text="Players and bots may register, guests among them."
    )
    guests_welcome = models.BooleanField(
        default=True, help_text="Visitors may start playing as guests."
    )

    class Meta:
        verbose_name_plural = "admission"

    def __str__(self) -> str:
        return "Who may join"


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
