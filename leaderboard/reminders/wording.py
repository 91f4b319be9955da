"""Every sentence of the inbox and of pushes, in the language that is active.

A push shows on a locked screen, so none has a card, a figure of a sealed game, or a verdict.
"""

from django.utils.translation import gettext_lazy as _

from games.variants.lookup import local_name
from solitaire.accounts.names import shown_name

from .models import InboxItem, Kind

Result = InboxItem.Result

# By kind, and by the case within it.
SENTENCES = {
    (Kind.CHALLENGE, ""): _("%(player)s challenges you to %(game)s."),
    (Kind.DUEL_RESULT, Result.WON): _("You won your duel of %(game)s against %(player)s."),
    (Kind.DUEL_RESULT, Result.LOST): _("You lost your duel of %(game)s against %(player)s."),
    (Kind.DUEL_RESULT, Result.DRAWN): _("Your duel of %(game)s against %(player)s had no winner."),
    (Kind.DUEL_RESULT, Result.DECLINED): _("%(player)s declined your challenge to %(game)s."),
    (Kind.EVENT_START, "scheduled"): _("“%(event)s” is about to start."),
    (Kind.EVENT_START, "running"): _("“%(event)s” has started."),
    (Kind.EVENT_START, "closed"): _("“%(event)s” is over."),
    (Kind.EVENT_START, "final"): _("“%(event)s” is over."),
    (Kind.RULING, ""): _("There is a ruling on your result in %(game)s."),
    (Kind.RULING, "entry"): _("An organiser has ruled on your entry in “%(event)s”."),
    (Kind.SERIES_PAUSED, ""): _("Your series “%(event)s” has paused."),
    (Kind.DAILY, ""): _("You have not played today’s daily yet."),
    (Kind.TEST, ""): _("This is a test. Notifications work in this browser."),
}


def words_of(item: InboxItem) -> str:
    names, case = {}, item.result
    if item.other:
        names["player"] = shown_name(item.other.username)
    if item.contest:
        names["game"] = local_name(item.contest.variant)
    if item.series:
        names["event"] = item.series.name
    if item.tournament:
        names["event"] = item.tournament.name
        case = item.tournament.status if item.kind == Kind.EVENT_START else "entry"
    return str(SENTENCES[Kind(item.kind), case]) % names
