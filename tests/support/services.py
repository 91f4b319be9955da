"""Throwaway PostgreSQL, PgBouncer and Redis servers on free loopback ports, and ways to hurt them.

`python -m tests.support.services COMMAND…` runs a command with TEST_DATABASE_URL naming one.
"""

import os
import random
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
import redis

from .waiting import TIMEOUT, eventually


def program(name):
    """Where a program is. Without it a test skips, but in CI it fails."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [*map(str, debian), os.environ["PATH"], "/usr/sbin"]
    found = shutil.which(name, path=os.pathsep.join(folders))
    if not found:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{name} is not installed")
    return found


def free_port():
    """Below the ports that the system hands out, so that it stays free while its server is down."""
    while True:
        port = random.SystemRandom().randrange(20_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def signal_family(process, how):
    """Signal a process of ours and all its descendants."""
    parent = psutil.Process(process.pid)
    parent.suspend()  # so that it starts no more of them meanwhile
    family = [*parent.children(recursive=True), parent]
    for member in family:
        with suppress(psutil.NoSuchProcess):
            member.send_signal(how)
    return family


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Service:
    """It keeps its port and its folder through `kill`, `start`, `restart`, `down` and `frozen`."""

    user = None
    farewell = signal.SIGKILL
    greeting = "ready to accept connections"

    def __init__(self, *options):
        self.options, self.port, self.password = options, free_port(), secrets.token_hex(12)
        self.process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="solitaire-service-"))
        try:
            self.prepare()
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *error):
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.farewell)
            self.process.wait(TIMEOUT)
        shutil.rmtree(self.folder)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def prepare(self):
        (self.folder / "log").touch()

    def start(self):
        earlier = len(self.log)
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=log, stderr=log
            )

        def ready():
            assert self.process.poll() is None, self.log
            return self.greeting in self.log[earlier:].lower()

        eventually(ready)
        return self

    def kill(self):
        family = signal_family(self.process, signal.SIGKILL)
        self.process.wait(TIMEOUT)
        eventually(lambda: all(map(has_ended, family)))

    def restart(self):
        self.kill()
        self.start()

    @contextmanager
    def down(self):
        self.kill()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Connections stay open, and nothing is answered."""
        signal_family(self.process, signal.SIGSTOP)
        try:
            yield
        finally:
            signal_family(self.process, signal.SIGCONT)


class Postgres(Service):
    """Options are settings, such as "fsync=off"."""

    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    farewell = signal.SIGQUIT  # which frees its shared memory

    @property
    def url(self):
        return f"postgres://solitaire:{self.password}@127.0.0.1:{self.port}/postgres"

    def prepare(self):
        super().prepare()
        (self.folder / "password").write_text(self.password)
        if self.user:
            shutil.chown(self.folder, self.user)
        command = [program("initdb"), "data", "--username=solitaire", "--pwfile=password"]
        command += ["--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.PIPE)

    def command(self):
        settings = [f"port={self.port}", "listen_addresses=127.0.0.1", "unix_socket_directories="]
        settings += ["max_connections=200", *self.options]
        return [program("postgres"), "-D", "data", *(f"--{setting}" for setting in settings)]


class PgBouncer(Service):
    """In transaction mode, before every database of a `Postgres`. Options are lines of settings."""

    user = Postgres.user
    greeting = "process up"

    def __init__(self, postgres, *options):
        super().__init__(*options)
        self.postgres = postgres

    def before(self, url):
        return url.replace(f":{self.postgres.port}/", f":{self.port}/")

    def prepare(self):
        super().prepare()
        lines = ["[databases]", f"* = host=127.0.0.1 port={self.postgres.port}", "[pgbouncer]"]
        lines += ["listen_addr = 127.0.0.1", f"listen_port = {self.port}", "unix_socket_dir ="]
        lines += ["auth_type = scram-sha-256", "auth_file = users", "pool_mode = transaction"]
        (self.folder / "pgbouncer.ini").write_text("\n".join([*lines, *self.options, ""]))
        (self.folder / "users").write_text(f'"solitaire" "{self.postgres.password}"\n')
        if self.user:
            shutil.chown(self.folder, self.user)

    def command(self):
        return [program("pgbouncer"), "pgbouncer.ini"]


class Redis(Service):
    """It keeps nothing on disk, so a restart empties it."""

    @property
    def url(self):
        return f"redis://:{self.password}@127.0.0.1:{self.port}/0"

    def command(self):
        address = ["--bind", "127.0.0.1", "--port", str(self.port), "--requirepass", self.password]
        return [program("redis-server"), *address, "--save", "", *self.options]

    def client(self):
        return redis.Redis.from_url(self.url)

    def flush(self):
        with self.client() as client:
            client.flushall()


class TlsRedis(Redis):
    """Its certificate is from an authority of its own, for 127.0.0.1 and no other name."""

    @property
    def url(self):
        return f"rediss://:{self.password}@127.0.0.1:{self.port}/0?ssl_ca_certs={self.authority}"

    @property
    def authority(self):
        return self.folder / "ca.crt"

    def prepare(self):
        super().prepare()
        self._certify("ca")
        leaf = "-addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1"
        self._certify("redis", "-CA", "ca.crt", "-CAkey", "ca.key", *leaf.split())

    def command(self):
        tls = f"--port 0 --tls-port {self.port} --tls-auth-clients no"
        files = "--tls-cert-file redis.crt --tls-key-file redis.key"
        return [*super().command(), *tls.split(), *files.split()]

    def _certify(self, name, *options):
        request = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name}"
        files = f"-keyout {name}.key -out {name}.crt"
        usage = ["-addext", "keyUsage=digitalSignature,keyCertSign"] if name == "ca" else []
        command = [program("openssl"), *request.split(), *files.split(), *usage, *options]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)


if __name__ == "__main__":
    try:
        with Postgres("fsync=off") as postgres:
            sys.exit(
                subprocess.call(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": postgres.url})
            )
    except (pytest.skip.Exception, pytest.fail.Exception) as missing:
        sys.exit(f"{missing}. Install PostgreSQL's server, such as Debian's postgresql package.")
