"""From SQLite to PostgreSQL and back, by the commands that docs/hosting.md gives."""

import gzip
import json
import re
import subprocess
from datetime import datetime

import pytest
import time_machine
from django.core.management import CommandError, call_command

from solitaire.accounts.models import Player
from tests.support.contests import USK, give_up, win
from tests.support.deals import known_deal
from tests.support.server import SOLITAIRE, Server, new_database
from tests.support.services import program
from tests.support.sql import query
from tests.support.tournaments import repeat
from tests.support.visitors import PASSWORD
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

# Today's code, with three migrations more.
LATER = {"DJANGO_SETTINGS_MODULE": "tests.upgrade.later.settings"}
FIRST_START = """
from django.contrib.auth.models import Group
from django.core.management import call_command
call_command("migrate", verbosity=0)
Group.objects.bulk_create(Group(name=name) for name in "abc")
"""
NEW_GROUP = "INSERT INTO auth_group (name) VALUES ('d') RETURNING id"


class Original:
    """A site on SQLite that has been played on, and backed up while it served."""

    def __init__(self, folder, at_noon):
        self.file = folder / "backup.jsonl.gz"
        with Server(folder, DATABASE_URL="", **at_noon) as self.server:
            self.server.stock("usk")
            ada, ben = self.server.player("ada"), self.server.player("ben")
            self.token = ada.token
            win(ada, detours=1)
            give_up(ben, after=9)
            ada.post("/apps", {"name": "Pocket", "redirect_uris": ["org.example.app:/back"]})
            ada.post("/clubs", {"name": "Pâtience 🂡"})
            closes_at = datetime.fromisoformat(ada.get(USK)["closes_at"])
            with time_machine.travel(closes_at):  # ahead of the server's clock, which is shifted
                repeat(ada)  # a series has the only duration that is stored
            house = ada.post(
                "/variants", {"name": "Two piles", "definition": {"tableau": [26, 26]}}
            )
            ada.new_game(house["id"])
            eventually(lambda: ada.get(f"/variants/{house['id']}")["survey"])
            ada.move(ada.new_game(seed=known_deal("usk").seed), *known_deal("usk").line[:5])
            eventually(lambda: ada.get(f"{USK}/leaderboard")["total"] == 2)
            eventually(lambda: ada.get(f"{USK}/leaderboard?board=shortest")["total"] == 1)
            self.seen = self.seen_on(self.server)
            self.server.manage("backup", str(self.file))

    def seen_on(self, server):
        ada = server.visitor()
        ada.token = self.token
        paths = ["/me/games", "/me/solutions", "/me/variants", "/clubs", "/apps"]
        paths += [f"{USK}/leaderboard?board={name}" for name in ("ranked", "shortest")]
        paths += [f"/games/{game['id']}/frames" for game in ada.every("/me/games")]
        return {path: ada.every(path) for path in paths}


@pytest.fixture(scope="module")
def original(tmp_path_factory, at_noon):
    return Original(tmp_path_factory.mktemp("original"), at_noon)


def rows(backup):
    """Every row, in a form that does not depend on the database's order."""
    parts = [json.loads(line) for line in gzip.decompress(backup).splitlines()]
    return sorted(
        json.dumps([part["table"], row], sort_keys=True)
        for part in parts
        for row in part.get("rows", ())
    )


def piped(server, *arguments, input=None):
    command = [*SOLITAIRE, *arguments]
    options = {"input": input, "stdout": subprocess.PIPE, "check": True}
    return subprocess.run(command, env=server.environment, **options).stdout


def contents(server):
    """But for the site's own row, in which each backup notes its time."""
    return [row for row in rows(piped(server, "backup", "-")) if '"site_site"' not in row]


