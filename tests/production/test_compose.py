"""There may be no Docker engine here, so the file is validated. `.ci/package` runs its commands."""

import json
import os
import subprocess

from tests.support.server import ROOT
from tests.support.services import program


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
