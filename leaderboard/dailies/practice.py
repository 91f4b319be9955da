"""More games on a daily's deal, once the one attempt is over."""

from typing import Annotated, TypedDict

from django.db import transaction
from django.utils.translation import gettext as _

from games.log import cache, replayer, store
from games.log.folds import replay
from games.log.models import Game
from games.log.moves import current
from leaderboard.boards.kinds import ranked_kind
from leaderboard.boards.models import Board
from leaderboard.boards.rank_index import ranks_across
from leaderboard.contests.attempts import attempt_game, contest_game
from leaderboard.contests.kinds import kind_of, require_deal
from solitaire.accounts.models import Player
from solitaire.api.problems import AttemptRequired
from solitaire.ranking import Tally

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


def practice_place(daily: Daily, player: Player) -> PracticePlace | None:
    return practice_places([daily], player).get(daily.path)


def practice_places(missed: list[Daily], player: Player) -> dict[str, PracticePlace]:
    """By their paths, the place that the player's first game on each final daily would have had.

    A later game knows the deal, as no attempt did. Its time runs from the deal, like an attempt's.
    """
    paths = [daily.path for daily in missed]
    practised = player.games.filter(contest__in=paths, kind=Game.Kind.PRACTICE)
    latest_first = practised.exclude(status=Game.Status.ACTIVE).order_by("-ended_at")
    games = {game.contest: game for game in latest_first}
    if not games:
        return {}
    tallies = _tallies(list(games.values()))
    name = Board.Name.BOTS if player.is_bot else Board.Name.FAIR
    boards = Board.objects.filter(contest__path__in=games, name=name).select_related("contest")
    score = ranked_kind(missed[0]).score
    ranks = ranks_across({board: score(tallies[board.contest.path]) for board in boards})
    rank = {board.contest.path: ranks[board] for board in boards}
    return {path: _place(game, tallies[path], rank[path]) for path, game in games.items()}


def _tallies(games: list[Game]) -> dict[str, Tally]:
    """By their contests. The short logs that this process has yet to fold are read together."""
    unknown = [game for game in games if game.seq <= replayer.SHORT and not cache.recall(game.id)]
    for id, log in store.read_each(unknown).items():
        cache.remember(id, replay(log))
    return {game.contest: store.load(game).tally for game in games}


def _place(game: Game, tally: Tally, rank: int) -> PracticePlace:
    return {
        "game": game.id,
        "rank": rank,
        "won": tally.won,
        "cleared": tally.cleared,
        "moves": tally.moves,
        "assisted": game.assisted,
    }
