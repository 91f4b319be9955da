import gc
from datetime import UTC, datetime
from importlib import import_module

import pytest
import time_machine
from django.core.cache import caches
from django.db import connection
from django.test import Client

from leaderboard.dailies.midnights import today
from solitaire.api import throttle
from solitaire.site.current import forget_site
from tests.support import pseudo_language
from tests.support.mail import MailServer
from tests.support.server import Server, copy_blank_sqlite
from tests.support.visitors import LocalVisitor

NOON = datetime(2030, 3, 14, 12, tzinfo=UTC)

gc.set_threshold(50_000)  # tests make many objects, and few garbage cycles


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, begin with a copy of a migrated database."""
    if on_sqlite := connection.vendor == "sqlite":
        copy_blank_sqlite(connection.settings_dict["TEST"]["NAME"])
    return on_sqlite


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """A process looks once for a change of time zone. Here, so that no test's queries count it."""
    with django_db_blocker.unblock():
        today()


@pytest.fixture(autouse=True)
def no_site_of_an_earlier_test():
    forget_site()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for the tests that can share it."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
def mail():
    with MailServer() as mail:
        yield mail


@pytest.fixture
def visitor(db, settings):
    """Makes visitors to the API in this process. Jobs run only when a test calls them."""
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # for speed
    return lambda: LocalVisitor(Client())


@pytest.fixture(autouse=True)
def empty_caches():
    """Or one test's counts and drawn fragments would meet the next."""
    throttle._tallies.clear()
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def stranger(visitor):
    return visitor()


@pytest.fixture
def guest(visitor):
    return visitor().sign_up()


@pytest.fixture
def ada(visitor):
    return visitor().register("ada")


@pytest.fixture
def ben(visitor):
    return visitor().register("ben")


@pytest.fixture
def pseudo(monkeypatch):
    """The headers of a request for the pseudo-language."""
    pseudo_language.install(monkeypatch)
    return pseudo_language.HEADERS


@pytest.fixture
def clock():
    """Stands still at noon on 2030-03-14, until a test moves it."""
    with time_machine.travel(NOON, tick=False) as clock:
        yield clock


@pytest.fixture
def committing(transactional_db):
    """Real commits, for tests of what follows them. The log's triggers would refuse the clean-up
    of `transactional_db` alone."""
    yield
    triggers = import_module("games.migrations.0019_packed_logs")
    with connection.schema_editor() as editor:
        triggers.unlock(None, editor)
        editor.execute("DELETE FROM games_event")
        editor.execute("DELETE FROM games_packedlog")
        triggers.lock(None, editor)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests of production start servers and services of their own, so all of them are long."""
    for item in items:
        if marker := {"browser": "browser", "production": "long"}.get(item.path.parent.name):
            item.add_marker(marker)
