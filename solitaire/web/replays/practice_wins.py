"""What came of practice on a daily's deal: its place if the daily was missed, or else whether a
win is on the Shortest board, and why."""

from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Game
from leaderboard.contests.attempts import attempt_of
from leaderboard.dailies.practice import practice_place
from leaderboard.dailies.solutions import best_that_counts
from leaderboard.models import Daily, Solution
from solitaire.web.shell.templatetags.wording import ordinal


def practice_note(game: Game, daily: Daily) -> str:
    """For the game's own player."""
    assert game.owner is not None
    assert game.ended_at is not None
    attempt = attempt_of(daily, game.owner)
    if attempt is None and (place := practice_place(daily, game.owner)):
        rank = {"place": ordinal(place["rank"])}
        if place["game"] != game.id:
            return (
                _("This game is unranked. Your first on this deal would have been %(place)s.")
                % rank
            )
        return _("This game is unranked. In the daily it would have been %(place)s.") % rank
    if game.status != Game.Status.WON:
        return ""
    theirs = daily.solutions.filter(player=game.owner).defer("line")
    entry = theirs.filter(source=game).first()
    if entry is None and game.ended_at >= daily.closes_at:
        return _(
            "This win does not enter the Shortest board, because the daily had already closed."
        )
    valid = theirs.exclude(status=Solution.Status.REJECTED).order_by("moves", "created_at")
    best = best_that_counts(list(valid), attempt) if attempt else None
    if attempt is None or best is None or game.owner.is_banned:
        return _("This win does not count on the Shortest board.")
    if attempt.standing_flags and not best.stands_alone:
        return _("This win is not on the Shortest board, because your attempt was set aside.")
    if game.owner.is_guest and timezone.now() < daily.final_at:
        return ngettext(
            "Guests are not on the Shortest board. Register within %(time)s, "
            "and your best win, of %(count)s move, enters it.",
            "Guests are not on the Shortest board. Register within %(time)s, "
            "and your best win, of %(count)s moves, enters it.",
            best.moves,
        ) % {"time": timeuntil(daily.final_at, timezone.now()), "count": best.moves}
    if not game.owner.registered_at or game.owner.registered_at >= daily.final_at:
        return _(
            "This win is not on the Shortest board, which became final while you were a guest."
        )
    if best != entry:
        return ngettext(
            "Your best for the Shortest board is still %(count)s move.",
            "Your best for the Shortest board is still %(count)s moves.",
            best.moves,
        ) % {"count": best.moves}
    entered = ngettext(
        "Your best yet: it enters the Shortest board as %(count)s move.",
        "Your best yet: it enters the Shortest board as %(count)s moves.",
        best.moves,
    ) % {"count": best.moves}
    undone = _("Undone moves are left out.")
    return f"{entered} {undone}" if best.moves < game.moves else entered
