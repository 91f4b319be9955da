"""Everything that uses Redis reads its address in the same way."""

import json
import re
import subprocess

import pytest

from tests.support.environment import clean_environment
from tests.support.server import SOLITAIRE
from tests.support.services import Redis, TlsRedis

USE_EACH = """
import asyncio, json
from channels.layers import get_channel_layer
from django.core.cache import cache
from solitaire.server.celery import app
from solitaire.server.health import redis_trouble

def outcome(use):
    try:
        use()
    except Exception as error:
        return str(error)
    return "ok"

print(json.dumps({
    "broker": outcome(lambda: app.send_task("nothing")),
    "layer": outcome(lambda: asyncio.run(get_channel_layer().group_send("nobody", {}))),
    "cache": outcome(lambda: cache.set("key", 1)),
    "health": redis_trouble() or "ok",
}))
"""


@pytest.fixture(scope="module")
def tls():
    with TlsRedis() as redis:
        yield redis


def outcomes(url, folder):
    done = subprocess.run(
        [*SOLITAIRE, "shell", "--no-imports", "-c", USE_EACH],
        env=clean_environment(SOLITAIRE_DATA_DIR=str(folder), REDIS_URL=url),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("host", "query", "outcome"),
    [
        ("127.0.0.1", "ssl_ca_certs={authority}", "^ok$"),
        ("127.0.0.1", "", "certificate verify failed"),
        ("localhost", "ssl_ca_certs={authority}", "Hostname mismatch"),
        ("localhost", "ssl_ca_certs={authority}&ssl_check_hostname=no", "^ok$"),
        ("localhost", "ssl_cert_reqs=none", "^ok$"),
    ],
)
def test_all_trust_the_same_certificates(tls, tmp_path, host, query, outcome):
    url = f"rediss://:{tls.password}@{host}:{tls.port}/0?{query.format(authority=tls.authority)}"
    found = outcomes(url, tmp_path)
    assert [user for user, said in found.items() if not re.search(outcome, said)] == [], found


def test_all_use_the_same_password_and_database(tmp_path):
    redis = Redis()
    redis.password = "semi;colon,comma"
    with redis, redis.client() as client:
        assert set(outcomes(f"{redis.url}?db=3", tmp_path).values()) == {"ok"}
        assert list(client.info("keyspace")) == ["db3"]
        client.select(3)
        assert client.exists("celery", ":1:key") == 2
