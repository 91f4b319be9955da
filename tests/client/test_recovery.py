import uuid

import pytest

from solitaire.client import Client
from tests.support.visitors import PASSWORD

NEW = "another horse entirely"


@pytest.mark.long
def test_an_account_is_recovered_by_code_and_by_link(server, mail):
    name = f"p{uuid.uuid4().hex[:10]}"
    address = f"{name}@example.org"
    with Client(server.url) as client:
        client.register(name, PASSWORD)
        client.recover(name, client.recovery_code, NEW)
        client.recover(name, client.renew_recovery_code(NEW), PASSWORD)
        client.set_email(address, PASSWORD)
        client.confirm_email(mail.next_token(address))
        client.ask_for_reset(address)
        assert client.reset_password(mail.next_token(address), NEW) == client.me()
        client.set_language("uk")
        assert client.language() == "uk"
        client.remove_email()
        assert client.get("/me/recovery")["email"] is None
