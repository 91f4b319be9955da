import json
import subprocess
import sys
from copy import deepcopy

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leaderboard.contests.attempts import disqualify
from leaderboard.models import Attempt
from leaderboard.records import documents
from solitaire.accounts.models import Player
from solitaire.accounts.players import set_banned
from solitaire.engine import VARIANTS, deal
from solitaire.formats.cli import main
from solitaire.formats.records import commitment
from tests.support.contests import USK, give_up, sweep, win
from tests.support.deals import known_deal
from tests.support.inventions import EASY
from tests.support.tournaments import organise, play
from tests.support.visitors import chunks_of


def download(visitor, path):
    response = visitor.request("GET", path)
    assert response.status_code == 200, response.content
    return b"".join(chunks_of(response))


@pytest.fixture
def verify(tmp_path, capsys):
    def run(content):
        file = tmp_path / "record.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        status = main(["verify", str(file)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def daily(dailies, clock, visitor, ada, ben, cyd, guest, monkeypatch):
    """Two wins, a resignation, a game that ran out, a guest, a bot, and one who is banned."""
    monkeypatch.setattr(documents, "ROWS_A_BATCH", 2)
    for player, detours in (ada, 0), (ben, 1), (guest, 0), (visitor().register("rude"), 0):
        game = player.post(f"{USK}/attempt")
        line = known_deal("usk").line
        for move in [line[0], "undo"] * detours + list(line[:3]):
            clock.shift(2.0004)
            player.move(game, move)
        clock.shift(300)
        player.move(game, *line[3:])
    give_up(cyd, after=3)
    visitor().register("Олена").post(f"{USK}/attempt")
    win(visitor().register("robot", bot=True))
    sweep()
    set_banned(Player.objects.get(username="rude"), True)
    assert ada.get(f"{USK}/record", 403)["code"] == "sealed"
    clock.shift(14 * 3600)
    sweep()
    return json.loads(download(guest, f"{USK}/record"))


def test_a_dailys_record_gives_its_boards_and_shows_any_change(daily, verify, ada):
    assert daily["other_boards"]["ranked"] == ada.get(f"{USK}/leaderboard?board=ranked")["results"]
    assert [len(daily[part]) for part in ("games", "rulings")] == [7, 1]
    assert daily["solutions"]
    status, said = verify(daily)
    assert (status, "times, flags and rulings are the server's word" in said) == (0, True)

    def game(record, name="ada"):
        return next(each for each in record["games"] if each["player"] == name)

    def ranked(record):
        return record["other_boards"]["ranked"]

    changes = {
        "game of ada in round 1: move 2": lambda r: game(r)["line"].__setitem__(1, "t1-t1"),
        "game of cyd in round 1: its moves": lambda r: game(r, "cyd")["line"].__setitem__(
            2, "undo"
        ),
        "game of ada in round 1: its start": lambda r: game(r).update(
            ended_at=game(r)["started_at"]
        ),
        "deal of round 1: it is not the one": lambda r: r["deals"][0].update(seed="1"),
        "deal of round 1: its cards": lambda r: r["deals"][0]["layout"]["t1"].reverse(),
        "row 2 (ben): it has rank 1": lambda r: ranked(r)[1].update(rank=1),
        "row 1 (ada): it has moves 9,": lambda r: ranked(r)[0].update(moves=9),
        "below a worse one": lambda r: ranked(r).reverse(),
        "row of ada is missing": lambda r: ranked(r).pop(0),
        "the moves give 3": lambda r: r["rulings"].clear(),  # the banned one would be ahead
        "no game in the record": lambda r: r["games"].remove(game(r)),
        "the solution of": lambda r: r["solutions"][0]["line"].pop(),
        "two sets of standings": lambda r: r.update(
            standings=[], other_boards={"standings": r["standings"]}
        ),
        "'terms' is missing": lambda r: r.pop("terms"),
        "not of its usual kind": lambda r: game(r).update(line=7),
    }
    for place, change in changes.items():
        change(altered := deepcopy(daily))
        status, said = verify(altered)
        assert (status, place in said) == (1, True), (place, said)


