"""What a read costs must not grow with its rows, nor with the rest of the site."""

import re
from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.log import cache
from leaderboard.models import Series, Tournament
from leaderboard.seasons.lifecycle import site_season
from solitaire.accounts.models import Player
from tests.schema.described import operations, schema
from tests.schema.world import example
from tests.support.contests import DAY, USK, give_up, season_of, sweep, win
from tests.support.deals import known_deal, stock
from tests.support.duels import challenge, live_duel
from tests.support.fairplay import appoint
from tests.support.games import WIN, almost_won
from tests.support.inventions import EASY, invent
from tests.support.push import Device
from tests.support.races import lobby
from tests.support.receivers import LOOPBACK, RESOLVER, Receiver
from tests.support.tournaments import events, organise, play, repeat


def lists():
    """The path of every operation that answers with `results`."""
    for method, path, operation in operations():
        content = operation["responses"].get("200", {}).get("content", {})
        name = content.get("application/json", {}).get("schema", {}).get("$ref", "")
        answer = schema()["components"]["schemas"].get(name.rpartition("/")[2], {})
        if method == "GET" and "results" in answer.get("properties", {}):
            yield path


def queries_of(viewer, path):
    viewer.get(path)  # the first may note a visit, or fill a cache
    with CaptureQueriesContext(connection) as queries:
        answer = viewer.get(path)
    return [query["sql"] for query in queries], answer


@pytest.fixture
def receiver(settings):
    settings.WEBHOOKS = settings.PUSH = True
    settings.WEBHOOK_RESOLVER, settings.WEBHOOK_NETWORKS = RESOLVER, [LOOPBACK]
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def ids(ada, visitor, clock, settings, receiver):
    """Gives Ada two rows or more in every list. Returns each kind of thing's id, for paths."""
    settings.DAILY_VARIANTS = ["usk", "klondike"]
    stock("usk", "klondike")
    appoint(ada)
    others = [visitor().register(name) for name in ("ben", "cyd")]
    clubs = [ada.post("/clubs", {"name": name}) for name in "AB"]
    club, series = f"/clubs/{clubs[0]['id']}", repeat(ada)
    repeat(ada, starts_in=86_400)
    (cup,) = events(ada, series)
    clock.shift(60)
    sweep()
    win(ada), ada.post(f"{USK}/solutions", {"moves": known_deal("usk").line[:1]})
    give_up(ada, f"/dailies/{DAY}/klondike")
    for number, other in enumerate(others):
        other.post(f"/invitations/{clubs[0]['invite']}"), other.post(f"{cup}/join")
        play(other, cup), win(other), live_duel(ada, other, clock)
        ada.post("/reports", {"contest": USK[1:], "player": other.name})
        ada.post(f"/me/following/{other.name}")
        pest = visitor().register(f"pest{number}")
        pest.post(f"/invitations/{clubs[0]['invite']}")
        ada.post(f"/me/blocks/{pest.name}"), ada.post(f"{club}/bars/{pest.name}")
        ada.call("PUT", f"/me/starred/{settings.DAILY_VARIANTS[number]}")
        ada.post("/site/invitations", {"label": "x"}), ada.post("/tokens", {"label": "x"})
        ada.post("/apps", example("NewAppRequest") | {"name": f"App {number}"})
        invent(ada, EASY | {"cells": 5 + number}, f"Game {number}")
        season_of(club, ada), organise(ada, ada)
        site_season(date(2030, number + 1, 1))
    clock.shift(timedelta(days=1))
    sweep()
    assert Tournament.objects.exclude(finalised_at=None).exists()
    game = almost_won(ada)
    for other, move in zip(others, WIN, strict=True):
        challenge(other, ada), lobby(other, ada, public=True)
        ada.post(f"/games/{game['id']}/hints"), ada.move(game, move)
        hook = ada.post("/webhooks", {"url": receiver.url, "events": ["daily.final"]})
        device = Device(receiver, ada.get("/push/key")["public_key"])
        ada.post("/push/subscriptions", example("NewPushSubscriptionRequest") | device.subscription)
    ada.post(f"/webhooks/{hook['id']}/ping"), ada.post(f"/webhooks/{hook['id']}/ping")
    paths = [
        f"/games/{game['id']}",
        club,
        cup,
        series,
        "/seasons/2030-03",
        f"/webhooks/{hook['id']}",
    ]
    return dict(path[1:].split("/") for path in paths)


