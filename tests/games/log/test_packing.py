import random
import sqlite3
from contextlib import closing, suppress
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection, transaction

from games.log import cache, packing, store
from games.log.events import Entry
from games.log.jobs import pack_finished_games
from games.log.packed_format import pack, unpack
from games.models import Event, Game, KeptSnapshot, PackedLog
from solitaire.jobs.models import Failure
from tests.conftest import NOON
from tests.support.contests import USK, sweep, win
from tests.support.deals import known_deal, stock
from tests.support.games import BACK, THERE, WIN, almost_won
from tests.support.server import Server, copy_blank_sqlite
from tests.support.visitors import chunks_of

# Never to be changed: it is what a site has stored.
VERSION_1 = (
    "0178daaa563250b2aa564acb2fca4d2c51b232acade502285a29253531a74449472937bf2c354529960ba068"
    "2520a7c448b7c404c80128dad0c2d2d2dcc8000e740cc194612c17600059c713d1"
)


def seen(visitor, game):
    """All that the API says of a game, as a process that has never met it."""
    cache.forget_all()
    path, last = f"/games/{game['id']}", game["seq"]
    parts = ["", "/events", f"/events?after={last - 1}", f"/events?after={last}", "/export"]
    parts += [f"/frames?after={seq}&limit=3" for seq in (0, last // 2, last - 2)]
    answers = [visitor.request("GET", path + part) for part in parts]
    answers += [visitor.request("GET", each) for each in ("/me/statistics", "/me/games")]
    assert {answer.status_code for answer in answers} == {200}
    download = b"".join(chunks_of(visitor.request("GET", "/me/games.ndjson")))
    return [download, *(answer.content for answer in answers)]


def timed_win(player, clock, game):
    for move in known_deal("usk").line:
        clock.shift(random.Random(move).uniform(0.3, 9))
        game = player.move(game, move)
    return game


@pytest.fixture
def finished(guest):
    return Game.objects.get(pk=guest.move(almost_won(guest), *WIN)["id"])


def test_any_log_reads_back_the_same():
    chance = random.Random(1)
    for _ in range(50):
        log, at = [], NOON
        for seq in range(chance.randrange(1, 40)):
            at += timedelta(microseconds=chance.choice([0, 1, -5, 10**6 + 1, 10**15 + 7]))
            type, data = (
                chance.choice(["moved", "a new type"]),
                chance.choice([None, {}, {"é": "\n"}]),
            )
            log.append(Entry(seq, type, at, chance.choice(["", "t10-t3x12", "undo"]), data))
        assert unpack(pack(log)) == log
        assert unpack(pack(log), 3, 9) == log[4:10]


def test_the_first_version_still_reads():
    assert unpack(bytes.fromhex(VERSION_1)) == [
        Entry(0, "dealt", NOON, "", {"format": 1}),
        Entry(1, "moved", NOON + timedelta(microseconds=1_000_001), "t2-t4"),
    ]


def test_damage_is_never_misread():
    whole = bytes.fromhex(VERSION_1)
    for place in range(len(whole)):
        for damaged in (
            whole[:place],
            whole[:place] + bytes([whole[place] ^ 4]) + whole[place + 1 :],
        ):
            with suppress(ValueError):  # a bit of padding may change nothing
                assert unpack(damaged) == unpack(whole)


def test_every_route_says_the_same_of_a_packed_game(guest, clock):
    won = timed_win(guest, clock, guest.new_game(seed=known_deal("usk").seed))
    long = guest.move(almost_won(guest), *[THERE, BACK] * 250, *["undo"] * 150, "resign")
    untouched, playing = guest.move(guest.new_game(), "resign"), almost_won(guest)
    before = [seen(guest, game) for game in (won, long, untouched)]

    call_command("pack")

    assert list(Event.objects.values_list("game", flat=True)) == [playing["id"]]
    assert [seen(guest, game) for game in (won, long, untouched)] == before
    assert not KeptSnapshot.objects.exists()
    assert len(PackedLog.objects.get(game=won["id"]).events) < 300 + 7 * won["moves"]
    call_command("rebuild")
    call_command("audit")


def test_a_deal_that_was_played_is_known_when_packed(ada, ben):
    rival = ada.move(ada.new_game(seed="4"), "resign")
    ben.move(ben.new_game(seed="4"), "resign")
    call_command("pack")
    assert ben.post(f"/games/{rival['id']}/challenge")["kind"] == "practice"


def test_the_job_waits_until_a_game_is_unsealed_and_cold(ada, clock, settings):
    settings.DAILY_VARIANTS = ["usk"]
    stock("usk")
    attempt, casual = win(ada), ada.move(almost_won(ada), *WIN)
    sweep()
    pack_finished_games()
    assert not PackedLog.objects.exists()
    clock.shift(601)
    pack_finished_games()
    assert PackedLog.objects.get().game_id == casual["id"]
    clock.shift(14 * 3600)
    sweep()
    pack_finished_games()
    assert PackedLog.objects.filter(game=attempt["id"]).exists()
    assert ada.get(f"{USK}/leaderboard?board=ranked")["total"] == 1
    call_command("audit")


def test_a_process_that_is_behind_neither_misreads_nor_appends(guest):
    started = almost_won(guest)
    stale = Game.objects.get(pk=started["id"])
    fold = store.load(stale)
    guest.move(started, *WIN)
    call_command("pack")
    cache.forget_all()
    cache.remember(stale.id, fold)

    assert store.load(stale).play.status == "won"
    with pytest.raises(store.Overtaken), transaction.atomic():
        store.insert(stale, [Entry(1, "moved", NOON, THERE)])


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games_packedlog SET last_seq = 0",
        "DELETE FROM games_packedlog",
        "DELETE FROM games_event",
    ],
)
def test_the_database_keeps_every_log(guest, finished, statement):
    almost_won(guest)
    call_command("pack")
    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        connection.cursor().execute(statement)


