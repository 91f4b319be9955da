from datetime import timedelta

from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.utils.translation import gettext_lazy, ngettext_lazy

from solitaire.site.privacy import Section, disclose

from . import job_notifications, known_devices, name_claims, outgoing_mail
from .export import export_rows, leave_out
from .jobs import GUESTS_KEPT_FOR
from .models import Letter, NameClaim, Notice, Place, Player, RecoveryCode, Ticket, Token

export_rows(
    "account",
    Player,
    "username",
    "email language email_confirmed is_bot is_staff created_at registered_at renamed_at last_login",
    name="username",
    recovery_code_made_at="recovery_code__created_at",
)
export_rows("names", NameClaim, "player", "until", name="name_key")
export_rows("roles", Player.groups.through, "player", "", group="group__name")
export_rows(
    "permissions", Player.user_permissions.through, "player", "", permission="permission__name"
)
export_rows("tokens", Token, "player", "id label scopes created_at used_at", app="app__name")
export_rows("letters", Letter, "player", "kind language created_at sent_at")
export_rows("known-devices", Place, "player", "seen_at")
export_rows("admin-actions", LogEntry, "user", "action_time change_message")

leave_out("It is a hash, and the account has its date.", (RecoveryCode, "player"))
leave_out("It is a hash that lasts for 30 seconds.", (Ticket, "player"))
leave_out("It is a passing copy of a hint, an analysis or a verdict.", (Notice, "player"))

disclose(
    Section.ACCOUNT,
    gettext_lazy(
        "Your name, when you joined and last signed in, and hashes of your password, recovery "
        "code and tokens are kept until you delete your account. So are your apps and your "
        "tokens’ dates."
    ),
    first=True,
)
disclose(
    Section.ACCOUNT,
    gettext_lazy(
        "An email address is optional, and other players never see it. It is used to reset your "
        "password, and is kept until you remove it. That a letter was sent is kept for {period}."
    ),
    when=lambda: settings.SENDS_EMAIL or Player.objects.filter(email__gt="").exists(),
    period=outgoing_mail.KEPT_FOR,
)
disclose(
    Section.ACCOUNT,
    gettext_lazy(
        "If your name changes, the old one is kept for {period}, so that nobody else takes it."
    ),
    period=name_claims.HELD_FOR,
)
disclose(
    Section.ACCOUNT,
    gettext_lazy(
        "Playing without registering makes a guest account with a random name. A guest who has "
        "played or starred nothing is deleted {period} after they were last seen."
    ),
    period=GUESTS_KEPT_FOR,
)
disclose(
    Section.ACCOUNT,
    gettext_lazy(
        "What staff do to an account, such as a ban or a change of name, is recorded with no time "
        "limit, under the name that it then had."
    ),
)
disclose(
    Section.PLAY,
    gettext_lazy("A message to you about a hint, an analysis or a result is kept for {period}."),
    period=job_notifications.KEPT_FOR,
)
disclose(
    Section.ABUSE,
    ngettext_lazy(
        "The last {most} network address or browser in which you gave your password is kept as a "
        "keyed hash for {period}, so that a stranger’s guesses do not lock you out.",
        "The last {most} network addresses and browsers in which you gave your password are kept "
        "as keyed hashes for {period}, so that a stranger’s guesses do not lock you out.",
        known_devices.MOST_A_PLAYER,
    ),
    most=known_devices.MOST_A_PLAYER,
    period=known_devices.KEPT_FOR,
)
disclose(
    Section.BROWSER,
    gettext_lazy("The cookie “sessionid” keeps you signed in for {period} from your last visit."),
    period=timedelta(seconds=settings.SESSION_COOKIE_AGE),
)
disclose(
    Section.BROWSER,
    gettext_lazy(
        "The cookie “csrftoken” stops other sites from acting in your name, and marks a browser "
        "in which you have signed in. It lasts for {period} from your last visit."
    ),
    period=timedelta(seconds=settings.CSRF_COOKIE_AGE),
)
disclose(
    Section.BROWSER,
    gettext_lazy(
        "If you choose a language, the cookie “language” keeps it for {period}. "
        "Your account keeps it too."
    ),
    period=timedelta(seconds=settings.LANGUAGE_COOKIE_AGE),
)
disclose(
    Section.SERVER,
    gettext_lazy("Letters to you pass through the mail server that this site uses."),
    when=lambda: settings.SENDS_EMAIL,
)
disclose(
    Section.CHOICES, gettext_lazy("On your account page you can download your data as one file.")
)
disclose(
    Section.CHOICES,
    gettext_lazy(
        "You can also change your name there, or delete your account. Deleting it erases your "
        "name, address, password and tokens at once. Your games and results stay, without your "
        "name."
    ),
)
