"""A ruling, as its player is told it."""

from django.utils.translation import gettext as _

from leaderboard.models import Ruling


def worded(ruling: Ruling) -> str:
    if ruling.club:
        cleared = (
            _("Cleared within %(club)s, by its organisers."),
            _("Cleared within %(club)s, by its organisers: “%(reason)s”"),
        )
        disqualified = (
            _("Disqualified within %(club)s, by its organisers."),
            _("Disqualified within %(club)s, by its organisers: “%(reason)s”"),
        )
    elif ruling.by_organiser:
        cleared = _("Cleared by the organiser."), _("Cleared by the organiser: “%(reason)s”")
        disqualified = (
            _("Disqualified by the organiser."),
            _("Disqualified by the organiser: “%(reason)s”"),
        )
    else:
        cleared = _("Cleared by a moderator."), _("Cleared by a moderator: “%(reason)s”")
        disqualified = (
            _("Disqualified by a moderator."),
            _("Disqualified by a moderator: “%(reason)s”"),
        )
    plain, with_reason = cleared if ruling.verdict == Ruling.Verdict.CLEARED else disqualified
    words = with_reason if ruling.reason else plain
    return words % {"club": ruling.club and ruling.club.name, "reason": ruling.reason}
