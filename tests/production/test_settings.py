"""Starting up, with settings right and wrong."""

import re
import secrets
import subprocess
import sys

import pytest
import yaml

from tests.support.contests import USK, give_up
from tests.support.environment import clean_environment
from tests.support.server import ROOT, SOLITAIRE, Server, new_database
from tests.support.services import Redis, free_port
from tests.support.waiting import TIMEOUT, eventually

from .cluster import CELERY

HTTPS = {"SOLITAIRE_URL": "https://cards.example.org", "SOLITAIRE_PROXIES": "127.0.0.1"}
SERVE = [*SOLITAIRE, "serve"]


def run(command, folder, **settings):
    environment = clean_environment(SOLITAIRE_DATA_DIR=str(folder), PORT="0") | settings
    return subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=2 * TIMEOUT
    )


def the_one_line(done):
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    assert "hunter2" not in done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"DATABASE_URL": "postgres://me:hunter2#x@127.0.0.1/db"}, "percent-encoded"),
        ({"REDIS_URL": "redis://:hunter2@127.0.0.1/0?timeout=5"}, "the option 'timeout'"),
        ({"SOLITAIRE_DATA_DIR": "/dev/null/data"}, "SOLITAIRE_DATA_DIR to a writable folder"),
        ({"EMAIL_URL": "smtp://127.0.0.1"}, "Set SOLITAIRE_URL too"),
        ({"PORT": "eighty"}, "Set PORT to a number"),
        ({**HTTPS, "SECRET_KEY": "hunter2"}, "openssl rand"),
        ({**HTTPS, "DEBUG": "on"}, "Unset DEBUG"),
        ({**HTTPS, "SOLITAIRE_PROXIES": ""}, "Set SOLITAIRE_PROXIES"),
    ],
)
def test_a_wrong_setting_gets_one_line(tmp_path, settings, advice):
    assert advice in the_one_line(run(SERVE, tmp_path, **settings))


def test_celery_gives_the_same_line(tmp_path):
    done = run([*CELERY, "beat"], tmp_path, SOLITAIRE_DAILIES="usk,uks")
    assert "SOLITAIRE_DAILIES has 'uks'. Choose from" in the_one_line(done)
    assert "Set REDIS_URL" in the_one_line(run([*CELERY, "worker"], tmp_path))


def test_a_database_that_cannot_be_used_gets_one_line_with_the_cause(postgres, tmp_path):
    for url, cause in [
        (f"postgres://me:hunter2@127.0.0.1:{free_port()}/db", "Connection refused"),
        (postgres.url.replace(postgres.password, "hunter2"), "password authentication failed"),
    ]:
        line = the_one_line(run(SERVE, tmp_path, DATABASE_URL=url))
        assert cause in line
        assert "DATABASE_URL" in line


def test_the_deployment_check_is_clean_behind_https(tmp_path):
    command = [*SOLITAIRE, "check", "--deploy", "--fail-level=WARNING"]
    done = run(command, tmp_path, **HTTPS, SECRET_KEY=secrets.token_hex(32))
    assert done.returncode == 0, done.stderr


def test_two_that_start_at_once_on_sqlite_take_turns_to_migrate(tmp_path):
    servers = [Server(tmp_path, DATABASE_URL="") for _ in range(2)]
    for server in servers:
        server.launch()
    try:
        for server in servers:
            server.wait_until_serving().guest().new_game()
            assert server.log == f"Solitaire is at {server.url}\n"
    finally:
        for server in servers:
            server.stop()


def test_it_serves_while_redis_is_down_and_runs_jobs_once_it_is_up(postgres, at_noon, tmp_path):
    with Redis() as redis:
        redis.kill()
        with Server(
            tmp_path, DATABASE_URL=new_database(postgres.url), REDIS_URL=redis.url, **at_noon
        ) as server:
            assert "Redis does not answer" in server.log
            server.stock("usk")
            ada = server.player()
            give_up(ada)
            redis.start()
            eventually(lambda: ada.get(f"{USK}/leaderboard")["total"] == 1)
            redis.kill()
            assert server.stop() == 0
    assert "Traceback" not in server.log


def test_the_worker_outlives_redis_while_it_holds_a_message(postgres, at_noon, tmp_path):
    database = new_database(postgres.url)
    with (
        Redis() as redis,
        Server(tmp_path, DATABASE_URL=database, REDIS_URL=redis.url, **at_noon) as server,
    ):
        server.shell(
            "from tests.support.deals import stock; stock('usk')\n"
            "from celery import current_app; from solitaire.jobs.registry import sweep\n"
            "current_app.send_task(sweep.name, countdown=600)"
        )
        give_up(ada := server.player())
        eventually(lambda: ada.get(f"{USK}/leaderboard")["total"] == 1)  # so it has the message
        redis.kill()
        redis.start()
        give_up(server.player())
        eventually(lambda: ada.get(f"{USK}/leaderboard")["total"] == 2)


def test_sqlite_in_another_folder_still_has_somewhere_for_its_backups(tmp_path):
    elsewhere = {"DATABASE_URL": f"sqlite:///{tmp_path}/db.sqlite3", "SECRET_KEY": "a key"}
    script = "from solitaire.server.daily_backups import has_room; has_room()"
    settings = {"DJANGO_SETTINGS_MODULE": "solitaire.server.settings", **elsewhere}
    done = run([sys.executable, "-c", script], tmp_path / "data", **settings)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a second loopback address")
def test_listening_for_other_devices_says_what_to_set(tmp_path):
    with subprocess.Popen(
        [*SERVE, "--host", "127.0.0.2", "--port", "0"],
        env=clean_environment(SOLITAIRE_DATA_DIR=str(tmp_path)),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as server:
        first_line = server.stdout.readline()
        server.terminate()
    assert "set ALLOWED_HOSTS" in first_line


def every_setting():
    source = "".join(file.read_text() for file in (ROOT / "solitaire/server").rglob("*.py"))
    return set(re.findall(r'\benv(?:ironment)?\.\w+\(\s*"([A-Z_]+)"', source))


def test_compose_passes_on_every_setting_that_its_image_does_not_fix():
    passed = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["x-app"]["environment"]
    fixed = {"DEBUG", "PORT", "SOLITAIRE_DATA_DIR", "SOLITAIRE_HOST"}
    fixed |= {"SOLITAIRE_BACKUP_MB"}  # which is only for SQLite
    assert every_setting() - passed.keys() == fixed


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs/hosting.md").read_text()
    assert every_setting() == set(re.findall(r"^\| `([A-Z_]+)` \|", manual, re.MULTILINE))