def test_a_site_moves_to_postgresql_and_back_unchanged(original, postgres, at_noon, tmp_path):
    moved = Server(tmp_path, DATABASE_URL=new_database(postgres.url), **at_noon)
    moved.manage("restore", str(original.file))
    from_postgresql = piped(moved, "backup", "-")
    assert rows(from_postgresql) == rows(original.file.read_bytes())
    assert re.search(r"T\d\d:\d\d:\d\d\.\d{3}(?!000)\d{3}", "".join(rows(from_postgresql)))
    with moved:
        assert original.seen_on(moved) == original.seen
        moved.visitor().post("/tokens", {"username": "ben", "password": PASSWORD})
        newcomer = moved.player()  # whose rows need ids beyond the restored ones
        give_up(newcomer)
        eventually(lambda: newcomer.get(f"{USK}/leaderboard")["total"] == 3)

    dump = subprocess.check_output([program("pg_dump"), "-Fc", moved.environment["DATABASE_URL"]])
    copy = Server(tmp_path, DATABASE_URL=new_database(postgres.url))
    restoring = [program("pg_restore"), "--dbname", copy.environment["DATABASE_URL"]]
    subprocess.run(restoring, input=dump, check=True)
    assert "All is in order. Games replayed: 6." in copy.manage("audit").stdout

    back = Server(tmp_path, DATABASE_URL="", **at_noon)
    piped(back, "restore", "-", input=from_postgresql)
    with back:
        assert original.seen_on(back) == original.seen


def test_a_backup_is_private_and_overwrites_nothing(original):
    before = original.file.read_bytes()
    assert original.file.stat().st_mode & 0o077 == 0
    assert "File exists" in original.server.manage("backup", str(original.file), check=False).stderr
    assert original.file.read_bytes() == before


def test_a_database_in_use_is_not_restored_over(original):
    done = original.server.manage("restore", str(original.file), check=False)
    assert "has players or games already" in done.stderr


@pytest.fixture(params=["sqlite", "postgresql"])
def empty(request):
    """The DATABASE_URL of an empty database."""
    on_sqlite = request.param == "sqlite"
    return "" if on_sqlite else new_database(request.getfixturevalue("postgres").url)


def test_a_backup_restores_into_a_later_version_whole_or_not_at_all(original, empty, tmp_path):
    later = Server(tmp_path, DATABASE_URL=empty, **LATER)
    failing = Server(tmp_path, DATABASE_URL=empty, TEST_MIGRATION_FAILS="yes", **LATER)
    later.shell(FIRST_START)
    before = contents(later)

    assert "No badges today" in failing.manage("restore", str(original.file), check=False).stderr
    assert contents(later) == before
    assert query(later, NEW_GROUP) == [(4,)]  # its ids go on from where they were

    later.manage("restore", str(original.file))
    badges = "SELECT username, shiny FROM later_badge JOIN accounts_player p ON player_id = p.id"
    assert sorted(query(later, badges)) == [("ada", True), ("ben", True)]
    assert query(later, "SELECT name FROM auth_group") == []


def test_an_older_version_refuses_what_a_later_one_made(original, tmp_path):
    later, file = Server(tmp_path / "later", DATABASE_URL="", **LATER), str(tmp_path / "later.gz")
    later.manage("restore", str(original.file))
    later.manage("backup", file)

    older = Server(tmp_path / "older", DATABASE_URL="")
    assert "A newer version made this backup" in older.manage("restore", file, check=False).stderr
    assert query(older, "SELECT name FROM sqlite_master") == []

    older = Server(later.folder, DATABASE_URL="")
    half = tmp_path / "half.gz"  # it would lack the later tables
    assert "A newer version has migrated" in older.manage("backup", str(half), check=False).stderr
    assert not half.exists()


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda whole: whole[:-20], "is damaged"),
        (lambda whole: b"SQLite format 3", "is not a backup"),
        (lambda whole: gzip.compress(b"[]"), "not a file that `solitaire backup` wrote"),
        (lambda whole: edited(whole, b'{"end":true}\n', b""), "cut short"),
        (lambda whole: edited(whole, b"games.0001", b"games.0999"), "A newer version made"),
        (lambda whole: edited(whole, b"backup 1", b"backup 2"), "A newer version made"),
        (lambda whole: edited(whole, b'"games_event"', b'"events"'), "rows do not fit"),
        (lambda whole: without(whole, b'{"table":"accounts_player"'), "rows do not fit"),
    ],
)
def test_a_bad_file_restores_nothing(original, db, tmp_path, spoil, complaint):
    file = tmp_path / "bad.jsonl.gz"
    file.write_bytes(spoil(original.file.read_bytes()))
    with pytest.raises(CommandError, match=complaint):
        call_command("restore", str(file))
    assert not Player.objects.exists()


def edited(backup, old, new):
    return gzip.compress(gzip.decompress(backup).replace(old, new))


def without(backup, start):
    lines = gzip.decompress(backup).splitlines(keepends=True)
    return gzip.compress(b"".join(line for line in lines if not line.startswith(start)))
