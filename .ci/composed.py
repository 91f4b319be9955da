"""Run docker-compose.yml's commands from an installation, and play: composed.py PREFIX

The services get that installation, a PostgreSQL and a Redis, and nothing of the checkout. Nothing
is prepared for them: the miner proves today's deal, and the player has only the public API.
"""

import os
import secrets
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import yaml

from solitaire.client import Client
from solitaire.engine import VARIANTS, from_layout
from solitaire.solver import Budget, solve
from tests.support.server import ROOT, new_database
from tests.support.services import Postgres, Redis, free_port, signal_family
from tests.support.waiting import eventually

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
LASTING = [name for name in SERVICES if "build" in SERVICES[name] and name != "migrate"]
VARIANT = "freecell"  # every card shows, and the solver is quick
DAY, LONGEST_RUN, SLOW_START = 24 * 60 * 60, 5 * 60, 3 * 60  # seconds


class Site:
    def __init__(self, folder: Path, settings: dict[str, str]) -> None:
        self.folder, self.settings = folder, settings

    def environment(self, name: str) -> dict[str, str]:
        return self.settings | {
            "SOLITAIRE_DATA_DIR": str(self.folder / name),
            "SOLITAIRE_HEARTBEAT_FILE": str(self.folder / f"{name}.alive"),
        }

    @contextmanager
    def running(self, name: str) -> Iterator[subprocess.Popen[bytes]]:
        command, environment = shlex.split(SERVICES[name]["command"]), self.environment(name)
        with (
            (self.folder / f"{name}.log").open("w") as log,
            subprocess.Popen(
                command, cwd=self.folder, env=environment, stdout=log, stderr=log
            ) as process,
        ):
            try:
                yield process
            finally:
                if process.poll() is None:
                    signal_family(process, signal.SIGKILL)

    def is_healthy(self, name: str) -> bool:
        kind, *check = SERVICES[name]["healthcheck"]["test"]
        command = check if kind == "CMD" else ["sh", "-c", check[0].replace("$$", "$")]
        environment = self.environment(name)
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True)
        return done.returncode == 0

    def logs(self) -> str:
        files = sorted(self.folder.glob("*.log"))
        return "".join(f"-- {file.stem}\n{file.read_text()}" for file in files)


def play(client: Client) -> None:
    client.register("ada", secrets.token_hex(), bot=True)  # a person this quick is flagged

    eventually(lambda: client.daily(VARIANT)["status"] == "open", SLOW_START)
    daily = client.daily(VARIANT)
    game = client.attempt(daily)
    line = solve(from_layout(VARIANTS[VARIANT], game["piles"]), Budget(seconds=120)).line
    with client.connect(game) as live:
        assert live.move(*line)["status"] == "won"
    row = client.my_row(daily, "bots")
    assert (row["rank"], row["player"], row["won"]) == (1, "ada", True)

    assert client.submit(daily, line[:1])["status"] == "rejected"
    assert client.submit(daily, line)["status"] == "accepted"
    assert client.my_row(daily, "shortest")["rank"] == 1

    casual = client.new_game(VARIANT)
    hints = f"/games/{casual['id']}/hints"
    client.post(hints)
    assert eventually(lambda: client.get(hints)["results"][0]["move"]) in casual["legal"]


def use(site: Site) -> None:
    with site.running("migrate") as migrate:
        assert migrate.wait() == 0
    assert not any(map(site.is_healthy, LASTING))
    with ExitStack() as stack:
        processes = {name: stack.enter_context(site.running(name)) for name in LASTING}

        def is_up(name: str) -> bool:
            assert processes[name].poll() is None, f"{name} has stopped"
            return site.is_healthy(name)

        for name in reversed(LASTING):  # the web's check is costly, so it waits until last
            print(f"Waiting for {name}", flush=True)
            eventually(partial(is_up, name), SLOW_START)
        with Client(f"http://127.0.0.1:{site.settings['PORT']}") as client:
            play(client)
        assert all(map(is_up, LASTING))
        assert "Traceback" not in site.logs()


def main(prefix: str) -> None:
    if (until_midnight := -time.time() % DAY) < LONGEST_RUN:
        time.sleep(until_midnight)  # or the daily would close under the player
    with Postgres("fsync=off") as postgres, Redis() as redis, tempfile.TemporaryDirectory() as home:
        settings = {
            "PATH": os.pathsep.join([f"{prefix}/bin", os.defpath]),
            "PYTHONTZPATH": "",  # a slim image may have no time zones
            "PORT": str(free_port()),
            "SECRET_KEY": secrets.token_hex(32),
            "DATABASE_URL": new_database(postgres.url),
            "REDIS_URL": redis.url,
            "SOLITAIRE_URL": "http://localhost:8000",
            "SOLITAIRE_DAILIES": VARIANT,
        }
        site = Site(Path(home), settings)
        try:
            use(site)
        except Exception:
            print(site.logs(), file=sys.stderr)
            raise


main(sys.argv[1])
