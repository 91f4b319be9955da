from .boards import Board, Rerank, Row
from .clubs import Club, Membership, Season, Standing
from .contests import Attempt, Contest, Daily, Race, Solution

__all__ = [
    "Attempt",
    "Board",
    "Club",
    "Contest",
    "Daily",
    "Membership",
    "Race",
    "Rerank",
    "Row",
    "Season",
    "Solution",
    "Standing",
]
