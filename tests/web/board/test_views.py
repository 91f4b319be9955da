"""A game's pages, as the server sends them."""

from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest

from games.models import Game
from leaderboard.dailies.models import Daily
from solitaire.accounts.models import Player
from solitaire.engine import VARIANTS, deal
from tests.support.deals import stock


def finished(player, **options):
    return player.move(player.new_game(**{"seed": "4"} | options), "resign")["id"]


def seal_every_game():
    daily = Daily.objects.create(
        path="dailies/2030-03-14/usk",
        day="2030-03-14",
        variant="usk",
        due_at=datetime(2030, 3, 15, 1, tzinfo=UTC),
    )
    Game.objects.update(sealed=True, contest=daily.path)


def test_a_live_page_holds_no_face_down_card_and_is_never_cached(client, guest):
    game = guest.new_game("yukon", winnable=False)
    response = client.get(f"/games/{game['id']}")
    seed = Game.objects.get().seed
    layout = deal(VARIANTS["yukon"], seed).layout()
    hidden = [card[1:3] for pile in layout.values() for card in pile if card[0] == "<"]
    assert len(hidden) == 21
    assert [card for card in hidden if f'"{card}"' in response.text] == []
    assert seed not in response.text
    assert "no-store" in response["Cache-Control"]


@pytest.mark.parametrize("path", ["/games/{0}", "/games/{0}/challenge", "/compare?a={0}&b={0}"])
def test_a_sealed_game_explains_itself_and_links_to_its_competition(client, guest, path):
    id = finished(guest)
    seal_every_game()
    response = client.get(path.format(id))
    assert response.status_code == 403
    assert 'href="/dailies/2030-03-14/usk"' in response.text
    assert "piles" not in response.text


def test_signing_in_from_a_sealed_comparison_leads_back_to_both_games(read, guest):
    path = "/compare?a={0}&b={0}".format(finished(guest))
    seal_every_game()
    assert f"/signin?{urlencode({'next': path})}" in read(path, status=403).links


def test_its_player_replays_a_sealed_game_without_analysis_or_copies(client, ada):
    id = finished(ada)
    seal_every_game()
    client.force_login(Player.objects.get(username="ada"))
    text = client.get(f"/games/{id}").text
    assert "Only you can see this game" in text
    assert [word for word in ("Analyse", "Export", "Play from here") if word in text] == []


@pytest.mark.parametrize("path", ["/games/{0}", "/games/{0}/challenge", "/compare?a={0}&b={0}"])
def test_names_and_seeds_stay_text(client, guest, path):
    id = finished(guest)
    Player.objects.update(username="<b>x</b>")
    Game.objects.update(seed="</script><b>x</b>")
    text = client.get(path.format(id)).text
    assert "&lt;b&gt;x&lt;/b&gt;" in text
    assert "<b>x" not in text


def test_a_game_names_its_contest_and_links_to_it(read, clock, ada):
    stock("usk")
    daily = "/dailies/2030-03-14/usk"
    attempt = read(f"/games/{ada.move(ada.post(f'{daily}/attempt'), 'resign')['id']}", "ada")
    practice = f"/games/{ada.post(f'{daily}/practice')['id']}"
    assert "Daily of 14 March 2030" in attempt.text
    assert daily in attempt.links
    assert "Practice, 14 March 2030" in read(practice, "ada").text
    assert "Go to the daily" in read(practice, status=403).text


def test_a_long_games_time_is_in_hours_as_on_its_clock(read, guest, clock):
    game = guest.new_game(seed="4")
    clock.shift(600)
    game = guest.move(game, game["legal"][0])
    clock.shift(2 * 3600 + 247)
    guest.move(game, "resign")
    assert "1 move in 2:04:07" in read(f"/games/{game['id']}").text
    assert "Time 2:04:07" in read(f"/games/{game['id']}/challenge").text


def test_a_comparison_takes_a_pasted_link(client, guest):
    first, second = finished(guest), finished(guest)
    response = client.get("/compare", {"a": first, "b": f" https://x.example/games/{second}#12"})
    assert response.context["page"]["ids"] == [first, second]


def test_what_cannot_be_shown_is_refused_in_words(client, guest):
    one, other, live = finished(guest), finished(guest, seed="5"), guest.new_game(seed="4")["id"]
    for path, status, words in [
        (f"/compare?a={one}&b={other}", 400, "not on the same deal"),
        (f"/compare?a={one}", 400, "needs two games"),
        (f"/compare?a={one}&b=%00", 400, "needs two games"),
        (f"/games/{live}/challenge", 409, "still being played"),
    ]:
        response = client.get(path)
        assert (response.status_code, words in response.text) == (status, True), path
    assert client.get("/games/nothing").status_code == 404


def test_a_replay_and_its_challenge_lead_to_each_other_and_to_those_who_took_it(read, ada, ben):
    first = finished(ada)
    replay, challenge = f"/games/{first}", f"/games/{first}/challenge"
    answer = ben.post(challenge)
    comparison = f"/compare?a={first}&b={answer['id']}"
    assert comparison not in read(challenge).links
    ben.move(answer, "resign")
    assert {challenge, comparison} <= set(read(replay).links)
    assert {replay, comparison} <= set(read(challenge).links)
    assert "Your challenge" in read(challenge, "ada").text
    assert f"/games/{answer['id']}/challenge" in read(comparison).links


@pytest.mark.parametrize("sealed", [False, True])
def test_a_comparison_confirms_no_guess_at_hidden_cards(read, ada, sealed):
    real = ada.post("/games", {"variant": "klondike", "seed": "1"})
    if sealed:
        ada.move(real, "resign")
        seal_every_game()
    right = deal(VARIANTS["klondike"], "1").layout()
    wrong = right | {"s": right["s"][::-1]}
    games = (ada.post("/games", {"variant": "klondike", "layout": each}) for each in (right, wrong))
    guesses = [ada.move(game, "resign")["id"] for game in games]
    for guess in guesses:
        read(f"/compare?a={real['id']}&b={guess}", "ada")
    read("/compare?a={}&b={}".format(*guesses), "ada", status=400)
