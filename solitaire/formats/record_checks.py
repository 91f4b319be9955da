"""Checking a record: its commitments, its games, and then its standings."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from solitaire import ranking
from solitaire.engine import Position, is_shipped
from solitaire.ranking import Tally

from .errors import BadFile
from .json_games import at, check_times, opening_in, replayed, require_same
from .records import (
    FORMAT,
    Exclusion,
    RecordedDeal,
    RecordedGame,
    RecordedSolution,
    RecordedTerms,
    checksum,
    commitment,
    committed_text,
)

_COMMITTED = re.compile(
    r"(?P<variant>[^:]+):(?:\{\".*\]\}|(?P<seed>.+?))(?::(?P<salt>[0-9a-f]{32}))?", re.DOTALL
)

Row = dict[str, Any]
Excluded = set[tuple[str, int | None]]  # players, each with a round or for all rounds


class Result(NamedTuple):
    game: RecordedGame
    tally: Tally


def check_record(record: Mapping[str, Any]) -> None:
    """Raises BadFile, which names the first place that is wrong."""
    with at("The record"):
        if record["format"] != FORMAT:
            raise BadFile("its format is not one that this version reads")
        terms, games, solutions = record["terms"], record["games"], record["solutions"]
        deals = {deal["round"]: deal for deal in record["deals"]}
        games = {(game["player"], game["round"]): game for game in games}
        if len(games) != len(record["games"]) or len(deals) != len(record["deals"]):
            raise BadFile("it has two deals for a round, or two games for a player in one")
        rulings = (each for each in record["rulings"] if each["verdict"] in list(Exclusion))
        excluded = {(ruling["player"], ruling["round"]) for ruling in rulings}
        is_daily = terms["kind"] == "daily"
        boards = {"standings": record["standings"], **record["other_boards"]}
        if "standings" in record["other_boards"]:  # which would be checked in place of the first
            raise BadFile("it has two sets of standings")

    openings = {number: _opening(deal) for number, deal in deals.items()}
    results = [Result(game, _tally(game, openings, terms)) for game in games.values()]
    with at("The standings"):
        if is_daily:
            wanted = _daily_boards(results, excluded)
            wanted["shortest"] = _shortest(solutions, openings)
        else:
            listed = [row["player"] for row in boards["standings"]]
            wanted = {"standings": _tournament_table(results, excluded, terms, listed)}
    for name, rows in boards.items():
        with at("The standings" if name == "standings" else f"The board {name}"):
            _compare(rows, wanted[name])


def uncommitted(deal: RecordedDeal) -> Iterator[str]:
    """What could have been altered in a deal that has been checked, without its showing."""
    variant = opening_in(deal).variant
    if not is_shipped(variant):
        yield f"its rules, so compare them with those at /variants/{variant.id}"
    if variant.redeals and _is_chosen_layout(deal):
        yield f"its number of redeals, {deal['redeals_left']}"


def _opening(deal: RecordedDeal) -> Position:
    with at(f"The deal of round {deal['round']}"):
        cards = deal["layout"] if deal["seed"] is None else None
        text = committed_text(deal["variant"], deal["seed"], cards, deal["salt"])
        if commitment(text) != deal["commitment"] or not _is_read_rightly(text, deal):
            raise BadFile("it is not the one that was committed to")
        opening = opening_in(deal)
        usual = opening.variant.redeals
        if deal["redeals_left"] not in (range(usual + 1) if _is_chosen_layout(deal) else [usual]):
            raise BadFile("it cannot have begun with that number of redeals")
        return opening


def _is_read_rightly(text: str, deal: RecordedDeal) -> bool:
    """The same text would give other cards if it were cut at another colon, or if a layout in it
    were taken for a seed."""
    parts = _COMMITTED.fullmatch(text)
    stated = {"variant": deal["variant"], "seed": deal["seed"], "salt": deal["salt"] or None}
    return parts is not None and parts.groupdict() == stated


def _is_chosen_layout(deal: RecordedDeal) -> bool:
    return deal["seed"] is None and bool(deal["salt"])


def _tally(game: RecordedGame, openings: dict[int, Position], terms: RecordedTerms) -> Tally:
    with at(f"The game of {game['player']} in round {game['round']}"):
        line, times = game["line"], game["times"]
        play = replayed(openings[game["round"]], line, undo=terms["undo"])
        check_times(line, times)
        _check_sum(game["checksum"], checksum(line, times))
        start, end = map(datetime.fromisoformat, (game["started_at"], game["ended_at"]))
        tally, last = Tally.of(play, end - start), times[-1] if times else 0
        if last > (tally.seconds or 0) or (play.ending and last != tally.seconds):
            raise BadFile("its start and end do not fit the times of its moves")
        return tally


def _check_sum(stated: str, found: str) -> None:
    if stated != found:
        raise BadFile("its moves or times do not match its checksum")


def _daily_boards(results: list[Result], excluded: Excluded) -> dict[str, dict[str, Row]]:
    counted = [each for each in results if (each.game["player"], 1) not in excluded]
    people = [each for each in counted if each.game["division"] == "ranked"]
    fair = [each for each in people if not each.game["flags"]]
    return {
        "standings": _board(fair),
        "ranked": _board(people),
        "bots": _board([each for each in counted if each.game["division"] == "bots"]),
        "fastest": _board([each for each in fair if each.tally.won], ranking.by_least_time),
    }


def _board(
    results: list[Result], score: Callable[[Tally], int] = ranking.by_fewest_moves
) -> dict[str, Row]:
    ranks = ranking.ranks(score(tally) for _, tally in results)
    return {
        game["player"]: {
            **tally._asdict(),
            "seconds": int(tally.seconds or 0),
            "flags": game["flags"],
            "game": game["id"],
            "rank": ranks[score(tally)],
        }
        for game, tally in results
    }


def _shortest(solutions: list[RecordedSolution], openings: dict[int, Position]) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for solution in solutions:
        with at(f"the solution of {solution['player']}"):
            play = replayed(openings[1], solution["line"], undo=True)
            _check_sum(solution["checksum"], checksum(solution["line"]))
            if not play.position.won:
                raise BadFile("it does not win")
        rows[solution["player"]] = {"won": True, "moves": play.moves, "game": solution["id"]}
    ranks = ranking.ranks(row["moves"] for row in rows.values())
    return {player: row | {"rank": ranks[row["moves"]]} for player, row in rows.items()}


def _tournament_table(
    results: list[Result], excluded: Excluded, terms: RecordedTerms, listed: list[str]
) -> dict[str, Row]:
    """Those who are `listed` but have no game entered and did not play."""
    version, cells = terms["scoring_version"], defaultdict[str, list[Row]](list)
    for game, tally in sorted(results, key=lambda each: each.game["round"]):
        number, is_out = game["round"], (game["player"], game["round"]) in excluded
        cell = ranking.round_result(number, game["id"], tally, game["flags"], is_out, version)
        cells[game["player"]].append(cell)
    scores = {
        player: ranking.tournament_score(cells[player], terms["scoring"], version)
        for player in [*cells, *listed]
        if (player, None) not in excluded
    }
    ranks = ranking.ranks(scores.values())
    return {
        player: {
            **ranking.Totals.of(cells[player])._asdict(),
            "rounds": cells[player],
            "rank": ranks[score] if ranking.has_rank(cells[player]) else None,
        }
        for player, score in scores.items()
    }


def _compare(rows: list[Row], wanted: dict[str, Row]) -> None:
    above = 0
    for place, row in enumerate(rows, 1):
        with at(f"row {place} ({row['player']})"):
            if (true := wanted.pop(row["player"], None)) is None:
                raise BadFile("no game in the record gives this row")
            require_same(row | {"rounds": [*filter(None, row.get("rounds", ()))]}, true)
            if row["rank"] and row["rank"] < above:
                raise BadFile("it stands below a worse one")
            above = row["rank"] or above
    if wanted:
        raise BadFile(f"the row of {next(iter(wanted))} is missing")