def test_no_lists_queries_grow_with_its_rows(ada, ids):
    """A new list fails here until `ids` gives it two rows."""
    counts, too_short = {}, []
    for pattern in lists():
        path = pattern.format(id=ids.get(pattern.split("/")[1]), name="ada", day=DAY, variant="usk")
        (few, one), (many, whole) = queries_of(ada, f"{path}?limit=1"), queries_of(ada, path)
        counts[pattern] = len(few), len(many)
        if not len(one["results"]) == 1 < len(whole["results"]):
            too_short.append(pattern)
    assert {path for path, (few, many) in counts.items() if many > few} == set()
    assert too_short == []
    assert counts["/me/duels"][1] <= 10


def test_nor_do_those_of_dailies_that_were_missed_and_practised(ada, ben, clock, settings):
    settings.DAILY_VARIANTS = ["usk", "klondike"]
    stock("usk", "klondike")
    sweep()
    win(ben)
    clock.shift(timedelta(days=1, hours=1))
    sweep()
    for variant in settings.DAILY_VARIANTS:
        ada.move(ada.post(f"/dailies/{DAY}/{variant}/practice"), "resign")
    counts = []
    for limit in 1, 2:
        cache.forget_all()
        with CaptureQueriesContext(connection) as queries:
            rows = ada.get(f"/dailies/{DAY}?limit={limit}")["results"]
        counts.append(len(queries))
    assert counts[1] <= counts[0]
    places = {row["variant"]: row["practice_place"]["rank"] for row in rows}
    assert places == {"usk": 2, "klondike": 1}


def test_nor_do_those_of_events_that_a_clubs_co_organiser_founded(ada, ben):
    club = ada.post("/clubs", {"name": "Club"})
    ben.post(f"/invitations/{club['invite']}"), ada.post(f"/clubs/{club['id']}/co-organisers/ben")
    for _ in range(2):
        repeat(ben, club=club["id"])
    for path in "/series", "/tournaments":
        (few, _), (many, whole) = queries_of(ada, f"{path}?limit=1"), queries_of(ada, path)
        assert len(many) == len(few)
        assert [row["organiser"] for row in whole["results"]] == ["ben", "ben"]


def test_nor_do_those_of_pages_that_list_clubs_or_paused_series(ada, client):
    client.force_login(Player.objects.get())
    counts = []
    for _ in range(2):
        repeat(ada, club=ada.post("/clubs", {"name": "Club"})["id"])
        Series.objects.update(status="paused", pause_reason="unplayed")
        for _ in range(2):  # the first may fill a cache
            with CaptureQueriesContext(connection) as queries:
                pages = [client.get(path).text for path in ("/", "/clubs", "/tournaments/new")]
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert all(f"/series/{series.id}" in pages[0] for series in Series.objects.all())


def test_a_listed_row_is_what_its_own_address_gives(ada, ids):
    for path, key in ("/cases", "id"), ("/series", "id"), (f"/dailies/{DAY}", "variant"):
        rows = ada.every(path)
        assert len(rows) > 1
        assert rows == [ada.get(f"{path}/{row[key]}") for row in rows]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans any small table")
def test_a_page_of_duels_is_read_from_an_index_without_sorting_them_all(ada):
    (sql,) = [sql for sql in queries_of(ada, "/me/duels")[0] if 'created_at" DESC' in sql]
    plan = str(connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall())
    assert ("newest_seats" in plan, "TEMP B-TREE" in plan) == (True, False)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans any small table")
def test_a_players_own_reads_scan_no_table_that_grows_with_the_site(ada):
    ada.move(almost_won(ada), *WIN)
    ada.client.force_login(Player.objects.get())
    with CaptureQueriesContext(connection) as queries:
        for path in "/me/statistics", "/me/games", "/players/ada", "/players/ada/games":
            ada.get(path)
        assert ada.client.get("/players/ada").status_code == 200
    for sql in [query["sql"] for query in queries if query["sql"].startswith("SELECT")]:
        if re.search(r"games_(game|event|packedlog)|leaderboard_(attempt|bout|row)", sql):
            plan = [row[-1] for row in connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}")]
            assert not [step for step in plan if re.match(r"SCAN (?!subquery|\()", step)], sql
