"""More games on a daily's deal, once the one attempt is over."""

from django.db import transaction

from games.log.models import Game
from games.log.moves import current
from leaderboard.contests.attempts import attempt_game, contest_game
from leaderboard.contests.kinds import kind_of, require_deal
from solitaire.accounts.models import Player
from solitaire.api.problems import AttemptRequired

from .models import Daily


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
        raise AttemptRequired("Finish or resign your one attempt at this daily first")
