import socket
from ipaddress import ip_address
from types import SimpleNamespace

import psutil
import pytest

from leaderboard.webhooks.chat_formats import usual_format
from leaderboard.webhooks.jobs import deliver
from solitaire.accounts.models import Player
from solitaire.outgoing.addresses import BadAddress, parse, permitted_addresses
from tests.support.receivers import LOOPBACK, names
from tests.support.visitors import PASSWORD

OTHER_LOOPBACK = "127.0.0.2"


def test_addresses_are_judged_by_where_they_lead(receiver, settings, monkeypatch):
    """Only the fake resolver is asked, and nothing is called."""
    settings.WEBHOOK_NETWORKS = []

    def is_permitted(address):
        monkeypatch.setitem(names, ("a.test", 443), [address])
        try:
            return permitted_addresses(parse("https://a.test")) == [address]
        except BadAddress:
            return False

    inside = "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.9 192.168.1.9 169.254.7.7 100.64.0.9 224.0.0.9"
    inside += " :: ::1 fe80::9%1 fd00::9 fec0::9 ff0e::9 ::ffff:10.1.2.3 ::10.1.2.3"
    inside += " 64:ff9b::10.1.2.3 2002:a01:203::"
    inside += " 168.63.129.16 ::ffff:168.63.129.16"  # Azure's platform
    assert list(filter(is_permitted, inside.split())) == []
    assert all(map(is_permitted, ["11.2.3.4", "2a00::9", "::ffff:11.2.3.4"]))


def reads_numbers(host, port, **options):
    """A resolver that knows no name, but every spelling of a number, as the real one does."""
    address = ip_address(host if ":" in host else socket.inet_aton(host))
    return [(0, 0, 0, "", (str(address), port))]


def is_away(host, port, **options):
    raise socket.gaierror(socket.EAI_AGAIN, "No answer")


def test_no_spelling_hides_a_local_address(hook, ada, settings):
    settings.WEBHOOK_RESOLVER, settings.WEBHOOK_NETWORKS = f"{__name__}.reads_numbers", []
    hosts = "2130706433 0x7f000001 0x7f.1 017700000001 127.1 0 127。0。0。1 [::1] [::ffff:7f00:1]"
    for host in [*hosts.split(), "[::FFFF:10.1.2.3]", "[0:0:0:0:0:0:0:1]:80", "10.1.2.3#@a.test"]:
        assert "private or local" in hook(ada, url=f"http://{host}/", status=400)["detail"], host
    for host in "0177.0.0.1", "%31%32%37.0.0.1", "[fe80::1%25lo]", "a.test[":
        assert "whole address" in hook(ada, url=f"http://{host}/", status=400)["detail"], host


def test_while_no_name_can_be_looked_up_a_webhook_is_added_and_not_called(
    receiver, hook, ada, settings
):
    settings.WEBHOOK_RESOLVER = f"{__name__}.is_away"
    path = f"/webhooks/{hook(ada)['id']}"
    ada.post(f"{path}/ping")
    deliver()
    (delivery,) = ada.every(f"{path}/deliveries")
    assert (delivery["status"], receiver.requests) == ("pending", [])
    assert "could not be looked up" in delivery["error"]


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


def test_only_the_usual_ports_are_allowed_unless_the_host_lists_the_address(
    hook, ada, settings, monkeypatch
):
    """These are only registered, and never called."""
    for port in 80, 443, 6379:
        monkeypatch.setitem(names, ("a.test", port), ["11.2.3.4"])
    hook(ada, url="http://a.test"), hook(ada, url="https://a.test:443")
    assert "usual ports" in hook(ada, url="http://a.test:6379", status=400)["fields"]["url"]
    settings.WEBHOOK_NETWORKS = ["11.2.3.4"]
    hook(ada, url="http://a.test:6379")


@pytest.mark.parametrize("known_by", ["its address", "a name", "a number", "an interface"])
def test_the_sites_own_public_address_is_refused(hook, ada, settings, monkeypatch, known_by):
    """It is only registered, and never called."""
    own = "11.2.3.4"
    for name in "site.test", "alias.test":
        monkeypatch.setitem(names, (name, 443), [own])
    hook(ada, url="https://alias.test")
    if known_by == "its address":
        settings.PUBLIC_URL = "https://site.test"
    elif known_by == "an interface":
        card = SimpleNamespace(family=socket.AF_INET, address=own)
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"eth0": [card]})
    else:
        settings.ALLOWED_HOSTS = ["*", ".site.test" if known_by == "a name" else own]
    assert "own address" in hook(ada, url="https://alias.test", status=400)["fields"]["url"]


def test_two_on_one_host_have_different_labels(hook, ada):
    made = [hook(ada), hook(ada, label=None), hook(ada, label="Results")]
    assert [each["label"] for each in made] == ["receiver.test", "receiver.test (2)", "Results"]
    assert ada.patch(f"/webhooks/{made[0]['id']}", {"label": "News"})["label"] == "News"
    assert list(hook(ada, label="x" * 61, status=400)["fields"]) == ["label"]


def test_bad_terms_are_refused_by_field(receiver, hook, ada):
    urls = ["", "receiver.test", "ftp://receiver.test", "http://", "http://[", "http://xn--"]
    urls += ["http://a.test:99999", "http://a b.test", "http://unknown.test", "http://\u200b.test"]
    urls += [receiver.url.replace("//", "//user:word@"), f"{receiver.url}/{'x' * 500}"]
    for url in [*urls, f"{receiver.url}/pasted\u200b"]:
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
