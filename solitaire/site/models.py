import secrets
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import (
    MaxValueValidator,
    MinValueValidator,
    RegexValidator,
    URLValidator,
    validate_email,
)
from django.db import models
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

DEFAULT_NAME = "Solitaire"
HOUSE_GAMES = ("ukrainian", "usk", "yukonic-plague", "queen-victoria", "lasker")
LONGEST_PAGE = 25_000  # characters, which fit a request's body in any script
MOST_USES = 10_000  # of an invitation that has a limit
INVITES_FOR = timedelta(days=30)
USUAL_TITLES = {  # of the pages that a new site has. The host's own words are not translated.
    "About": pgettext_lazy("title of a page", "About"),
    "Rules of conduct": pgettext_lazy("title of a page", "Rules of conduct"),
    "Privacy": pgettext_lazy("title of a page", "Privacy"),
    "Imprint": pgettext_lazy("title of a page", "Imprint"),
}

one_line = RegexValidator(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", "Keep to one line.", None, True)
hex_colour = RegexValidator(r"^#[0-9a-fA-F]{6}\Z", "Write the colour as in #1d4ed8.")


def email_or_link(text: str) -> None:
    try:
        (URLValidator(["http", "https"]) if ":" in text else validate_email)(text)
    except ValidationError:
        raise ValidationError(
            "Give an email address, or a link that begins with https://."
        ) from None


def usual_featured() -> list[str]:
    return [*HOUSE_GAMES, "klondike", "freecell", "spider", "pyramid", "tripeaks"]


def usual_dailies() -> list[str]:
    return [*HOUSE_GAMES, "freecell", "klondike"]


def local_date() -> date:
    return timezone.localdate(timezone=settings.SITE_ZONE)


def usual_last_day() -> date:
    return local_date() + INVITES_FOR


def new_code() -> str:
    return secrets.token_hex(12)


class PageLink(NamedTuple):
    slug: str
    title: str | Promise


class Site(models.Model):
    """What the host has chosen. There is one row at most, and without it the defaults hold."""

    class Joining(models.TextChoices):
        OPEN = "open", "Open: anyone may register"
        INVITATION = "invitation", "By invitation: only with a link that you have made"
        CLOSED = "closed", "Closed: nobody may register"

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField(max_length=40, default=DEFAULT_NAME, validators=[one_line])
    welcome = models.CharField(
        max_length=200,
        blank=True,
        validators=[one_line],
        help_text="A line for the home page, and for search engines and chats that show a link.",
    )
    contact = models.CharField(
        max_length=200,
        blank=True,
        validators=[email_or_link],
        help_text="An email address or a link. Everyone can see it.",
    )
    accent = models.CharField(
        "accent colour",
        max_length=7,
        blank=True,
        validators=[hex_colour],
        help_text="Such as #1d4ed8. It is made darker or lighter where text would be hard to read.",
    )
    logo_version = models.CharField(max_length=12, blank=True, editable=False)
    announcement = models.CharField(
        max_length=300,
        blank=True,
        validators=[one_line],
        help_text="It stands at the top of the pages. It may have Markdown's links and emphasis.",
    )
    announced_until = models.DateField(
        "last day", null=True, blank=True, help_text="The last on which it is shown."
    )
    featured: models.JSONField[list[str]] = models.JSONField(default=usual_featured, blank=True)
    dailies: models.JSONField[list[str]] = models.JSONField(default=usual_dailies, blank=True)
    joining = models.CharField(max_length=10, choices=Joining, default=Joining.OPEN)
    guests_welcome = models.BooleanField(
        default=True,
        help_text="Visitors may play without registering. Untick it for a site of members only.",
    )
    backed_up_at = models.DateTimeField(null=True, editable=False)

    links: Sequence[PageLink] = ()  # to its published pages, if `read_site` gave it

    class Meta:
        verbose_name = verbose_name_plural = "settings"

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if self.announcement and not self.announced_until:
            raise ValidationError({"announced_until": "Give the announcement a last day."})

    @property
    def is_named(self) -> bool:
        return self.name != DEFAULT_NAME

    @property
    def is_announcing(self) -> bool:
        until = self.announced_until
        return bool(self.announcement and until and local_date() <= until)

    @property
    def contact_url(self) -> str:
        return (
            f"mailto:{self.contact}" if self.contact and ":" not in self.contact else self.contact
        )

    @property
    def accent_url(self) -> str:
        return self.accent and reverse("accent", args=[self.accent[1:].lower()])

    @property
    def logo_url(self) -> str:
        return self._icon_url("logo", "shell/assets/favicon.svg")

    @property
    def small_icon_url(self) -> str:
        return self._icon_url("icon-192", "install/assets/icon-192.png")

    @property
    def large_icon_url(self) -> str:
        return self._icon_url("icon-512", "install/assets/icon-512.png")

    @property
    def offline_icon_url(self) -> str:
        return self._icon_url("icon-512", "install/assets/icon.svg")

    def _icon_url(self, name: str, shipped: str) -> str:
        version = self.logo_version
        return reverse("site_icon", args=[version, name]) if version else static(shipped)


class Icon(models.Model):
    """A picture that was made from the host's logo. It is a row, so that backups hold it."""

    name = models.CharField(primary_key=True, max_length=12)
    version = models.CharField(max_length=12)
    png = models.BinaryField()

    def __str__(self) -> str:
        return self.name


class Page(models.Model):
    site = models.ForeignKey(Site, models.CASCADE, "pages", default=1, editable=False)
    title = models.CharField(max_length=60, validators=[one_line])
    slug = models.SlugField("address", max_length=40, unique=True, help_text="It follows /pages/.")
    text = models.TextField(
        max_length=LONGEST_PAGE,
        blank=True,
        help_text="Markdown, with tables. HTML is shown as text, and pictures are not shown.",
    )
    lists_stored_data = models.BooleanField(
        "end with what this site stores",
        default=False,
        help_text="The server writes that part, and keeps it true to its version and settings.",
    )
    is_published = models.BooleanField(
        "published", default=True, help_text="The footer links to it. Until then only staff see it."
    )
    position = models.PositiveSmallIntegerField(default=10, help_text="The lowest comes first.")

    class Meta:
        ordering = ("position", "pk")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("site_page", args=[self.slug])

    @property
    def local_title(self) -> str:
        return str(USUAL_TITLES.get(self.title, self.title))


class Invitation(models.Model):
    """What lets someone register while joining is by invitation. It does not record who did."""

    code = models.CharField(primary_key=True, max_length=24, default=new_code, editable=False)
    label = models.CharField(max_length=60, help_text="Whom it is for. Only staff see this.")
    most_uses = models.PositiveIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_USES)],
        help_text="How many may register with it. Leave it empty for any number.",
    )
    last_day = models.DateField(
        null=True, blank=True, default=usual_last_day, help_text="Leave it empty for no end."
    )
    uses = models.PositiveIntegerField(default=0, editable=False)
    is_revoked = models.BooleanField("revoked", default=False, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return self.label

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.code])

    @property
    def works(self) -> bool:
        has_room = self.most_uses is None or self.uses < self.most_uses
        return has_room and not self.is_revoked and local_date() <= (self.last_day or date.max)
