import pytest

from tests.support.server import Server
from tests.support.sql import query

BEFORE_AND_AFTER = """
from django.core.management import call_command
from django.db import connection
call_command("migrate", "site", "zero", verbosity=0)
with connection.cursor() as cursor:
    cursor.execute(
        "INSERT INTO accounts_admission (registration_open, guests_welcome) VALUES (false, false)"
    )
call_command("migrate", verbosity=0)
"""


@pytest.mark.slow
def test_an_upgrade_keeps_who_may_join_and_publishes_only_the_privacy_page(tmp_path):
    server = Server(tmp_path)
    chosen = "SELECT joining, guests_welcome FROM site_site"
    assert query(server, chosen) == [("open", True)]
    server.shell(BEFORE_AND_AFTER)
    assert query(server, chosen) == [("closed", False)]
    published = "SELECT slug, lists_stored_data FROM site_page WHERE is_published"
    assert query(server, published) == [("privacy", True)]
