from base64 import b64encode

import pytest
from django.test import Client
from oauth2_provider.models import Application, Grant

from solitaire.accounts.jobs import tidy
from solitaire.accounts.models import Player
from tests.support.apps import VERIFIER, allow, link
from tests.support.throttles import set_limit
from tests.support.visitors import PASSWORD

BACK = "https://app.example.org/back"
PROOF = {"current_password": PASSWORD}


@pytest.fixture
def app(ben):
    return ben.post("/apps", {"name": "Pocket <b>", "redirect_uris": [BACK]}, 201)


@pytest.fixture
def browser(ada, visitor):
    browser = visitor()
    browser.post("/session", {"username": "ada", "password": PASSWORD})
    return browser


def exchange(app, code, /, headers=None, **changes):
    form = {"grant_type": "authorization_code", "client_id": app["id"], "code": code}
    form |= {"redirect_uri": app["redirect_uris"][0], "code_verifier": VERIFIER}
    form = {name: value for name, value in (form | changes).items() if value is not None}
    return Client(enforce_csrf_checks=True).post("/oauth/token", form, headers=headers)


@pytest.fixture
def program(app, browser, visitor):
    program = visitor()
    program.token = exchange(app, allow(browser, app)["code"]).json()["access_token"]
    return program


def test_a_code_gives_one_token_with_what_was_allowed(app, ada, browser, stranger):
    page = browser.client.get(f"/oauth/authorize?{link(app)}").text
    assert ["Pocket &lt;b&gt;" in page, "Play as you" in page, "Run and" in page] == [1, 1, 0]
    back = allow(browser, app)
    answer = exchange(app, back["code"]).json()
    stranger.token = answer.pop("access_token")
    assert (back["state"], answer) == ("a state", {"token_type": "Bearer", "scope": "read play"})
    assert exchange(app, back["code"]).json()["error"] == "invalid_grant"
    assert stranger.new_game(seed="4")["player"] == "ada"
    for path in ("/clubs", "/tokens", "/session", "/apps"):
        stranger.post(path, {}, 403)
    assert ada.get("/tokens")["results"][0]["app"] == app["id"]


def test_an_app_may_name_itself_in_the_header(app, browser):
    code, basic = allow(browser, app)["code"], b64encode(f"{app['id']}:".encode()).decode()
    for name, status in ("é", 400), ("/w==", 400), (basic, 200):
        answer = exchange(app, code, {"Authorization": f"Basic {name}"}, client_id=None)
        assert answer.status_code == status


def test_denying_gives_nothing(app, browser):
    assert allow(browser, app, "deny") == {"error": "access_denied", "state": "a state"}
    assert not Grant.objects.exists()


def test_only_a_signed_in_page_of_ours_may_consent(app, ada, browser):
    path = f"/oauth/consent?{link(app)}"
    assert Client().get(f"/oauth/authorize?{link(app)}").url.startswith("/signin?next=%2Foauth")
    assert ada.send("POST", path, '{"answer": "allow"}', ada.headers).status_code == 401
    browser.client.handler.enforce_csrf_checks = True
    assert browser.send("POST", path, '{"answer": "allow"}', {}).status_code == 403


def test_a_faulty_link_is_explained_and_leads_nowhere(app, browser):
    faults = [
        ("client_id", "unknown"),
        ("client_id", "\0"),
        ("redirect_uri", "https://app.example.org/elsewhere"),
        ("redirect_uri", "https://[:"),
        ("response_type", "token"),
        ("scope", "read account"),
        ("code_challenge", None),
        ("code_challenge_method", "plain"),
    ]
    for field, value in faults:
        response = browser.client.get(f"/oauth/authorize?{link(app, **{field: value})}")
        assert (response.status_code, f"{field}: " in response.text) == (400, True)