def test_a_record_is_checked_with_no_server_however_it_was_saved(daily, tmp_path):
    file = tmp_path / "record.json"
    file.write_text(json.dumps(daily, indent=2, ensure_ascii=False), "utf-16", newline="\r\n")
    script = (
        "import sys; sys.modules['django'] = None; from solitaire.formats.cli import main; "
        "sys.exit(main(sys.argv[1:]))"
    )
    done = subprocess.run([sys.executable, "-c", script, "verify", file], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans any small table")
def test_a_dailys_downloads_do_not_read_through_the_whole_sites_games(daily, ada):
    with CaptureQueriesContext(connection) as queries:
        download(ada, f"{USK}/record"), download(ada, f"{USK}/games.ndjson")
    of_games = [each["sql"] for each in queries if 'FROM "games_game"' in each["sql"]]
    plans = [
        connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall() for sql in of_games
    ]
    assert "by_contest" in str(plans)
    assert "SCAN games_game" not in str(plans)
    assert "by_start" not in str(plans)


def test_a_record_waits_for_a_ruling_to_be_counted(daily, verify, ada):
    disqualify(Attempt.objects.get(player__username="ada"))
    ada.get(f"{USK}/record", 503)
    sweep()
    record = json.loads(download(ada, f"{USK}/record"))
    assert {"player": "ada", "round": 1, "verdict": "disqualified"} in record["rulings"]
    assert verify(record)[0] == 0


@pytest.mark.parametrize("scoring", ["moves", "time"])
def test_a_tournaments_record_gives_its_table(
    dailies, clock, visitor, ada, ben, cyd, verify, scoring
):
    idle, leaver = visitor().register("idle"), visitor().register("leaver")
    rounds = ["usk", {"variant": "usk", "seed": "4"}]
    cup = organise(ada, ada, ben, cyd, idle, leaver, rounds=rounds, scoring=scoring)
    sweep()
    for player, detours in (ada, 0), (ben, 2), (cyd, 1), (leaver, 0):
        play(player, cup, detours=detours)
    play(ben, cup, 2, resign_after=0)
    leaver.post(f"{cup}/leave")
    ada.get(f"{cup}/record", 403)
    clock.shift(3601)
    sweep()
    Attempt.objects.update(excused=True)
    record = json.loads(download(idle, f"{cup}/record"))

    assert record["standings"] == idle.get(f"{cup}/standings")["results"]
    whole = {each["player"]: each["verdict"] for each in record["rulings"] if not each["round"]}
    assert whole == {"ada": "knew_a_deal", "leaver": "withdrawn"}
    assert verify(record)[0] == 0
    record["standings"][0]["wins"] += 1
    assert "The standings: row 1" in verify(record)[1]


def test_a_deal_cannot_be_changed_under_its_commitment(dailies, clock, ada, verify):
    cards = deal(VARIANTS["usk"], "4").layout()
    rounds = [{"variant": "usk", "seed": "4"}, {"variant": "usk", "layout": cards}]
    cup = organise(ada, rounds=rounds)
    clock.shift(3601)
    sweep()
    record = json.loads(download(ada, f"{cup}/record"))
    status, said = verify(record)
    assert (status, said.count("does not cover")) == (0, 1)
    assert "Round 2: the commitment does not cover its number of redeals, 1." in said

    salt, written = record["deals"][0]["salt"], json.dumps(cards, sort_keys=True).replace(" ", "")
    for number, change in (
        (1, {"seed": f"4:{salt}", "salt": "", "layout": None}),
        (1, {"variant": "usk:4", "rules": EASY, "seed": salt, "salt": "", "layout": None}),
        (1, {"seed": "", "salt": f"4:{salt}", "layout": None}),
        (1, {"redeals_left": 0}),
        (2, {"seed": written, "layout": None}),
        (2, {"redeals_left": 9}),
    ):
        altered = deepcopy(record)
        altered["deals"][number - 1] |= change
        status, said = verify(altered)
        assert (status, f"The deal of round {number}" in said) == (1, True), change

    invented = {"variant": "x-0123456789ab", "rules": EASY, "layout": None, "redeals_left": 0}
    record["deals"][0] |= invented | {"commitment": commitment(f"x-0123456789ab:4:{salt}")}
    status, said = verify(record)
    assert (status, "Round 1: the commitment does not cover its rules" in said) == (0, True)


def test_a_clubs_record_is_for_its_members(club, clock, ada, cyd):
    cup = organise(ada, club=club.rpartition("/")[2], entry="club")
    clock.shift(3601)
    sweep()
    cyd.get(f"{cup}/record", 404)
    assert json.loads(download(ada, f"{cup}/record"))["games"] == []


def test_a_download_of_games_is_checked(daily, ada, verify):
    rules = ada.post("/variants", {"name": "Mine", "definition": {"tableau": [13] * 4, "cells": 5}})
    ada.move(ada.new_game(rules["id"]), "resign")
    ada.new_game("klondike")
    assert verify(download(ada, f"{USK}/games.ndjson"))[0] == 0
    games = download(ada, "/me/games.ndjson")
    status, said = verify(games)
    assert (status, "1 won" in said, "1 lost" in said, "1 not replayed" in said) == (0, *[True] * 3)
    status, said = verify(games.replace(b'"status":"lost"', b'"status":"won"'))
    assert (status, ': it has status "won"' in said) == (1, True)
    assert "Line 3: this is not JSON" in verify(games[:-9])[1]
    listed = [json.loads(line) for line in games.splitlines()]  # as `jq --slurp` gives them
    assert verify(listed) == verify(games)
    listed[0]["times"][0] = float("nan")
    assert "Item 1: its times are not" in verify(listed)[1]
