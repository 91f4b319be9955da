import re
from datetime import timedelta

import pytest

from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.accounts.tokens import issue_token
from solitaire.site.models import Invitation
from tests.support.deals import stock
from tests.support.duels import challenge
from tests.support.tournaments import events, repeat
from tests.support.visitors import PASSWORD


def account(name="cleo", **fields):
    return {"username": name, "password": PASSWORD, **fields}


@pytest.fixture
def host(boss, visitor):
    host = visitor()
    host.token = issue_token(Player.objects.get(username="boss"))
    return host


def test_registration_can_be_closed_while_guests_still_play(choose, visitor, ada, guest, client):
    code = Invitation.objects.create(label="Old").code
    choose(joining="closed")
    assert "closed" in visitor().post("/players", account(invitation=code), 403)["detail"]
    guest.patch("/me", account(), 403)
    assert 'name="password"' not in client.get(f"/join/{code}").text
    visitor().sign_up()
    visitor().post("/tokens", account("ada"), 201)
    choose(joining="open", guests_welcome=False)
    visitor().post("/players", {}, 403)
    assert "Sign in to play" in client.get("/").text
    guest.patch("/me", account(), 200)


def test_every_way_of_registering_takes_an_invitation(choose, host, visitor, guest):
    choose(joining="invitation")
    made = host.post("/site/invitations", {"label": "Friday", "most_uses": 3}, 201)
    ways = [
        (visitor(), "POST", "/players", made["code"]),
        (visitor(), "POST", "/session/registration", made["url"]),
        (guest, "PATCH", "/me", f" {made['url']}/?from=chat "),
    ]
    for number, (who, method, path, invitation) in enumerate(ways):
        name = f"player{number}"
        assert "by invitation" in who.call(method, path, account(name), 403)["fields"]["invitation"]
        who.call(method, path, account(name, invitation="guess"), 403)
        who.call(method, path, account("boss", invitation=invitation), 400)  # which uses nothing up
        who.call(method, path, account(name, invitation=invitation))
    visitor().post("/players", account(invitation=made["code"]), 403)
    visitor().post(
        "/session/registration", account("player1", invitation=made["url"]), 201
    )  # retry
    assert [each["uses"] for each in host.every("/site/invitations")] == [3]


def test_an_invitation_ends(clock, choose, boss, host, visitor, client):
    choose(joining="invitation")
    boss.post("/admin/site/invitation/add/", {"label": "By hand"})
    by_hand = Invitation.objects.get().code
    assert f"http://testserver/join/{by_hand}" in boss.get("/admin/site/invitation/").text
    assert f'value="{by_hand}"' in client.get(f"/join/{by_hand}").text
    by_api, old = (host.post("/site/invitations", {"label": "x"})["code"] for _ in range(2))
    boss.post("/admin/site/invitation/", {"action": "revoke", "_selected_action": by_hand})
    host.delete(f"/site/invitations/{by_api}", status=204)
    clock.shift(timedelta(days=30))
    visitor().register("early", invitation=old)
    for code in by_hand, by_api:
        visitor().post("/players", account(invitation=code), 403)
        assert "withdrawn" in client.get(f"/join/{code}").text
    clock.shift(timedelta(days=1))
    visitor().post("/players", account(invitation=old), 403)


def test_of_two_who_pass_the_check_only_one_has_the_last_use(choose, stranger, monkeypatch):
    choose(joining="invitation")
    code = Invitation.objects.create(label="One", most_uses=1).code
    monkeypatch.setattr(players, "set_password", lambda *_: Invitation.objects.update(uses=1))
    stranger.post("/players", account(invitation=code), 403)
    assert not Player.objects.named("cleo").exists()


def test_only_staff_manage_invitations(ada, host):
    code = host.post("/site/invitations", {"label": "x"})["code"]
    ada.post("/site/invitations", {"label": "x"}, 403)
    ada.get("/site/invitations", 403)
    ada.delete(f"/site/invitations/{code}", status=403)
    host.delete("/site/invitations/unknown", status=404)
    host.token = host.post("/tokens", {"scopes": ["play"]})["token"]
    host.get("/site/invitations", 403)


def test_a_clubs_link_admits_nobody_but_says_what_to_do(choose, ada, client, stranger):
    invite = ada.post("/clubs", {"name": "Club"})["invite"]
    choose(joining="invitation", contact="jo@example.org")
    stranger.post("/players", account(invitation=invite), 403)
    page = client.get(f"/clubs/join/{invite}").text
    assert all(words in page for words in ("by invitation", "jo@example.org", "Register to join"))
    assert "Paste the link" in client.get("/signup").text
    choose(joining="closed")
    page = client.get(f"/clubs/join/{invite}").text
    assert "no new players" in page
    assert "Register to join" not in page


def test_a_site_of_members_only_offers_a_visitor_no_game_as_a_guest(clock, choose, ada, client):
    stock("usk", copies=10)
    series = repeat(ada)
    doors = [
        "/dailies/today/usk",
        series,
        *events(ada, series),
        challenge(ada),
        "/games",
    ]
    offer = re.compile("as a guest|no account|Nobody needs an account")
    for is_welcome in True, False:
        choose(guests_welcome=is_welcome)
        for path in *doors, "/races", "/duels/new", "/tournaments/new":
            page = client.get(path, follow=True).text
            assert bool(offer.search(page)) == is_welcome, path
            assert ("Sign in to play" in page) == (path in doors and not is_welcome), path
