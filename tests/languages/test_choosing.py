import re
from html import unescape

import pytest
from django.test import Client

from solitaire.accounts.models import Player


def language(client, path="/rules", accept=""):
    return client.get(path, headers={"Accept-Language": accept})["Content-Language"]


@pytest.mark.parametrize(
    ("accept", "chosen"),
    [
        ("", "en"),
        ("uk-UA,uk;q=0.9", "uk"),
        ("pt-PT", "pt-br"),
        ("nl, ja;q=0.1", "ja"),
        (";;", "en"),
    ],
)
@pytest.mark.parametrize("path", ["/signin", "/api/v1/variants/usk", "/nowhere"])
def test_a_browser_gets_the_language_that_it_accepts(db, client, path, accept, chosen):
    response = client.get(path, headers={"Accept-Language": accept})
    assert response["Content-Language"] == chosen
    assert "Accept-Language" in response["Vary"]


def test_a_choice_holds_for_pages_but_not_for_the_api(db, client):
    response = client.post("/language", {"language": "de", "next": "/puzzles"})
    assert response["Location"] == "/puzzles"
    assert language(client, accept="fr") == language(client, "/nowhere") == "de"
    assert language(client, "/api/v1/variants/usk") == "en"
    assert client.post("/language", {"next": "//example.org"})["Location"] == "/"


def test_an_account_takes_its_choice_to_another_browser(ada, client):
    client.force_login(player := Player.objects.get())
    client.post("/language", {"language": "uk"})
    client.post("/language", {"language": "xx"})
    (other := Client()).force_login(player)
    assert language(other, accept="fr") == "uk"


def test_a_page_loads_only_its_own_language(db, client):
    def script(accept):
        page = client.get("/signin", headers={"Accept-Language": accept}).text
        (address,) = re.findall(r'src="(/language/[^"]+)"', page)
        return client.get(address, headers={"Accept-Language": "fr"})

    ukrainian, english = script("uk"), script("en")
    assert (ukrainian["Content-Language"], english["Content-Language"]) == ("uk", "en")
    assert "immutable" in ukrainian["Cache-Control"]
    assert "Cookie" not in ukrainian.get("Vary", "")
    assert len(english.content) < 5_000 < len(ukrainian.content)


def test_the_switch_names_each_language_in_itself(db, client, settings):
    page = client.get("/signin", headers={"Accept-Language": "uk"}).text
    named = re.findall(r'name="language"\s+value="([\w-]+)"[^>]*>([^<]*)', page)
    assert named == settings.LANGUAGES


def test_the_switch_works_on_a_page_whose_address_names_a_language(db, client):
    page = client.get("/rules?language=uk&q=usk").text
    (back,) = re.findall(r'name="next" value="([^"]+)"', page)
    response = client.post("/language", {"language": "de", "next": unescape(back)}, follow=True)
    assert response["Content-Language"] == "de"
    assert response.redirect_chain == [("/rules?q=usk", 302)]
