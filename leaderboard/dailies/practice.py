"""More games on a daily's deal, once the one attempt is over."""

from typing import Annotated, TypedDict

from django.db import transaction
from django.utils.translation import gettext as _

from games.log import store
from games.log.models import Game
from games.log.moves import current
from leaderboard.boards.kinds import ranked_kind
from leaderboard.boards.models import Board
from leaderboard.boards.reading import Table, find_board
from leaderboard.contests.attempts import attempt_game, contest_game
from leaderboard.contests.kinds import kind_of, require_deal
from solitaire.accounts.models import Player
from solitaire.api.problems import AttemptRequired

from .models import Daily


class PracticePlace(TypedDict):
    game: str
    rank: Annotated[int, "On the `fair` board, or for a bot on `bots`. It is not listed there."]
    won: bool
    cleared: int
    moves: int
    assisted: Annotated[bool, "Whether a hint was asked for."]


def start_practice(daily: Daily, player: Player) -> Game:
    require_deal(daily)
    if not daily.is_final:
        require_attempt_over(daily, player)
    with transaction.atomic():
        if daily.status == "closed":
            # Or it could become final just now, and miss this game when it lifts the seals.
            daily = kind_of(daily).lock(daily.pk) or daily
        return contest_game(daily, player, kind=Game.Kind.PRACTICE)


def require_attempt_over(daily: Daily, player: Player) -> None:
    game = attempt_game(daily, player)
    if game is None or not current(game).play.ending:
        raise AttemptRequired(_("Finish or resign your one attempt at this daily first"))


def practised_among(dailies: list[Daily], player: Player) -> set[str]:
    """The paths of the final ones on which they have practised."""
    final = [daily.path for daily in dailies if daily.is_final]
    games = player.games.filter(contest__in=final, kind=Game.Kind.PRACTICE)
    return set(games.values_list("contest", flat=True))


def practice_place(daily: Daily, player: Player) -> PracticePlace | None:
    """For one who missed a final daily: the place that their first game on it would have had.

    A later game knows the deal, as no attempt did. Its time runs from the deal, like an attempt's.
    """
    practised = player.games.filter(contest=daily.path, kind=Game.Kind.PRACTICE)
    game = practised.exclude(status=Game.Status.ACTIVE).order_by("ended_at").first()
    if game is None:
        return None
    tally = store.load(game).tally
    board = find_board(daily, Board.Name.BOTS if player.is_bot else Board.Name.FAIR)
    return {
        "game": game.id,
        "rank": Table.of(board).rank_of(ranked_kind(daily).score(tally)),
        "won": tally.won,
        "cleared": tally.cleared,
        "moves": tally.moves,
        "assisted": game.assisted,
    }
