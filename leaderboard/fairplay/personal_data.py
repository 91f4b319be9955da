from django.conf import settings
from django.utils.translation import gettext_lazy

from solitaire.accounts.export import export_rows
from solitaire.site.privacy import Section, disclose

from . import browser_cookie, visits
from .models import Report, Ruling, Visit

export_rows("visits", Visit, "player", "created_at", contest="contest__path")
export_rows(
    "reports-sent", Report, "sender", "note created_at", contest="case__attempt__contest__path"
)
export_rows(
    "rulings-received",
    Ruling,
    "case__attempt__player",
    "verdict reason created_at",
    contest="case__attempt__contest__path",
)
export_rows(
    "rulings-made",
    Ruling,
    "moderator",
    "verdict created_at",
    contest="case__attempt__contest__path",
)

disclose(
    Section.ABUSE,
    gettext_lazy(
        "When you open a contest’s deal, keyed hashes of your network address and your browser’s "
        "mark are kept until {period} after it is final, even if you delete your account. They "
        "show when two accounts have met a deal in one place."
    ),
    when=lambda: settings.FLAGS,
    period=visits.KEPT_AFTER_FINAL,
)
disclose(
    Section.ABUSE,
    gettext_lazy(
        "A program checks the moves and timing of ranked games for signs of cheating. It may flag "
        "a result, which sets it aside from the fair board. You can ask a person to review that."
    ),
    when=lambda: settings.FLAGS,
)
disclose(
    Section.ABUSE,
    gettext_lazy(
        "Flags, reports and moderators’ rulings are kept with their results. Deleting your "
        "account erases the reports that you sent, and the words of reports and rulings on your "
        "results."
    ),
)
disclose(
    Section.BROWSER,
    gettext_lazy(
        "The cookie “browser” is a random mark for fair play, whoever signs in. It lasts for "
        "{period}."
    ),
    when=lambda: settings.FLAGS,
    period=browser_cookie.KEPT_FOR,
)
