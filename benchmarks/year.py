"""A year of a site of 300 simulated players, in the PostgreSQL of a server that has been joined.

One day is played through the site's own jobs, and the others are copies of its rows. A copy keeps
the times that are in its log, and is older only by its day and by when its games were created.
"""

import random
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from games.log.folds import dealt, played
from games.log.models import PackedLog
from games.log.packing import next_batch, pack_games, unpacked
from games.models import Deal, Game
from games.play.new_games import store_game
from leaderboard.contests.attempts import seal_of
from leaderboard.dailies.days import _schedule
from leaderboard.dailies.midnights import midnight_after, today
from leaderboard.dailies.solutions import enter_solution
from leaderboard.models import Attempt, Board, Bout, Case, Contest, Daily, Duel, Row, Seat, Solution
from leaderboard.ratings import audit as ratings
from leaderboard.seasons import audit as seasons
from leaderboard.seasons.lifecycle import site_season
from solitaire.accounts.models import Player
from solitaire.engine import VARIANTS, deal, parse_moves
from tests.support.contests import sweep
from tests.support.deals import known_deal, stock

GAMES = ("usk", "klondike", "freecell")
PLAYERS, GAMES_A_DAY, ENTRANTS, DUELS = 300, 1_345, 150, 30
ADAS_CASUAL_GAMES = 31  # a day, so that she has about 1,300 games in a tenth of a year
APART = 10**6  # one day's ids from the next's


