import pytest

from solitaire.client import Client
from tests.support.server import Server
from tests.support.sql import query
from tests.support.visitors import PASSWORD
from tests.support.waiting import eventually


@pytest.mark.long
def test_the_host_invites_and_a_player_joins(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as host, Client(server.url) as ada:
        host.register("jo", PASSWORD)
        query(
            server, "UPDATE accounts_player SET is_staff = true, is_superuser = true RETURNING id"
        )
        query(server, "UPDATE site_site SET joining = 'invitation' RETURNING id")
        eventually(lambda: ada.site()["joining"] == "invitation")
        made = host.invite("Ada", most_uses=2)
        assert ada.register("ada", PASSWORD, invitation=made["url"])["name"] == "ada"
        host.revoke_invitation(made["code"])
        assert [(each["uses"], each["revoked"]) for each in host.invitations()] == [(1, True)]
