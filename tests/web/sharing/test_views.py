"""Embeds, link previews and oEmbed."""

import html
import re

import pytest
from django.test import Client

from solitaire.accounts.models import Player
from tests.support.contests import USK, sweep, win
from tests.support.deals import stock
from tests.support.games import WIN, almost_won
from tests.support.pseudo_language import CARRIER, latin_words, unmarked
from tests.support.tournaments import organise

NAME = '<b>"Cup"</b>'


@pytest.fixture
def adas(client, ada, clock, settings):
    """Her browser, which the site has yet to mark."""
    settings.DAILY_VARIANTS, settings.FLAGS = ["usk"], True
    stock("usk")
    client.force_login(Player.objects.get(username="ada"))
    return client


def tags(page):
    found = re.findall(r'property="og:(\w+)" content="([^"]*)"', page.text)
    return {name: html.unescape(value) for name, value in found}


def oembed(client, path, **query):
    return client.get("/oembed", {"url": f"http://testserver{path}", **query})


def test_a_link_unfurls_and_its_embed_alone_may_be_framed(adas, ada):
    game = f"/games/{ada.move(almost_won(ada), *WIN)['id']}"
    cup = organise(ada, ada, name=NAME)
    sweep()
    titles = {game: "Usk, played by ada", USK: "Usk daily, 14 March 2030", cup: NAME}
    for path, title in titles.items():
        page = Client().get(path)
        assert page["X-Frame-Options"] == "DENY"
        assert "frame-ancestors 'none'" in page["Content-Security-Policy"]
        assert tags(page)["title"] == title
        picture = adas.get(tags(page)["image"])
        assert picture.content.startswith(b"\x89PNG")

        answer = adas.get(re.search(r'json\+oembed"\s+href="([^"]*)"', page.text)[1])
        assert (answer.json()["title"], answer.json()["type"]) == (title, "rich")
        embed = adas.get(re.search(r'src="([^"]*)"', answer.json()["html"])[1])
        assert embed.content == Client().get(f"{path}/embed").content
        assert (embed.status_code, embed.get("X-Frame-Options")) == (200, None)
        assert "frame-ancestors" not in embed["Content-Security-Policy"]
        assert "<form" not in embed.text
        assert NAME not in page.text + embed.text + answer.json()["html"]
        for response in picture, answer, embed:
            assert not response.cookies
            assert "Cookie" not in response.get("Vary", "")


def test_a_boards_embed_has_its_leaders_and_not_their_sealed_games(adas, ada, settings):
    settings.FLAGS = False
    game = win(ada)
    sweep()
    embed = adas.get("/dailies/today/usk/embed").text
    assert ">ada<" in embed
    assert game["id"] not in embed
    assert ">ada<" not in adas.get(f"{USK}/embed?board=bots").text
    assert adas.get(f"{USK}/embed?board=best").status_code == 400


def test_a_boards_page_offers_the_embed_of_that_board(adas):
    page, embed = adas.get(f"{USK}?board=bots").text, f"{USK}/embed?board=bots"
    assert embed in adas.get(f"{USK}/about?board=bots").text
    assert embed in adas.get(re.search(r'json\+oembed"\s+href="([^"]*)"', page)[1]).json()["html"]


def test_what_is_sealed_or_a_clubs_shows_nothing_even_to_its_own_player(adas, ada):
    game, club = f"/games/{win(ada)['id']}", ada.post("/clubs", {"name": "Hush"})["id"]
    cup = organise(ada, ada, name="Hush", entry="club", club=club)
    for path, query, status in (game, "", 403), (cup, "", 404), (USK, f"?club={club}", 404):
        page = adas.get(path + query)
        assert (page.status_code, tags(page)) == (200, {})
        assert oembed(adas, path + query).status_code == 404
        for part in "/embed", "/picture.png":
            refusal = adas.get(path + part + query)
            assert refusal.status_code == status
            assert not re.search("Hush|ada|data-card", refusal.text)
    assert adas.get(f"{game}/replay.gif").status_code == 403


def test_oembed_keeps_to_its_limits_and_to_this_site(adas):
    small = oembed(adas, USK, maxwidth=300).json()
    assert (small["width"], "thumbnail_url" in small) == (300, False)
    assert oembed(adas, USK, maxwidth="", maxheight="", format="").json()["width"] == 560
    assert oembed(adas, USK, format="xml").status_code == 501
    assert oembed(adas, USK, maxheight="tall").status_code == 400
    assert adas.get("/oembed").status_code == 400
    for path in "/account", "/nowhere", "/games/unknown", f".elsewhere.test{USK}", "[":
        assert oembed(adas, path).status_code == 404


def test_a_preview_its_picture_and_its_embed_keep_their_pages_language(adas, ada, pseudo):
    game, cup = f"/games/{ada.move(almost_won(ada), *WIN)['id']}", organise(ada, ada, name="Кубок")
    sweep()
    for path in game, USK, cup:
        page, english = adas.get(path, headers=pseudo), tags(adas.get(path))
        assert latin_words(tags(page)["title"] + tags(page)["description"], ["ada"]) == []
        link = html.unescape(re.search(r'json\+oembed"\s+href="([^"]*)"', page.text)[1])
        embed = adas.get(re.search('src="(.*?)"', adas.get(link).json()["html"])[1])
        assert embed["Content-Language"] == CARRIER
        assert unmarked(embed.text, ["ada", "Solitaire"]) == []
        assert "language" not in english["image"]
        pictures = [adas.get(each["image"]).content for each in (english, tags(page), english)]
        assert pictures[0] == pictures[2] != pictures[1]