def test_a_log_that_does_not_read_back_stays_and_stops_no_other(guest, clock, finished):
    Event.objects.create(game=finished, seq=70, type="moved", move="t9-f", at=NOON)
    sound, events = guest.move(almost_won(guest), *WIN), store.read(finished)
    clock.shift(601)
    pack_finished_games()
    assert Failure.objects.get().row == finished.id
    with pytest.raises(CommandError, match=finished.id):
        call_command("pack")
    assert PackedLog.objects.get().game_id == sound["id"]
    assert store.read(finished) == events


def test_a_game_that_another_worker_has_packed_is_left(finished):
    events = store.read(finished)
    packing.pack_games([finished])
    packing.pack_games([finished])
    assert store.read(finished) == events


KILLED_BEFORE_THE_COMMIT = """
import os, signal
from django.core.management import call_command
from games.log import store
read = store.read_each
def read_or_die(games, calls=[]):
    calls.append(games)
    return read(games) if len(calls) < 4 else os.kill(os.getpid(), signal.SIGKILL)
store.read_each = read_or_die
call_command("pack")
"""


@pytest.mark.long
def test_a_kill_loses_nothing_and_the_file_shrinks(tmp_path):
    copy_blank_sqlite(file := tmp_path / "db.sqlite3")
    with Server(tmp_path, DATABASE_URL="") as server:
        player = server.guest()
        games = [player.move(almost_won(player), *[THERE, BACK] * 900, "resign") for _ in range(4)]

    def state():
        with closing(sqlite3.connect(file)) as database:
            (packed,) = database.execute("SELECT count(*) FROM games_packedlog").fetchone()
        return packed, file.stat().st_size

    _, size = state()
    killed = server.manage("shell", "--no-imports", "-c", KILLED_BEFORE_THE_COMMIT, check=False)
    assert (killed.returncode, state()[0]) == (-9, 1)
    assert "Games packed: 3." in server.manage("pack").stdout
    assert state()[1] < size - 50 * sum(game["seq"] for game in games)
    assert "All is in order" in server.manage("audit").stdout
