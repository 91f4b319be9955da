"""Behind PgBouncer in transaction mode, where each transaction may get another connection."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.contests import USK, give_up
from tests.support.server import Server, new_database
from tests.support.services import PgBouncer, Postgres
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

# Few connections, each used in turn, and wiped after every transaction: no session survives.
FORGETFUL = ("default_pool_size = 3", "server_round_robin = 1", "server_reset_query_always = 1")
CONNECTIONS = 10


@pytest.fixture(scope="module")
def bouncer():
    with (
        Postgres("fsync=off", "timezone=Asia/Tokyo") as postgres,
        PgBouncer(postgres, *FORGETFUL, "admin_users = solitaire") as bouncer,
    ):
        yield bouncer


@pytest.fixture(scope="module")
def site(bouncer, at_noon, tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("site"),
        DATABASE_URL=bouncer.before(new_database(bouncer.postgres.url)),
        SOLITAIRE_DATABASE_CONNECTIONS=str(CONNECTIONS),
        **at_noon,
    ) as server:
        server.stock("usk")
        ada = server.player("ada")
        give_up(ada)
        eventually(lambda: ada.get(f"{USK}/leaderboard")["total"] == 1)
        yield server
    assert "Traceback" not in server.log


def test_migrations_take_turns_and_leave_no_lock(bouncer, tmp_path):
    with PgBouncer(bouncer.postgres, "default_pool_size = 2", "server_round_robin = 1") as small:
        direct = new_database(bouncer.postgres.url)
        server = Server(tmp_path, DATABASE_URL=small.before(direct))
        with ThreadPoolExecutor() as threads:
            said = [done.stdout for done in threads.map(server.manage, ["migrate"] * 3)]
        assert sorted("No migrations to apply" in text for text in said) == [False, True, True]
        with psycopg.connect(direct) as database:
            locks = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory'"
            eventually(lambda: not database.execute(locks).fetchall())


def test_a_site_is_audited_backed_up_and_restored(bouncer, site, at_noon, tmp_path):
    site.manage("rebuild")
    assert "All is in order" in site.manage("audit").stdout
    site.manage("backup", str(file := tmp_path / "site.jsonl.gz"))
    copy = Server(
        tmp_path, DATABASE_URL=bouncer.before(new_database(bouncer.postgres.url)), **at_noon
    )
    copy.manage("restore", str(file))
    count = "from games.models import Game; print(sum(1 for _ in Game.objects.iterator()))"
    assert int(copy.shell(count)) == int(site.shell(count)) > 0


def test_times_stay_in_utc_on_a_database_that_keeps_local_time(site):
    show = "with connection.cursor() as c: print(c.execute('SHOW TimeZone').fetchone()[0])\n"
    assert site.shell(f"from django.db import connection\n{show * 4}").split() == ["UTC"] * 4


def test_many_requests_share_the_connections_that_the_setting_allows(bouncer, site):
    with ThreadPoolExecutor(24) as threads:
        list(threads.map(lambda _: site.guest().new_game(), range(48)))
    console = bouncer.before(bouncer.postgres.url).rpartition("/")[0] + "/pgbouncer"
    with psycopg.connect(console, autocommit=True) as admin:
        databases = [client[2] for client in admin.execute("SHOW CLIENTS")]
    assert 1 < databases.count(site.environment["DATABASE_URL"].rpartition("/")[2]) <= CONNECTIONS
