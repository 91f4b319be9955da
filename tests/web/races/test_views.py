"""What a race's pages say as things change."""

import pytest

from leaderboard.contests.attempts import disqualify
from leaderboard.models import Attempt
from leaderboard.races.lobbies import COUNTDOWN
from solitaire.accounts.models import Player
from solitaire.accounts.players import set_banned
from tests.support.contests import sweep
from tests.support.deals import known_deal, stock
from tests.support.races import game_of, lobby


@pytest.fixture
def race(ada, ben, clock):
    """Ada has won it, and Ben resigned."""
    stock("usk")
    ada.post(f"{(race := lobby(ada, ben))}/start")
    clock.shift(COUNTDOWN)
    ada.move(game_of(ada, race), *known_deal("usk").line)
    ben.move(game_of(ben, race), "resign")
    sweep()
    return race


def test_a_lobby_offers_each_visitor_their_own_next_step(read, ada, ben):
    race = f"/races/{ada.post('/races', {'variant': 'usk'})['id']}"
    assert "Waiting for a rival" in read(race, "ada").text
    assert "Join the race" in read(race).text
    ben.post(f"{race}/join")
    assert "Start the race" in read(race, "ada").text
    assert "Waiting for ada to start" in read(race, "ben").text
    ada.post(f"{race}/start")
    assert "Finding a winnable deal" in read(race, "ben").text


@pytest.mark.long
def test_only_its_players_are_offered_a_races_rematch_or_find_it_listed(read, site):
    assert "You win" in read(site["final race"], "ada").text
    assert "Rematch" in read(site["final race"], "ben").text
    assert "Rematch" not in read(site["final race"]).text
    assert site["lobby"] in read("/races", "ada").links
    assert site["lobby"] not in read("/races", "ben").links


def test_public_lobbies_are_on_the_home_page_and_the_races_page(read, ada):
    private, public = lobby(ada), lobby(ada, public=True)
    for page in read("/"), read("/races"):
        assert (public in page.links, private in page.links) == (True, False)


def test_the_headline_follows_a_disqualification_and_a_ban(read, race):
    disqualify(Attempt.objects.get(player__username="ada"))
    text = read(race).text
    assert "ben wins The game that cleared the deal was struck out" in text
    assert "ada Struck out" in text
    set_banned(Player.objects.get(username="ben"), True)
    assert "No result stands" in read(race).text


def test_a_rematch_is_announced_and_one_that_was_missed_leads_on(read, race, ada, guest):
    second = f"/races/{ada.post(f'{race}/rematch')['id']}"
    assert "ada wants a rematch. Join the rematch" in read(race, "ben").text
    assert "Rematch open" in read("/races", "ben").text
    assert "Yet to join from the last race: ben" in read(second, "ada").text
    guest.post(f"{second}/join")
    ada.post(f"{second}/start")
    assert "began without you. Watch it Play the next one" in read(race, "ben").text
    assert "Back to the rematch" in read(race, "ada").text


def test_the_solvers_replay_says_what_it_is(read, race, ada):
    page = read(f"/games/{ada.get(race)['solver_game']}")
    assert "Usk The solver’s line · Race" in page.text
    assert "<title>Usk, played by the solver" in page.html
