"""What a release stored opens whole today: migrated where it lies, or restored from its backup.

Today's code is reached only through HTTP and commands, so it may be laid out in any way.
"""

import sqlite3
from datetime import timedelta

import psycopg
import pytest
from django.db.migrations.loader import MigrationLoader

from tests.production.cluster import Clock
from tests.support.games import WIN
from tests.support.server import Server, new_database
from tests.support.services import Postgres
from tests.support.sql import query
from tests.support.visitors import PASSWORD
from tests.support.waiting import eventually

from .past import EVENING, OPEN_DAILY, Past, ask, changes
from .releases import ReleasedServer
from .second_past import SecondPast

pytestmark = pytest.mark.slow

SITE = {"SECRET_KEY": "one key for a site's whole life, or its sessions would all end: 0123456789"}
SITE |= {"SOLITAIRE_DAILIES": "usk"}


@pytest.fixture(scope="module")
def postgres():
    with Postgres("fsync=off") as postgres:
        yield postgres


@pytest.fixture
def new_url(request):
    """Makes the DATABASE_URL of an empty database."""
    return lambda kind: "" if kind == "sqlite" else new_database(request.getfixturevalue(kind).url)


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def past(request, release, tmp_path_factory):
    """A site that the release has served, stopped and backed up."""
    folder = tmp_path_factory.mktemp("past")
    on_sqlite = request.param == "sqlite"
    url = "" if on_sqlite else new_database(request.getfixturevalue("postgres").url)
    clock = Clock(folder)
    with ReleasedServer(release, folder, DATABASE_URL=url, **SITE, **clock.settings) as server:
        past = (SecondPast if (release / "leaderboard/duels").exists() else Past)(server, clock)
    server.manage("backup", str(folder / "backup.gz"))
    return past


def todays_server(folder, url):
    clock = Clock(folder)
    clock.move_to(EVENING + timedelta(minutes=30))
    settings = clock.settings | {"DJANGO_SETTINGS_MODULE": "tests.upgrade.settings"}
    return Server(folder, DATABASE_URL=url, **SITE, **settings)


def test_a_site_opens_whole_after_an_upgrade(past):
    check_whole(todays_server(past.server.folder, past.server.environment["DATABASE_URL"]), past)


def test_a_backup_restores_into_the_other_database(past, new_url, tmp_path):
    """The oldest goes into one that is migrated already, which undoes every migration since."""
    from_sqlite = not past.server.environment["DATABASE_URL"]
    server = todays_server(tmp_path, new_url("postgres" if from_sqlite else "sqlite"))
    if not isinstance(past, SecondPast):
        server.manage("migrate")
    server.manage("restore", str(past.server.folder / "backup.gz"))
    check_whole(server, past)


def check_whole(server, past):
    with server:
        visitor = server.visitor()
        counting = "SELECT id FROM leaderboard_season WHERE changes > changes_counted"
        eventually(lambda: not query(server, counting))  # their bots are given a table
        changed = [
            change
            for (name, path), old in past.answers.items()
            for change in changes(old, ask(visitor, past.callers[name], path), f"{name}: {path} ")
        ]
        assert not changed, "\n".join(changed)
        if isinstance(past, SecondPast):
            visitor.get("/players/rude", 404)
            rude = {"username": "rude", "password": PASSWORD}
            assert "banned" in visitor.post("/tokens", rude, 401)["detail"]
        play_on(server, past)
    assert "Traceback" not in server.log, server.log
    server.manage("pack")
    assert query(server, "SELECT 1 FROM games_packedlog")
    assert "All is in order" in server.manage("audit").stdout
    # SQLite drops the log's triggers whenever a migration alters its table.
    for tampering in (
        "UPDATE games_event SET move = ''",
        "DELETE FROM games_event",
        "DELETE FROM games_packedlog",
    ):
        with pytest.raises((sqlite3.IntegrityError, psycopg.IntegrityError), match="append-only"):
            query(server, tampering)
    todays = MigrationLoader(None).graph.nodes
    assert set(query(server, "SELECT app, name FROM django_migrations")) == set(todays)


def play_on(server, past):
    ada, ben = server.visitor(), server.visitor()
    ada.token = ada.post("/tokens", {"username": "ada", "password": PASSWORD})["token"]
    ben.token = past.ben.token

    undone = ada.move(past.long_game, *["undo"] * 50, seq=past.long_game["seq"])
    assert (undone["piles"], undone["can_undo"]) == (past.guests_game["piles"], False)
    won = ada.move(undone, *past.klondike)
    assert won["status"] == "won"
    assert won["moves"] == past.long_game["moves"] + 50 + len(past.klondike)

    assert ben.move(past.deep_game, *["undo"] * 1097)["can_undo"]
    assert not ben.move(past.deep_game, "undo")["can_undo"]
    assert ben.move(past.deep_game, *WIN)["status"] == "won"

    moves, first = f"/games/{past.guests_game['id']}/moves", {"moves": past.klondike[:1]}
    assert server.visitor().request("POST", moves, first, past.callers["guest"]).json()["seq"] == 1

    ada.move(past.race_games["ada"], "undo", *past.usk[3:])
    ben.move(past.race_games["ben"], "resign")
    ben.move(past.attempt, *past.usk[7:])
    newcomer = server.player("cy")  # whose rows need ids beyond the old ones
    newcomer.move(newcomer.post(f"{OPEN_DAILY}/attempt"), "resign")

    def board():
        return [row["player"] for row in ada.every(f"{OPEN_DAILY}/leaderboard")]

    eventually(lambda: board() == ["ben", "ada", "cy"])
    eventually(lambda: ada.get(past.running_race)["status"] == "final")


@pytest.mark.parametrize(
    ("new", "found"),
    [
        ({"rows": [{"moves": 1, "new": 2}], "more": None}, []),
        ({"rows": [{"moves": 2}]}, [".rows[0].moves was 1, and is 2"]),
        ({"rows": [{"moves": True}]}, [".rows[0].moves was 1, and is True"]),
        ({"rows": [{"steps": 1}]}, [".rows[0].moves is gone"]),
        ({"rows": []}, [".rows was [{'moves': 1}], and is []"]),
    ],
)
def test_answers_may_gain_fields_and_change_in_no_other_way(new, found):
    assert list(changes({"rows": [{"moves": 1}]}, new)) == found