class Year:
    """Ada plays on the latest days alone, and then Eve takes her place. Ben plays on them all."""

    def __init__(self) -> None:
        self.day = today() - timedelta(days=2)
        self.noon = midnight_after(self.day) - timedelta(hours=12)
        names = ["ada", "ben", *(f"player-{n}" for n in range(PLAYERS - 2)), "eve"]
        joined = timezone.now() - timedelta(days=400)
        *self.players, self.eve = Player.objects.bulk_create(
            Player(username=name, registered_at=joined) for name in names
        )
        self.ada, self.ben = self.players[:2]
        self._play_a_day()
        Bout.objects.update(number=F("number") + APART)  # to leave room before them
        # Before the coming week's dailies, which are not to be copied.
        Daily.objects.exclude(day=self.day).delete()
        self.originals = {model: _keep_aside(model) for model in COPIED}
        stock(*GAMES)
        sweep()

    def copy(self, ages: list[int], adas_days: int) -> None:
        """Add the days that are so many before the first."""
        is_replaced = f"{{0}} = {self.ada.pk} AND age >= {adas_days}"
        player = f"CASE WHEN {is_replaced} THEN {self.eve.pk} ELSE {{0}} END"
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL session_replication_role = replica")  # checks no foreign key
            for model, original in self.originals.items():
                fields = model._meta.local_concrete_fields
                columns = ", ".join(f'"{field.column}"' for field in fields)
                values = ", ".join(self._copied(model, field, player) for field in fields)
                cursor.execute(
                    f"INSERT INTO {model._meta.db_table} ({columns}) SELECT {values}"
                    f" FROM unnest(%s::int[]) age, {original} ORDER BY age DESC",
                    [ages],
                )
        connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have
        for age in ages:
            site_season(self.day - timedelta(days=age))
        ratings.rebuild()
        seasons.rebuild()
        sweep()

    def _copied(self, model: Any, field: Any, player: str) -> str:
        """The SQL for a column of a copy."""
        column = f'"{field.column}"'
        refers_to = field.related_model or (model if field.primary_key else None)
        if refers_to is Player:
            return player.format(column)
        if refers_to in (Game, Solution, Case) or field.name == "code":
            return f"left(md5({column} || age), 12)"
        if refers_to:
            return f"{column} + age * {APART}"
        if field.name in ("path", "contest"):
            older = f"replace({column}, '{self.day}', (date '{self.day}' - age)::text)"
            return f"replace({older}, 'duels/', 'duels/' || age || '-')"
        return {
            (Game, "created_at"): "created_at - age * interval '1 day'",
            (Seat, "created_at"): "created_at - age * interval '1 day'",
            (Bout, "ended_at"): "ended_at - age * interval '1 day'",
            (Bout, "number"): f"{column} - age * {DUELS}",
            (Daily, "day"): "day - age",
            (
                Row,
                "order",
            ): f"left({column}, 34) || lpad(({player.format('player_id')})::text, 12, '0')",
        }.get((model, field.name), column)

    def _play_a_day(self) -> None:
        dice = random.Random(1)
        with transaction.atomic():
            for variant in GAMES:
                _schedule(self.day, variant, midnight_after(self.day) + Daily.GRACE)
                Daily.objects.filter(variant=variant).update(deal=_deal(variant))
                daily = Daily.objects.get(variant=variant)
                field = [self.ada, self.ben, *dice.sample(self.players[2:], ENTRANTS - 2)]
                for place, player in enumerate(field):
                    game = self._attempt(daily, player, wins=place % 3 == 0)
                    if game.status == "won":
                        enter_solution(daily, player.pk, known_deal(variant).line, game)
            for number in range(DUELS):
                terms = {"due_at": self.noon, "mode": "live", "seconds": 1_800}
                path = f"duels/{number}"
                duel = Duel.objects.create(path=path, variant="usk", deal=_deal("usk"), **terms)
                for player in self.players[number], dice.choice(self.players[DUELS:]):
                    duel.seats.create(player=player, variant="usk", rating=1500)
                    self._attempt(duel, player, wins=player == self.players[number])
        sweep()
        with transaction.atomic():
            for number in range(GAMES_A_DAY - Game.objects.count()):
                player = self.ada if number < ADAS_CASUAL_GAMES else dice.choice(self.players[1:])
                variant = dice.choice(GAMES)
                self._game(player, variant, number % 3 == 0, seed=known_deal(variant).seed)
        while batch := next_batch(unpacked()):
            pack_games(batch)

    def _attempt(self, contest: Contest, player: Player, wins: bool) -> Game:
        game = self._game(player, contest.variant, wins, kind="attempt", **seal_of(contest))
        contest.attempts.create(player=player, game=game, division="ranked", state="pending")
        return game

    def _game(self, player: Player, variant: str, wins: bool, **fields: Any) -> Game:
        moves = len(known_deal(variant).line)
        log = human_log(variant, moves if wins else 2 * moves // 3, self.noon)
        created_at = self.noon + timedelta(seconds=player.pk)
        return store_game(player, *log, created_at=created_at, **fields)


COPIED = (
    Deal,
    Game,
    PackedLog,
    Contest,
    Daily,
    Duel,
    Seat,
    Bout,
    Attempt,
    Case,
    Solution,
    Board,
    Row,
)


@cache
def human_log(variant: str, moves: int, at: datetime) -> tuple[list[Any], Any]:
    """So many moves, a few seconds apart to the microsecond. Unless they win, the last resigns."""
    (seed, line), dice = known_deal(variant), random.Random(moves)
    first, fold = dealt(deal(VARIANTS[variant], seed), at)
    made = parse_moves(line if moves == len(line) else [*line[: moves - 1], "resign"])
    timed = [(move, at := at + timedelta(seconds=dice.lognormvariate(1, 0.8))) for move in made]
    rest, fold = played(fold, timed)
    return first + rest, fold


def _deal(variant: str) -> Deal:
    seed, line = known_deal(variant)
    return Deal.objects.create(variant=variant, seed=seed, line=" ".join(line), use="contest")


def _keep_aside(model: Any) -> str:
    """The name of a table that has its rows of the first day."""
    table = model._meta.db_table
    connection.cursor().execute(f"CREATE TABLE first_{table} AS TABLE {table}")
    return f"first_{table}"
