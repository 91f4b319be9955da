"""What /readyz says while something is wrong."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import psycopg
import pytest
from django.db import connection

from solitaire.server import health
from tests.support.server import Server, new_database
from tests.support.services import Redis
from tests.support.waiting import eventually

from .cluster import Clock

pytestmark = pytest.mark.slow


def says(server, status, words):
    """Waits for such an answer."""
    client = server.visitor().client

    def answer():
        response = client.get("/readyz")
        return response.status_code == status and words in response.text and response

    return eventually(answer).json()


@pytest.fixture
def disk():
    """A small one, which a test can fill."""
    with tempfile.TemporaryDirectory(prefix="solitaire-disk-") as folder:
        command = ["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", folder]
        if subprocess.run(command, capture_output=True).returncode:
            pytest.skip("only root, on Linux, can mount a disk to fill")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk):
    with suppress(OSError), (disk / "ballast").open("wb", buffering=0) as ballast:
        while True:
            ballast.write(bytes(65536))
    try:
        yield
    finally:
        (disk / "ballast").unlink()


@contextmanager
def altered(url, setting):
    with psycopg.connect(url, autocommit=True) as database:
        try:
            database.execute(f"ALTER SYSTEM SET {setting}")
            database.execute("SELECT pg_reload_conf()")
            yield
        finally:
            database.execute("ALTER SYSTEM RESET ALL")
            database.execute("SELECT pg_reload_conf()")


def test_a_full_disk_under_sqlite(disk, tmp_path):
    with Server(tmp_path, DATABASE_URL=f"sqlite:///{disk}/db.sqlite3") as server:
        says(server, 200, "ok")
        with filled(disk):
            says(server, 503, "disk is full")
        says(server, 200, "ok")
        server.guest().new_game()


def test_a_full_disk_under_postgresql(disk, postgres, tmp_path):
    (space := disk / "space").mkdir()
    shutil.chown(space, postgres.user or os.geteuid())
    with psycopg.connect(postgres.url, autocommit=True) as database:
        database.execute(f"CREATE TABLESPACE small LOCATION '{space}'")
        database.execute("CREATE DATABASE cramped TABLESPACE small")
        url = postgres.url.removesuffix("postgres") + "cramped"
        with Server(tmp_path, DATABASE_URL=url) as server:
            says(server, 200, "ok")
            with filled(disk):
                says(server, 503, "disk is full")
            says(server, 200, "ok")
            server.guest().new_game()
        database.execute("DROP DATABASE cramped WITH (FORCE)")
        database.execute("DROP TABLESPACE small")


def test_a_user_who_may_not_make_temporary_tables_is_ready(postgres, tmp_path):
    url = new_database(postgres.url)
    with psycopg.connect(url, autocommit=True) as database:
        database.execute(f"CREATE USER modest PASSWORD '{postgres.password}'")
        database.execute("GRANT CREATE ON SCHEMA public TO modest")
        database.execute(f"REVOKE TEMPORARY ON DATABASE {database.info.dbname} FROM PUBLIC")
    with Server(
        tmp_path, "--web-only", DATABASE_URL=url.replace("solitaire:", "modest:")
    ) as server:
        says(server, 200, "ok")


def test_a_read_only_sqlite(db):
    if connection.vendor != "sqlite":
        pytest.skip("the tests run on PostgreSQL")
    connection.cursor().execute("PRAGMA query_only = on")
    try:
        assert health.examine() == health.Finding(False, ("The database is read-only.",))
    finally:
        connection.cursor().execute("PRAGMA query_only = off")


def test_one_fault_after_another_in_production(postgres, tmp_path):
    clock, url = Clock(tmp_path), new_database(postgres.url)
    with (
        Redis() as redis,
        Server(
            tmp_path, "--web-only", DATABASE_URL=url, REDIS_URL=redis.url, **clock.settings
        ) as server,
    ):
        guest = server.guest()
        guest.post(f"/games/{guest.new_game()['id']}/hints")
        says(server, 200, "ok")
        with altered(postgres.url, "default_transaction_read_only = on"):
            assert says(server, 503, "read-only")["detail"] == "The database is read-only."
        with postgres.down():
            assert says(server, 503, "answering")["detail"] == "The database is not answering."
        with redis.down():
            says(server, 200, "degraded")
            eventually(lambda: "Redis is not answering." in causes(server))
        says(server, 200, "ok")
        clock.move_to(datetime(2030, 3, 14, 13, tzinfo=UTC))
        says(server, 200, "degraded")
        eventually(lambda: "The oldest pending search has waited" in causes(server))


def causes(server):
    return " ".join(server.visitor().client.get("/readyz").json().get("causes", []))


def test_a_busy_database_is_not_waited_for(tmp_path):
    with Server(tmp_path, "--web-only", DATABASE_URL="") as server:
        with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as writer:
            writer.execute("BEGIN IMMEDIATE")
            said = says(server, 200, "degraded")
            assert said["causes"] == ["The database is busy."]
        says(server, 200, "ok")


def test_a_crowd_shares_one_examination(monkeypatch):
    examinations = []
    monkeypatch.setattr(health, "examine", lambda: examinations.append(1) or health.Finding(True))
    monkeypatch.setattr(health, "FRESH_FOR", 3600)
    examiner = health.Examiner()
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda _: examiner.finding(), range(200)))
    assert len(examinations) == 1
