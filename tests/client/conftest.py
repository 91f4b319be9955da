import os
import time
from types import SimpleNamespace

import pytest

from solitaire.client import Client, retries
from tests.support.server import Server
from tests.support.waiting import TIMEOUT

from .network import Network


@pytest.fixture(scope="session")
def server(tmp_path_factory, mail):
    """Of its own, since these tests need dailies that are still being prepared."""
    with Server(tmp_path_factory.mktemp("server"), **mail.settings) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def network(server):
    with Network(server.port) as network:
        yield network


@pytest.fixture
def client(network):
    """A guest, on a network that a test can break."""
    with Client(network.url, timeout=TIMEOUT) as client:
        client.guest()
        yield client


@pytest.fixture
def when_pausing(monkeypatch):
    """`when_pausing(act)` has the client call `act(seconds)` where it would sleep."""

    def replace(act):
        monkeypatch.setattr(retries, "time", SimpleNamespace(sleep=act, monotonic=time.monotonic))

    return replace