def test_a_code_needs_its_verifier_its_app_and_its_minute(clock, app, ben, browser):
    other = ben.post("/apps", {"name": "Other", "redirect_uris": [BACK]})
    code = allow(browser, app)["code"]
    for change, error in [
        ({"code_verifier": VERIFIER[::-1]}, "invalid_grant"),
        ({"code_verifier": ""}, "invalid_request"),
        ({"client_id": other["id"]}, "invalid_grant"),
        ({"client_id": "unknown"}, "invalid_client"),
        ({"redirect_uri": f"{BACK}/2"}, "invalid_request"),
        ({"grant_type": "password"}, "unsupported_grant_type"),
    ]:
        assert exchange(app, code, **change).json()["error"] == error
    clock.shift(61)
    assert exchange(app, code).json()["error"] == "invalid_grant"
    tidy()
    assert not Grant.objects.exists()


@pytest.mark.parametrize("end", ["revoked", "signed out", "deleted", "author left", "player left"])
def test_the_end_of_a_token(app, ada, ben, browser, program, end):
    waiting = allow(browser, app)["code"]
    {
        "revoked": lambda: ada.delete(f"/apps/{app['id']}/tokens"),
        "signed out": lambda: Client().post("/oauth/revoke", {"token": program.token}),
        "deleted": lambda: ben.delete(f"/apps/{app['id']}"),
        "author left": lambda: ben.delete("/me", PROOF),
        "player left": lambda: ada.delete("/me", PROOF),
    }[end]()
    program.get("/me", 401)
    assert (exchange(app, waiting).status_code == 200) == (end == "signed out")
    assert Application.objects.exists() == (end not in ("deleted", "author left"))


def test_an_app_is_its_authors_alone_and_stops_with_their_ban(app, ada, ben, guest, browser):
    guest.post("/apps", {"name": "Mine", "redirect_uris": [BACK]}, 403)
    ada.delete(f"/apps/{app['id']}", status=404)
    assert (ada.every("/apps"), ben.every("/apps")) == ([], [app])
    Player.objects.filter(username="ben").update(is_banned=True)
    assert browser.client.get(f"/oauth/authorize?{link(app)}").status_code == 400


def test_where_a_code_may_be_sent(ben, browser):
    unsafe = ["http://example.org/", "javascript:alert(1)", "https://a.org/#b", "https://a@b.org/"]
    unsafe += ["app.example.org:8443/back", "https://*.example.org/", "https://a.org/?b=|"]
    for uri in [*unsafe, "https://a.org/ b", "https://a.org:port/", "/back"]:
        refusal = ben.post("/apps", {"name": "App", "redirect_uris": [BACK, uri]}, 400)
        assert refusal["fields"]["redirect_uris"].startswith(f"“{uri}”: ")
    for uri, asked in [
        ("org.example.app:/back", None),
        ("https://a.org/?b=c", None),
        ("http://127.0.0.1/back", "http://127.0.0.1:4321/back"),
    ]:
        app = ben.post("/apps", {"name": "App", "redirect_uris": [uri]}, 201)
        code = allow(browser, app, redirect_uri=asked, scope=None)["code"]
        assert exchange(app, code, redirect_uri=asked or uri).json()["scope"] == "read"


def test_a_library_finds_the_addresses(db):
    found = Client().get("/.well-known/oauth-authorization-server", headers={"Origin": BACK})
    assert found.json()["token_endpoint"] == "http://testserver/oauth/token"
    assert found["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize("back", ["org.example.app:///back", "org.example.app:/back?own=1"])
def test_an_apps_own_scheme_comes_back_as_it_was_registered(ben, browser, back):
    app = ben.post("/apps", {"name": "Pocket", "redirect_uris": [back]}, 201)
    assert allow(browser, app, "deny")["error"] == "access_denied"
    assert exchange(app, allow(browser, app)["code"]).status_code == 200


def test_a_throttled_exchange_is_an_oauth_error(app, settings, monkeypatch):
    settings.THROTTLE = True
    set_limit(monkeypatch, "sign-ins", 0)
    answer = exchange(app, "a code")
    assert (answer.status_code, answer.json()["error"]) == (429, "temporarily_unavailable")
    assert "Retry-After" in answer


def test_only_the_pages_of_a_sign_in_let_a_popup_keep_its_opener(app, stranger):
    def policy(path):
        return stranger.client.get(path)["Cross-Origin-Opener-Policy"]

    flow = f"/oauth/authorize?{link(app)}", "/signin", "/signup", "/recovery"
    assert (set(map(policy, flow)), policy("/")) == ({"unsafe-none"}, "same-origin")
