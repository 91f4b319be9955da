import pytest

from leaderboard.webhooks.addresses import is_permitted
from leaderboard.webhooks.formats import usual_format
from leaderboard.webhooks.jobs import deliver
from solitaire.accounts.models import Player
from tests.support.receivers import LOOPBACK
from tests.support.visitors import PASSWORD

OTHER_LOOPBACK = "127.0.0.2"


def test_addresses_are_judged_by_where_they_lead():
    """Only as text: nothing is looked up or called."""
    inside = "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.9 192.168.1.9 169.254.7.7 100.64.0.9 224.0.0.9"
    inside += " :: ::1 fe80::9%1 fd00::9 fec0::9 ff0e::9 ::ffff:10.1.2.3 ::10.1.2.3"
    inside += " 64:ff9b::10.1.2.3 2002:a01:203::"
    assert list(filter(is_permitted, inside.split())) == []
    assert all(map(is_permitted, ["11.2.3.4", "2a00::9", "::ffff:11.2.3.4"]))


def test_a_name_with_any_local_address_is_refused_unless_the_host_allows_it(
    receiver, hook, ada, settings
):
    hook(ada)
    receiver.stands_at(LOOPBACK, OTHER_LOOPBACK)
    assert "private or local" in hook(ada, status=400)["fields"]["url"]
    receiver.stands_at(LOOPBACK)
    settings.WEBHOOK_NETWORKS = []
    assert "private or local" in hook(ada, status=400)["fields"]["url"]


def test_a_name_that_comes_to_stand_for_a_local_address_is_not_called(
    receiver, hook, ada, settings
):
    settings.WEBHOOK_NETWORKS = [OTHER_LOOPBACK]
    receiver.stands_at(OTHER_LOOPBACK)
    path = f"/webhooks/{hook(ada)['id']}"
    receiver.stands_at(LOOPBACK)
    ada.post(f"{path}/ping")
    deliver()
    assert receiver.requests == []
    assert "private or local" in ada.get(f"{path}/deliveries")["results"][0]["error"]


def test_bad_terms_are_refused_by_field(receiver, hook, ada):
    urls = ["", "receiver.test", "ftp://receiver.test", "http://", "http://[", "http://xn--"]
    urls += ["http://a.test:99999", "http://a b.test", "http://unknown.test", "http://\u200b.test"]
    urls += [receiver.url.replace("//", "//user:word@"), f"{receiver.url}/{'x' * 500}"]
    for url in urls:
        assert list(hook(ada, url=url, status=400)["fields"]) == ["url"], url
    for terms in {"events": []}, {"events": ["ping"]}, {"variants": [1] * 999}, {"format": "irc"}:
        assert hook(ada, status=400, **terms)["fields"].keys() == terms.keys()


def test_webhooks_are_private_and_few(hook, ada, ben, guest, settings):
    made = [hook(ada) for _ in range(10)]
    assert "10 webhooks" in hook(ada, status=400)["detail"]
    assert "Register" in hook(guest, status=403)["detail"]
    assert "whsec_" not in str(ada.get("/webhooks"))
    path = f"/webhooks/{made[0]['id']}"
    for method, part in ("GET", ""), ("DELETE", ""), ("GET", "/deliveries"), ("POST", "/ping"):
        ben.call(method, path + part, status=404)
    ada.delete(path)
    settings.WEBHOOKS = False
    assert "sends no webhooks" in hook(ada, status=404)["detail"]


@pytest.mark.parametrize(
    ("host", "format"),
    [("ptb.discord.com", "discord"), ("hooks.slack.com", "slack"), ("mydiscord.com", "standard")],
)
def test_a_chat_is_known_by_its_address(host, format):
    assert usual_format(host) == format


def test_the_page_and_the_admin_show_neither_the_secret_nor_the_whole_address(hook, ada, client):
    id = hook(ada, path="/hush")["id"]
    delivery = ada.post(f"/webhooks/{id}/ping")["id"]
    client.force_login(Player.objects.get(username="ada"))
    pages = [client.get("/account/webhooks")]
    client.force_login(Player.objects.create_superuser("boss", PASSWORD))
    for path in "webhook/", f"webhook/{id}/change/", "delivery/", f"delivery/{delivery}/change/":
        pages.append(client.get(f"/admin/leaderboard/{path}"))
    for page in pages:
        assert "receiver.test" in page.text
        assert "whsec_" not in page.text
        assert "hush" not in page.text
    client.post("/admin/leaderboard/webhook/", {"action": "turn_off", "_selected_action": id})
    assert not ada.get(f"/webhooks/{id}")["active"]
