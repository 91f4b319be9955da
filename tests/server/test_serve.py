import re
import signal
import socket
import subprocess
import time
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest
from django.core.management import call_command

from tests.support.server import ROOT, Server
from tests.support.waiting import eventually


@pytest.mark.long
@pytest.mark.parametrize(
    "how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda s: s.name
)
def test_stopping_the_server_ends_its_searches(tmp_path, how):
    with Server(tmp_path, SOLITAIRE_MINING="on", SOLITAIRE_DAILIES="lasker") as server:
        with server.guest().socket("/me"):
            searches = eventually(psutil.Process(server.process.pid).children)
            status = server.stop(how)
        eventually(lambda: not any(map(is_working, searches)))
    assert status == (-how if how == signal.SIGKILL else 0)
    assert server.log == f"Solitaire is at {server.url}\n"


def is_working(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.long
def test_a_taken_port_gets_one_line(server):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = server.manage("serve", "--port", str(taken.getsockname()[1]), check=False)
    assert done.returncode == 1
    assert re.fullmatch(r".*already in use.*PORT.*\n", done.stderr)


@pytest.mark.long
def test_a_connection_outlasts_a_pause_for_thought(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        for pause in (0, 5.5):  # left alone, uvicorn hangs up after 5 s
            time.sleep(pause)
            connection.request("GET", "/healthz")
            with connection.getresponse() as answer:
                assert (answer.status, bool(answer.read())) == (200, True)


@pytest.mark.long
def test_the_secret_key_is_private_and_outlives_a_restart(tmp_path):
    with Server(tmp_path) as server:
        key = (tmp_path / "secret_key").read_text()
        server.stop()
        server.start()
        assert (tmp_path / "secret_key").read_text() == key
    assert (tmp_path / "secret_key").stat().st_mode & 0o077 == 0


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", "--check", "--dry-run")


def test_static_files_are_compressed_and_cached(server):
    client, path = server.visitor().client, "/static/shell/assets/base.css"
    zipped, plain = client.get(path), client.get(path, headers={"Accept-Encoding": "identity"})
    assert (zipped.headers["Content-Encoding"], zipped.content) == ("gzip", plain.content)
    assert client.get(path, headers={"If-None-Match": zipped.headers["ETag"]}).status_code == 304


def test_a_pages_static_files_have_a_version_and_are_kept_for_good(server):
    client = server.visitor().client
    paths = re.findall(r'"(/static/[^"#]+)', client.get("/").text)
    assert len({path.split("/")[2] for path in paths}) == 1 < len(paths)
    assert all("immutable" in client.get(path).headers["Cache-Control"] for path in paths)
    assert client.get("/static/0123456789/shell/assets/base.css").status_code == 404


def test_the_manuals_curl_example_runs(server):
    example = re.search(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1]
    script = example.replace("http://127.0.0.1:8000", server.url)
    done = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, check=True)
    assert '"seq":1,"status":"active"' in done.stdout
