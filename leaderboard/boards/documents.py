from typing import Annotated, TypedDict

from games.play.documents import Revealed
from leaderboard.contests.documents import Flags
from leaderboard.contests.models import Attempt

from .models import Row


class RowDocument(TypedDict):
    rank: int
    player: str
    won: bool
    cleared: int
    revealed: Revealed
    moves: int
    seconds: int | None
    flags: Flags
    game: Annotated[str | None, "Others' games are `null` until the daily is final."]


class WinCount(TypedDict):
    moves: int
    players: int


class DistributionDocument(TypedDict):
    wins: list[WinCount]
    total: Annotated[int, "Everyone on the board, winner or not."]


def row_document(row: Row | Attempt, rank: int, *, show_game: bool) -> RowDocument:
    return {
        "rank": rank,
        "player": row.player.username,
        "won": row.won,
        "cleared": row.cleared,
        "revealed": row.revealed,
        "moves": row.moves,
        "seconds": None if row.seconds is None else int(row.seconds),
        "flags": row.flags if isinstance(row, Row) else row.standing_flags,
        "game": row.game_id if show_game else None,
    }
