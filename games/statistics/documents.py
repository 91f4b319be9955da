"""A player's record in casual games. It is counted from their games, so nothing is stored."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from itertools import accumulate
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from django.db.models import F, Q

from games.log import store
from games.log.models import Game
from games.variants.lookup import in_catalogue_order
from solitaire.accounts.models import Player

COUNTED = (Game.Kind.CASUAL, Game.Kind.CHALLENGE, Game.Kind.IMPORT)


class CasualRecord(TypedDict):
    variant: str
    played: Annotated[int, "Games that have been begun with a move or a hint."]
    won: int
    best_moves: Annotated[int | None, "The fewest moves in a win from a seed or a number."]
    best_seconds: Annotated[
        float | None, "The least time in such a win, from its first move, less pauses."
    ]
    streak: Annotated[int, "Wins since the last loss. An unfinished game does not break it."]
    best_streak: int
    best_score: NotRequired[
        Annotated[int, "Of the games from a seed or a number that ended with a score, won or lost."]
    ]
    total_score: NotRequired[Annotated[int, "The sum of those scores: in money, the balance."]]


class StatisticsDocument(TypedDict):
    unassisted: list[CasualRecord]
    assisted: Annotated[list[CasualRecord], "Games with a hint."]
    imported: Annotated[list[CasualRecord], "Games from a file, or from a layout."]


class Played(NamedTuple):
    variant: str
    kind: str
    status: str
    moves: int
    score: int | None
    took: timedelta | None
    paused_seconds: float
    hinted: bool
    dealt: bool  # a layout may begin one move from the end, so it sets no best


def statistics_document(player: Player) -> StatisticsDocument:
    groups: dict[tuple[str, str], list[Played]] = defaultdict(list)
    for game in _played(player):
        groups[_group(game), game.variant].append(game)

    def records(group: str) -> list[CasualRecord]:
        ids = in_catalogue_order({id for each, id in groups if each == group})
        return [_record(id, groups[group, id]) for id in ids]

    return {
        "unassisted": records("unassisted"),
        "assisted": records("assisted"),
        "imported": records("imported"),
    }


def _played(player: Player) -> Iterator[Played]:
    """In the order that they ended."""
    games = player.games.filter(kind__in=COUNTED).annotate(
        began_at=store.first_move_at(),
        took=F("ended_at") - F("began_at"),
        hinted=store.is_assisted(),
        dealt=~Q(seed="", number=None, deal=None),
    )
    touched = games.filter(Q(began_at__isnull=False) | Q(hinted=True))
    rows = touched.order_by("ended_at", "created_at").values_list(*Played._fields)
    return map(Played._make, rows.iterator())


def _group(game: Played) -> str:
    if game.kind == Game.Kind.IMPORT or not game.dealt:
        return "imported"
    return "assisted" if game.hinted else "unassisted"


def _record(variant: str, games: list[Played]) -> CasualRecord:
    results = [g.status == Game.Status.WON for g in games if g.status != Game.Status.ACTIVE]
    streaks = list(accumulate(results, lambda run, won: run + 1 if won else 0, initial=0))
    wins = [game for game in games if game.status == Game.Status.WON and game.dealt]
    times = [
        round(game.took.total_seconds() - game.paused_seconds, 3) for game in wins if game.took
    ]
    record: CasualRecord = {
        "variant": variant,
        "played": len(games),
        "won": sum(results),
        "best_moves": min((game.moves for game in wins), default=None),
        "best_seconds": min(times, default=None),
        "streak": streaks[-1],
        "best_streak": max(streaks),
    }
    if scores := [game.score for game in games if game.score is not None and game.dealt]:
        record["best_score"], record["total_score"] = max(scores), sum(scores)
    return record
