"""Two web processes, two workers and beat, on a PostgreSQL and a Redis of their own."""

import secrets
import signal
import struct
import subprocess
import sys
import time
from contextlib import ExitStack
from datetime import UTC, datetime

import psycopg

from tests.support.server import ROOT, Server, new_database
from tests.support.services import Postgres, Redis, free_port, signal_family
from tests.support.waiting import TIMEOUT

CELERY = [sys.executable, "-m", "celery", "--quiet", "--app=solitaire.server.celery"]


class Process:
    def __init__(self, name, command, folder, environment):
        self.command, self.log_file = command, folder / f"{name}.log"
        self.environment = environment | {"PGAPPNAME": name}

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    def start(self):
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=ROOT, env=self.environment, stdout=log, stderr=log
            )
        return self

    def kill(self):
        if self.process.poll() is None:
            signal_family(self.process, signal.SIGKILL)
        self.process.wait(TIMEOUT)


class Clock:
    """For processes that are given its `settings`. It runs from noon; `move_to` makes it jump."""

    def __init__(self, folder):
        self.file = folder / "clock"
        self.file.touch()
        self.settings = {
            "DJANGO_SETTINGS_MODULE": "tests.production.shifted",
            "PYTHONPATH": str(ROOT),
            "TEST_CLOCK_FILE": str(self.file),
        }
        self.move_to(datetime(2030, 3, 14, 12, tzinfo=UTC))

    def move_to(self, moment):
        self._offset = moment.timestamp() - time.time()
        with self.file.open("r+b") as file:
            file.write(struct.pack("d", self._offset))

    def now(self):
        return datetime.fromtimestamp(time.time() + self._offset, UTC)

    def today(self):
        return self.now().date()


class Cluster(ExitStack):
    def __init__(self, folder, **settings):
        super().__init__()
        self.settings = settings
        self.folder, self.clock = folder, Clock(folder)
        self.secret_key = secrets.token_hex(32)

    def start(self):
        self.postgres, self.redis = self.enter_context(Postgres()), self.enter_context(Redis())
        self.database_url = new_database(self.postgres.url)
        # Both at once, on an empty database: each tries to migrate it.
        self.webs = [self._launch_web(), self._launch_web()]
        for web in self.webs:
            web.wait_until_serving()
        self.workers = {
            "threads": self._celery("threads", "worker", "--pool=threads", "--concurrency=4"),
            "prefork": self._celery("prefork", "worker", "--concurrency=1"),
        }
        self.beat = self._celery("beat", "beat")
        self.webs[0].stock("usk")
        return self

    def connect(self, **options):
        return psycopg.connect(self.database_url, **options)

    def query(self, sql, *values):
        with self.connect() as connection:
            cursor = connection.execute(sql, values or None)
            return cursor.fetchall() if cursor.description is not None else None

    def logs(self):
        return "".join(file.read_text() for file in sorted(self.folder.glob("*.log")))

    def _launch_web(self):
        web = Server(
            self.folder,
            "--web-only",
            DATABASE_URL=self.database_url,
            REDIS_URL=self.redis.url,
            SECRET_KEY=self.secret_key,
            SOLITAIRE_THROTTLE="on",
            SOLITAIRE_PROXIES="127.0.0.1",
            SOLITAIRE_DAILIES="usk",
            **self.clock.settings,
            **self.settings,
        )
        web.port = free_port()
        web.launch()
        self.callback(web.stop)
        return web

    def _celery(self, name, role, *options):
        if role == "worker":
            options = (*options, f"--hostname={name}", "--without-mingle", "--without-gossip")
        command = [*CELERY, role, *options]
        return self.enter_context(Process(name, command, self.folder, self.webs[0].environment))
