"""The shell, the board, replays, challenges, races, duels and the installed app."""

import re

import pytest
from django.test import Client

from games.models import Game
from solitaire.accounts.models import Player
from tests.support.pseudo_language import pseudo as in_pseudo
from tests.support.pseudo_language import unmarked
from tests.support.site import populate


@pytest.mark.long
def test_every_word_is_marked(visitor, clock, settings, pseudo):
    settings.ALLOWED_HOSTS = ["localhost", "testserver"]
    site = populate()
    ada, stranger = Client(headers=pseudo), Client(headers=pseudo)
    ada.force_login(Player.objects.get(username="ada"))
    duel = ada.post("/api/v1/duels", {"variant": "usk", "link": True}, "application/json").json()
    games = {(game.kind, game.status, game.sealed): game.id for game in Game.objects.all()}
    won = games["race", "won", False]
    paths = [
        *(site[name] for name in ("races", "challenge", "final race", "running race", "lobby")),
        *(f"/games/{id}" for id in games.values()),
        *(f"/games/{won}/challenge", f"/compare?a={won}&b={won}", "/compare"),
        *("/duels", f"/duels/{duel['id']}", "/duels/new?name=ben", "/ratings/usk"),
        *("/offline", "/nowhere"),
    ]
    typed = [*Player.objects.values_list("username", flat=True), "Solitaire"]
    found = {
        (path, text)
        for path in paths
        for client in (ada, stranger)
        for text in unmarked(client.get(path).text, typed)
    }
    assert not found, "\n".join(map(str, sorted(found)))


def test_the_installed_app_is_in_the_language_of_the_page(db, client, pseudo):
    page = client.get("/signin", headers=pseudo).text
    manifest = client.get(re.search(r'rel="manifest" href="(.+?)"', page)[1]).json()
    assert manifest["shortcuts"][0]["name"] == in_pseudo("Current dailies")

    worker = client.get(re.search(r'data-worker="(.+?)"', page)[1]).text
    assert in_pseudo("No connection") in client.get(re.search(r'PAGE = "(.+?)"', worker)[1]).text
    assert re.search(r"offline-\w+", worker)[0] not in client.get("/worker.js").text


def test_local_letters_are_offered_only_where_they_differ(db, client, pseudo):
    local, english = client.get("/nowhere", headers=pseudo).text, client.get("/nowhere").text
    assert 'name="localLetters"' in local
    assert re.findall(r'class="local-letter"[^>]*>(.)<', local) == [*in_pseudo("AJQK")]
    assert "localLetters" not in english
    assert "local-letter" not in english


def test_a_refusal_that_scripts_reword_has_a_reason(db):
    client = Client(enforce_csrf_checks=True, headers={"Shown-Player": "ada"})
    reasons = [
        client.post(f"/api/v1/{path}", {}, "application/json").json()["reason"]
        for path in ("session", "tokens", "clubs")
    ]
    assert reasons == ["csrf", "no_credentials", "no_credentials"]
