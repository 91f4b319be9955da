import pytest

from tests.support.server import Server

from .world import FINAL_DAILY


@pytest.fixture(scope="session")
def server(tmp_path_factory, mail):
    """Of its own, since it is left full of nonsense."""
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, DJANGO_SETTINGS_MODULE="tests.schema.settings", **mail.settings) as server:
        server.shell(FINAL_DAILY)
        yield server
    assert "Traceback" not in server.log, server.log
