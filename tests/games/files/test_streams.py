import asyncio
import json
import zlib
from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.db import connection

from games.files import exports
from games.log import cache
from solitaire.server.asgi import application
from tests.support.contests import USK, sweep, win
from tests.support.deals import known_deal, stock
from tests.support.games import BACK, THERE, WIN, almost_won
from tests.support.throttles import set_limit
from tests.support.visitors import chunks_of

MINE = "/me/games.ndjson"


def lines(visitor, path=MINE):
    response = visitor.request("GET", path)
    assert (response.status_code, response["Content-Type"]) == (200, "application/x-ndjson")
    return [json.loads(line) for line in b"".join(chunks_of(response)).splitlines()]


def ids(games):
    return [game["id"] for game in games]


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(exports, "GAMES_A_BATCH", 2)


def test_a_line_is_enough_to_play_the_game_again(guest, clock):
    game = guest.new_game("klondike")
    clock.shift(2.5)
    end = guest.move(game, "deal", "undo", "deal", "resign")
    (record,) = lines(guest)
    assert record["times"] == [2.5] * 4
    shared = record.keys() - {"line", "times", "pauses", "rules"}
    assert all(record[field] == end[field] for field in shared)
    again = guest.new_game(record["variant"], layout=record["layout"])
    assert guest.move(again, *record["line"])["piles"] == end["piles"]


def test_a_live_game_is_its_players_alone_and_keeps_its_secrets(ada, ben):
    over = ada.move(almost_won(ada), *WIN)
    ada.move(ada.new_game("klondike"), "deal")
    _, live = lines(ada)
    assert (live["status"], live["moves"], live["line"]) == ("active", 1, ["deal"])
    assert live["seed"] is live["layout"] is None
    assert ids(lines(ben, "/players/ada/games.ndjson")) == [over["id"]]
    assert ids(lines(ada, f"{MINE}?status=won&variant=usk")) == [over["id"]]


def test_a_dailys_games_come_out_only_once_it_is_final(clock, ada, ben):
    stock("usk", copies=1)
    attempt, path = win(ada), f"{USK}/games.ndjson"
    sweep()
    assert ada.get(path, 403)["code"] == "sealed"
    assert lines(ben, "/players/ada/games.ndjson") == []
    (own,) = lines(ada)
    assert own["seed"] is own["layout"] is None

    clock.shift(timedelta(days=1))
    sweep()
    ben.post(f"{USK}/practice")  # whose id stays a secret while it is played
    by_kind = {game["kind"]: game for game in lines(ben, path)}
    assert by_kind.keys() == {"attempt", "solver"}
    assert by_kind["attempt"]["id"] == attempt["id"]
    assert by_kind["attempt"]["seed"] == known_deal("usk").seed
    assert ids(lines(ben, f"{path}?since=2030-03-15")) == [by_kind["solver"]["id"]]


def test_since_is_inclusive_and_until_is_not(guest, clock):
    games = []
    for _ in range(4):
        games.append(almost_won(guest))
        clock.shift(1)
    period = f"since={games[1]['created_at']}&until={games[3]['created_at']}"
    assert ids(lines(guest, f"{MINE}?{period}")) == ids(games[1:3])
    assert "since" in guest.get(f"{MINE}?since=yesterday", 400)["fields"]


def test_games_of_one_instant_are_neither_lost_nor_repeated(guest, clock, small_batches):
    games = [almost_won(guest) for _ in range(5)]
    assert sorted(ids(lines(guest))) == sorted(ids(games))


def test_long_games_make_smaller_batches(guest, monkeypatch):
    monkeypatch.setattr(exports, "EVENTS_A_BATCH", 10)
    for shuttles in (1, 1, 20, 1):
        guest.move(almost_won(guest), *[THERE, BACK] * shuttles)
    assert [chunk.count(b"\n") for chunk in chunks_of(guest.request("GET", MINE))] == [2, 1, 1]


def test_gzip_is_one_member_however_many_batches(guest, small_batches):
    games = [almost_won(guest) for _ in range(5)]
    response = guest.request("GET", MINE, headers={"Accept-Encoding": "gzip"})
    member = zlib.decompressobj(wbits=31)
    text = member.decompress(b"".join(chunks_of(response)))
    assert (response["Content-Encoding"], member.eof, member.unused_data) == ("gzip", True, b"")
    assert ids(map(json.loads, text.splitlines())) == ids(games)


def test_exports_have_a_throttle_of_their_own(guest, settings, monkeypatch):
    settings.THROTTLE = True
    set_limit(monkeypatch, "exports", 0)
    assert "exports" in guest.get(MINE, 429)["detail"]


def test_a_slow_reader_costs_no_connection_no_cache_and_nothing_read_ahead(
    committing, guest, small_batches, monkeypatch
):
    games = [guest.move(almost_won(guest), THERE) for _ in range(6)]
    cache.forget_all()
    read, seen, record = [], [], exports.game_record
    monkeypatch.setattr(exports, "game_record", lambda *game: read.append(game) or record(*game))

    async def download():
        requests = asyncio.Queue()
        requests.put_nowait({"type": "http.request"})

        async def send(message):
            if message.get("body"):
                connected = await sync_to_async(lambda: connection.connection is not None)()
                seen.append((len(read), connected))

        headers = [(b"host", b"localhost"), (b"authorization", f"Bearer {guest.token}".encode())]
        scope = {"type": "http", "method": "GET", "path": f"/api/v1{MINE}", "headers": headers}
        await application(scope, requests.get, send)

    asyncio.run(download())
    assert seen == [(2, False), (4, False), (6, False)]
    assert [cache.recall(id) for id in ids(games)] == [None] * 6
