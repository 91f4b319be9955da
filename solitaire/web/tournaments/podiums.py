"""A final tournament's medallists, with the figures that parted them."""

from typing import NamedTuple

from django.utils.translation import ngettext, npgettext

from leaderboard.models import Tournament
from leaderboard.tournaments.documents import PlacingDocument, placings
from solitaire.web.shell.templatetags.wording import clock

MEDALS, MOST_ON_PODIUM = 3, 8  # a rank may be shared


class Medallist(NamedTuple):
    placing: PlacingDocument
    figures: list[str]


def podium_of(tournament: Tournament) -> list[Medallist]:
    rows = [row for row in placings(tournament, None, 0, MOST_ON_PODIUM + 1) if row["rank"]]
    return [
        Medallist(row, _telling(tournament, row, rows))
        for row in rows[:MOST_ON_PODIUM]
        if (row["rank"] or 0) <= MEDALS and (row["wins"] or row["cleared"] or row["revealed"])
    ]


def _telling(
    tournament: Tournament, row: PlacingDocument, rows: list[PlacingDocument]
) -> list[str]:
    """Their wins and their total, and the first figure in which they differ from each other row."""
    own = _figures(tournament, row)
    shown = {"wins", "total" if row["wins"] else "cleared"}
    for other in (_figures(tournament, each) for each in rows if each["rank"] != row["rank"]):
        shown.update([name for name in own if own[name] != other[name]][:1])
    return [figure for name, figure in own.items() if name in shown]


def _figures(tournament: Tournament, row: PlacingDocument) -> dict[str, str]:
    """In the order in which they decide a rank."""
    wins, cleared, revealed = row["wins"], row["cleared"], row["revealed"]
    moves = ngettext("%(count)s move", "%(count)s moves", row["moves"]) % {"count": row["moves"]}
    time = clock(row["seconds"])
    by_moves = tournament.scoring == Tournament.Scoring.MOVES
    return {
        "wins": ngettext("%(count)s win", "%(count)s wins", wins) % {"count": wins},
        "total": moves if by_moves else time,
        "cleared": npgettext("cards", "%(count)s cleared", "%(count)s cleared", cleared)
        % {"count": cleared},
        "revealed": npgettext("cards", "%(count)s turned up", "%(count)s turned up", revealed)
        % {"count": revealed},
        "tie-break": time if by_moves else moves,
    }
