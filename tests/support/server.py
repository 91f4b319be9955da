"""A real `solitaire serve` process, on a free loopback port and with data of its own."""

import atexit
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import uuid
from contextlib import closing
from functools import cache
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from .environment import clean_environment
from .visitors import RemoteVisitor
from .waiting import TIMEOUT, eventually

ROOT = Path(__file__).parents[2]
SOLITAIRE = [sys.executable, str(ROOT / "manage.py")]


class Server:
    """Mining, throttles and flags are off unless `settings` say otherwise.

    Given no DATABASE_URL, it begins with a copy of a migrated database, which is quicker than
    migrating. An empty DATABASE_URL gives it SQLite, as on a first start.
    """

    def __init__(self, folder, *arguments, **settings):
        self.folder, self.arguments, self.port = Path(folder), arguments, 0
        self.folder.mkdir(parents=True, exist_ok=True)
        if "DATABASE_URL" not in settings:
            settings["DATABASE_URL"] = _copy_of_blank(self.folder)
        self.environment = clean_environment(SOLITAIRE_DATA_DIR=str(self.folder), **settings)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self.log_file.read_text()

    def start(self):
        """Start, or start again on the same port and data."""
        self.launch()
        return self.wait_until_serving()

    def launch(self):
        self.log_file = self.folder / f"server-{uuid.uuid4().hex[:8]}.log"
        command = [*SOLITAIRE, "serve", "--port", str(self.port), *self.arguments]
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)

    def wait_until_serving(self):
        self.port = int(eventually(self._announced_port)[1])
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        try:
            return self.process.wait(TIMEOUT)
        finally:
            self.process.kill()

    def manage(self, *arguments, check=True):
        """Run a `solitaire` command on this server's data."""
        command = [*SOLITAIRE, *arguments]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def shell(self, code):
        return self.manage("shell", "--no-imports", "-c", code).stdout

    def stock(self, *variants):
        """Stand in for the miner: give these dailies, and any races, a deal whose win is known."""
        self.shell(f"from tests.support.deals import stock; stock(*{variants!r})")

    def visitor(self):
        return RemoteVisitor(self.url)

    def guest(self):
        return self.visitor().sign_up()

    def player(self, name=None, **fields):
        return self.visitor().register(name or f"p{uuid.uuid4().hex[:10]}", **fields)

    def _announced_port(self):
        assert self.process.poll() is None, self.log
        return re.search(r"http://127.0.0.1:(\d+)", self.log)


def new_database(server_url, like="template1"):
    """The address of a new database on that PostgreSQL server: empty, or a copy of another."""
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {like}")
    return urlsplit(server_url)._replace(path=f"/{name}").geturl()


def _copy_of_blank(folder):
    """Returns its DATABASE_URL. A folder that has a database already keeps it."""
    if url := os.environ.get("TEST_DATABASE_URL"):
        return new_database(url, like=urlsplit(_blank(url).environment["DATABASE_URL"]).path[1:])
    if not (folder / "db.sqlite3").exists():
        copy_blank_sqlite(folder / "db.sqlite3")
    return ""


def copy_blank_sqlite(path):
    with closing(sqlite3.connect(_blank_sqlite())) as blank, closing(sqlite3.connect(path)) as copy:
        blank.backup(copy)


@cache
def _blank_sqlite():
    """A migrated database. Migrating takes ten seconds, so it is kept until a migration changes."""
    sources = [ROOT / "constraints.txt", *sorted(ROOT.glob("[gls]*/**/migrations/*.py"))]
    version = sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]
    folder = ROOT / ".pytest_cache" / "blank" / version
    if not (folder / "done").exists():
        Server(folder, DATABASE_URL="").manage("migrate")  # workers that ask at once take turns
        (folder / "done").touch()
    return folder / "db.sqlite3"


@cache
def _blank(postgres_url):
    folder = tempfile.mkdtemp(prefix="solitaire-blank-")
    atexit.register(shutil.rmtree, folder)
    blank = Server(folder, DATABASE_URL=new_database(postgres_url))
    blank.manage("migrate")
    return blank
