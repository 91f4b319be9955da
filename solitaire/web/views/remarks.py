"""What came of a practice win on a daily's deal: whether it is on the Shortest board, and why."""

from django.utils import timezone

from games.models import Game
from leaderboard.models import Daily, Solution


def practice_remark(game: Game, daily: Daily) -> str:
    """For the game's own player."""
    assert game.owner is not None
    assert game.ended_at is not None
    theirs = daily.solutions.filter(player=game.owner).defer("line")
    entry = theirs.filter(source=game).first()
    if entry is None and game.ended_at >= daily.closes_at:
        return "This win does not enter the Shortest board, which closed at midnight UTC."
    counting = theirs.exclude(status=Solution.Status.REJECTED).filter(disqualified=False)
    best = counting.order_by("moves", "created_at").first()
    if best is None or game.owner.is_banned:
        return "This win does not count on the Shortest board."
    if game.owner.is_guest and timezone.now() < daily.final_at:
        return (
            f"Guests are not on the Shortest board. Register by {daily.final_at:%H:%M UTC on %A}, "
            f"and your best win, of {best.moves} moves, enters it."
        )
    if not game.owner.registered_at or game.owner.registered_at >= daily.final_at:
        return "This win is not on the Shortest board, which became final while you were a guest."
    if best != entry:
        return f"Your best for the Shortest board is still {best.moves} moves."
    undone = " Undone moves are left out." if best.moves < game.moves else ""
    return f"Your best yet: it enters the Shortest board as {best.moves} moves.{undone}"
