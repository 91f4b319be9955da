"""What holds for all pages: links, escaping, secrets and refusals."""

import re
from urllib.parse import urljoin

import pytest
from django.test import Client

from games.models import Game
from tests.support.contests import sweep
from tests.support.deals import known_deal, stock
from tests.support.site import MARKUP, win

DAILY = "/dailies/2030-03-14/usk"
OTHERS = ("/api/docs", "/api/v1/")  # not pages of this app
# Search engines want a whole address for the same page in another language.
OWN_ALTERNATE = re.compile(r'<link rel="alternate" hreflang="[\w-]+" href="http://testserver/')


def crawl(read, name, *paths):
    """These pages, and one of each kind that they link to."""
    pages = {path: read(path, name) for path in paths}
    links = [urljoin(path, link) for path, page in pages.items() for link in page.links]
    kinds = {kind_of(link): link.partition("#")[0] for link in links}
    onward = {link for link in kinds.values() if not link.startswith(OTHERS)} - pages.keys()
    return pages | {link: read(link, name) for link in onward}


def kind_of(link):
    """/games/k3Jd?at=4 is a /games/ with an `at`."""
    return re.sub(r"(?<=\w/)[^/?]+|=[^&]*|#.*", "", link)


@pytest.mark.long
@pytest.mark.parametrize("name", [None, "ada"])
def test_every_link_leads_to_a_page_that_keeps_to_the_policy(read, site, name):
    if name is None:
        del site["season"]
    pages = crawl(read, name, *site.values())
    assert len(pages) > len(site)
    for path, page in pages.items():
        assert MARKUP not in page.html, path
        assert not re.search(r"<style|\s(style|on\w+)=\"|<script>", page.html), path
        loaded = OWN_ALTERNATE.sub("", page.html)
        assert not re.search(r'(src|(?<!oembed" )href)="(https?:)?//', loaded), path
        assert "no-store" in page.response["Cache-Control"], path


def test_markup_in_a_club_season_token_or_seed_is_shown_as_text(read, site):
    for page in "clubs", "club", "season", "developers", "player", "daily":
        assert MARKUP in read(site[page], "ada").text, page
    assert MARKUP in read(site["invitation"]).text


@pytest.mark.long
def test_no_page_shows_a_secret_seed_or_another_players_sealed_game(read, clock, ada, ben, guest):
    stock("usk")
    club = ada.post("/clubs", {"name": "Club"})
    ben.post(f"/invitations/{club['invite']}")
    race = f"/races/{ada.post('/races', {'variant': 'usk'})['id']}"
    ben.post(f"{race}/join"), guest.post(f"{race}/join")  # so that one win does not settle it
    ada.post(f"{race}/start")
    clock.shift(5)
    win(ada, {"id": ada.get(race)["game"]})
    for player in ada, ben, guest:
        win(player, player.post(f"{DAILY}/attempt"))
        win(player, player.post(f"{DAILY}/practice"))
    sweep()

    def shown_to(name):
        clubs = [f"/clubs/{club['id']}", f"{DAILY}?club={club['id']}"] * (name in ("ada", "ben"))
        paths = ["/", "/dailies/today", DAILY, f"{DAILY}?board=shortest", "/races", race, *clubs]
        paths += [f"{DAILY}/about"]
        paths += [f"/players/{player.name}" for player in (ada, ben, guest)]
        return "".join(read(path, name).html for path in paths)

    seed = known_deal("usk").seed
    for name in None, "ada", "ben", guest.name:
        shown = shown_to(name)
        others = Game.objects.exclude(owner__username=name or "").values_list("pk", flat=True)
        assert others
        assert [secret for secret in (seed, *others) if secret in shown] == []

    clock.shift(24 * 3600)
    sweep()
    assert seed in read(f"{DAILY}/about").html
    assert ada.get(race)["game"] in read(race).html


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/nowhere", 404, "No page has this address"),
        ("/dailies/2031-01-01", 404, "That day has not begun."),
        ("/dailies/0001-01-01", 404, "no dailies on that day"),
        ("/dailies/soon/usk", 404, "YYYY-MM-DD"),
        ("/dailies/today/chess", 404, "There is no daily chess"),
        (f"{DAILY}?board=best", 400, "not a valid choice"),
        (f"{DAILY}?cursor=%00", 400, "cursor"),
        (f"{DAILY}?club=unknown", 404, "no club"),
        ("/dailies/today?month=soon", 400, "month"),
        ("/dailies/today?month=0001-01", 200, "January"),
        ("/dailies/today?month=9999-12", 200, "March 2030"),
        ("/races/unknown", 404, "A lobby expires"),
        ("/clubs/join/unknown", 404, "withdrawn"),
        ("/seasons/1999-01", 404, "no season"),
        ("/players/nobody", 404, "No player has that name"),
        ("/players/ada?status=odd", 400, "not a valid choice"),
        ("/players/ada?page=odd", 200, "No games to show"),
        ("/rules/chess", 404, "No game has that name"),
        ("/ratings/chess", 404, "No game has that name"),
    ],
)
def test_a_bad_address_is_explained(read, clock, ada, path, status, words):
    assert words in read(path, status=status).text


def test_a_fault_in_the_server_has_a_page(db, monkeypatch):
    monkeypatch.setattr("solitaire.web.rules.views.main_games", lambda: 1 / 0)
    response = Client(raise_request_exception=False).get("/rules")
    assert response.status_code == 500
    assert "Something went wrong" in response.text


def test_an_unknown_host_name_has_a_page(db):
    response = Client().get("/", headers={"Host": "elsewhere.test"})
    assert response.status_code == 400
    assert "ALLOWED_HOSTS" in response.text


def test_a_form_without_its_token_has_a_page(db):
    response = Client(enforce_csrf_checks=True).post("/signin")
    assert response.status_code == 403
    assert "Nothing has changed" in response.text
