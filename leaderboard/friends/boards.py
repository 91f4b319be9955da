from leaderboard.boards.reading import Table
from solitaire.api.problems import required

from .relations import friends_of


def among_friends(table: Table) -> Table:
    """The table narrowed to its viewer and those whom they follow, ranked among themselves."""
    viewer = required(table.viewer)
    players = [viewer.pk, *friends_of(viewer)]
    rows = table.rows.filter(player__in=players)
    set_aside = table.board.rows.filter(player__in=players, set_aside=True).count()
    return Table(table.board, viewer, rows, rows.count(), set_aside, [])
