"""There may be no Docker engine here, so the file is validated, and its commands are run bare."""

import json
import os
import secrets
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import yaml

from tests.support.contests import USK, give_up
from tests.support.deals import known_deal
from tests.support.environment import clean_environment
from tests.support.server import ROOT, new_database
from tests.support.services import Redis, free_port, program
from tests.support.visitors import RemoteVisitor
from tests.support.waiting import eventually

from .cluster import Process

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
LASTING = ("web", "worker", "solver", "beat")


def compose_config(**secrets):
    command = [program("docker-compose"), "--env-file=.env.example", "config", "--format=json"]
    environment = {"PATH": os.environ["PATH"], **secrets}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_the_file_is_valid_and_publishes_only_the_site_on_loopback():
    done = compose_config(SECRET_KEY="key", POSTGRES_PASSWORD="word")
    assert (done.returncode, done.stderr) == (0, "")
    services = json.loads(done.stdout)["services"]
    ports = [
        (name, port["host_ip"]) for name in services for port in services[name].get("ports", [])
    ]
    assert ports == [("web", "127.0.0.1")]
    assert [name for name in services if "healthcheck" not in services[name]] == ["migrate"]
    assert "solitaire:word@postgres" in services["beat"]["environment"]["DATABASE_URL"]


def test_no_secret_has_a_default():
    assert "SECRET_KEY is missing" in compose_config(POSTGRES_PASSWORD="word").stderr
    assert "POSTGRES_PASSWORD is missing" in compose_config(SECRET_KEY="key").stderr


def test_the_files_commands_make_a_healthy_site(postgres, at_noon, tmp_path):
    port = free_port()
    with Redis() as redis, ExitStack() as running:
        shared = clean_environment(
            PATH=os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
            PORT=str(port),
            SECRET_KEY=secrets.token_hex(32),
            DATABASE_URL=new_database(postgres.url),
            REDIS_URL=redis.url,
            SOLITAIRE_URL="http://localhost:8000",
            **at_noon,
        )

        def environment(name):
            return shared | {"SOLITAIRE_HEARTBEAT_FILE": str(tmp_path / f"{name}.alive")}

        def succeeds(name, command):
            done = subprocess.run(command, cwd=ROOT, env=environment(name), capture_output=True)
            return done.returncode == 0

        def healthy(name):
            kind, *check = SERVICES[name]["healthcheck"]["test"]
            return succeeds(
                name, check if kind == "CMD" else ["sh", "-c", check[0].replace("$$", "$")]
            )

        assert succeeds("migrate", shlex.split(SERVICES["migrate"]["command"]))
        assert not any(map(healthy, LASTING))
        for name in LASTING:
            command = shlex.split(SERVICES[name]["command"])
            running.enter_context(Process(name, command, tmp_path, environment(name)))
        eventually(lambda: all(map(healthy, reversed(LASTING))))

        ada = RemoteVisitor(f"http://127.0.0.1:{port}").register("ada")
        game = ada.new_game("usk", seed=known_deal("usk").seed)
        ada.post(f"/games/{game['id']}/hints")
        eventually(lambda: ada.every(f"/games/{game['id']}/hints")[0]["move"])

        stocking = "from tests.support.deals import stock; stock('usk')"
        assert succeeds("web", ["python", "manage.py", "shell", "-c", stocking])
        give_up(ada)
        eventually(lambda: ada.get(f"{USK}/leaderboard")["total"] == 1)
