"""How a player's friends did in a daily."""

from dataclasses import replace
from typing import Any

from leaderboard.boards.reading import Table, find_board
from leaderboard.friends.boards import among_friends
from leaderboard.models import Board, Contest
from solitaire.accounts.models import Player

ON_THE_PAGE, ON_THE_BOARD = 5, 3


def friends_results(daily: Contest, player: Player | None, *, with_own: bool) -> dict[str, Any]:
    """The best few, or nothing for one who follows nobody.

    As a game ends its own result is not yet verified, so the board asks for the others' alone.
    """
    if not (player and player.follows.exists()):
        return {}
    name = Board.Name.BOTS if player.is_bot else Board.Name.FAIR
    table = among_friends(Table.of(find_board(daily, name), player))
    others = replace(table, rows=table.rows.exclude(player=player))
    rows = table.page(ON_THE_PAGE)[0] if with_own else others.page(ON_THE_BOARD)[0]
    own = table.mine() if with_own else None
    return {
        "path": f"{daily.get_absolute_url()}?board={name}&following=true#board",
        "played": others.rows.count(),
        "rows": [*rows, own] if own and own not in rows and not player.is_guest else rows,
        "own": own,
    }
