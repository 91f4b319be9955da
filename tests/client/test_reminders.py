import gzip

import pytest

from solitaire.client import Client
from tests.support.push import Device
from tests.support.receivers import Receiver
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.mark.long
def test_a_challenge_reaches_the_inbox_a_socket_and_a_push_service(tmp_path):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.schema.settings"}
    with Receiver() as service, Server(tmp_path, **settings, **service.settings) as server:
        server.stock("usk")
        ada, ben = server.player(), server.player()
        with Client(server.url, ben.token) as client, ben.socket("/me?also=inbox") as socket:
            device = Device(service, client.push_key())
            made = client.subscribe_to_push(**device.subscription, kinds=["challenge"])
            assert socket.receive() == {"type": "inbox", "inbox": {"unread": 0, "paths": []}}
            ada.post("/duels", {"variant": "usk", "opponent": ben.name})
            assert socket.receive()["inbox"]["unread"] == client.unread() == 1
            (item,) = client.inbox()
            assert eventually(device.heard) == [item["text"]]
            client.mark_read(item["id"])
            assert socket.receive()["inbox"]["unread"] == 0
            client.send_test_push(made["id"])
            eventually(lambda: len(device.heard()) == 2)
            client.unsubscribe_from_push(made["id"])
            assert list(client.push_subscriptions()) == []
        server.manage("backup", str(backup := tmp_path / "site.gz"))
        assert b"BEGIN PRIVATE KEY" in gzip.decompress(backup.read_bytes())
    assert "Traceback" not in server.log, server.log
