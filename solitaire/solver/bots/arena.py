"""Bots on the same deals, offline. Each is shown only what a player would see."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from time import process_time
from typing import NamedTuple

from solitaire.engine import Move, Play, RuleError, Variant, deal, parse_move
from solitaire.solver.deals.surveys import Survey

from . import Bot, Entrant, view_of

MOST_MOVES = 1_000


class BotFailed(Exception):
    """Its cause is the bot's own exception, which must not pass for a fault of the command line."""


class GameResult(NamedTuple):
    """One bot's game on one deal."""

    bot: str
    seed: str
    won: bool
    moves: int
    seconds: float
    foul: str | None  # the move that the rules refused, and why


class Record(NamedTuple):
    bot: str
    deals: int
    won: int
    low: float  # 95% confidence bounds of its win rate
    high: float
    moves: float | None  # the mean of its wins
    seconds: float  # CPU, a deal
    fouls: list[str]


def play_games(
    variant: Variant, entrants: Mapping[str, Entrant], seeds: Sequence[str], *, undo: bool = False
) -> Iterator[GameResult]:
    for seed in seeds:
        opening = deal(variant, seed)
        for name, entrant in entrants.items():
            started = process_time()
            try:
                play, foul = _play(entrant(opening), Play.start(opening, undo=undo))
            except Exception as error:
                raise BotFailed(f"{name} raised the exception above on seed {seed}") from error
            seconds = process_time() - started
            yield GameResult(name, seed, play.status == "won", play.moves, seconds, foul)


def records(played: Sequence[GameResult]) -> list[Record]:
    """The best first."""
    names = dict.fromkeys(game.bot for game in played)
    found = (_record(name, [game for game in played if game.bot == name]) for name in names)
    return sorted(found, key=lambda record: (-record.won, record.moves or 0))


def table(ranked: Sequence[Record]) -> str:
    width = max(len("bot"), *(len(record.bot) for record in ranked))
    rows = [("bot", "won", "rate", "95% interval", "moves a win", "CPU s a deal")]
    rows += [
        (
            record.bot,
            f"{record.won}/{record.deals}",
            f"{record.won / record.deals:.1%}",
            f"{record.low:.1%} to {record.high:.1%}",
            "-" if record.moves is None else f"{record.moves:.0f}",
            f"{record.seconds:.2f}",
        )
        for record in ranked
    ]
    lines = [f"{{:{width}}} {{:>9}} {{:>7}} {{:>16}} {{:>12}} {{:>13}}".format(*r) for r in rows]
    lines += [
        f"{record.bot} lost {len(record.fouls)} by a foul. The first, {record.fouls[0]}"
        for record in ranked
        if record.fouls
    ]
    return "\n".join(lines)


def _play(bot: Bot, play: Play) -> tuple[Play, str | None]:
    asked_at = None
    while not play.ending and play.moves != asked_at:
        asked_at, answer = play.moves, bot(view_of(play)) or ()
        for move in str(answer).split() if isinstance(answer, str | Move) else answer:
            try:
                play = play.after(parse_move(str(move)))
            except RuleError as error:
                return play, f"move {play.moves + 1}, {move}: {error}"
            if play.ending or play.moves >= MOST_MOVES:
                return play, None
    return play, None


def _record(name: str, played: Sequence[GameResult]) -> Record:
    wins = [game.moves for game in played if game.won]
    rate = Survey.of(len(wins), len(played) - len(wins), 0)
    return Record(
        bot=name,
        deals=rate.deals,
        won=rate.won,
        low=rate.low,
        high=rate.high,
        moves=fmean(wins) if wins else None,
        seconds=fmean(game.seconds for game in played),
        fouls=[f"on seed {game.seed}, {game.foul}" for game in played if game.foul],
    )
