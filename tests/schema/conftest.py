import pytest

from tests.support.receivers import Receiver
from tests.support.server import Server

from .world import FINAL_DAILY


@pytest.fixture(scope="session")
def server(tmp_path_factory, mail):
    """Of its own, since it is left full of nonsense."""
    folder = tmp_path_factory.mktemp("server")
    settings = {"DJANGO_SETTINGS_MODULE": "tests.schema.settings", **mail.settings}
    with Receiver() as receiver, Server(folder, **settings, **receiver.settings) as server:
        server.receiver = receiver
        server.shell(FINAL_DAILY)
        yield server
    assert "Traceback" not in server.log, server.log
