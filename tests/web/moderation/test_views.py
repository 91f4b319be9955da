from datetime import timedelta

import pytest

from solitaire.accounts.models import Player
from tests.support.contests import USK, give_up, sweep, win
from tests.support.deals import stock
from tests.support.fairplay import CONTEST, appoint, browser, in_browser, win_slowly
from tests.support.site import MARKUP
from tests.support.tournaments import organise


@pytest.fixture(autouse=True)
def flags(db, clock, settings):
    settings.FLAGS = True
    stock("usk")


def test_a_flagged_player_is_told_why_and_follows_their_review(read, ada, ben, clock):
    win(ben)
    win_slowly(appoint(ada), clock)
    sweep()
    assert "1 set aside" in read(USK).text
    assert "ben" not in read(USK).text
    assert "set aside ben" in read(f"{USK}?board=ranked").text
    assert "faster than a person can choose them" in read(USK, "ben").text
    assert "Ask for a review" in read(USK, "ben").text

    ben.post("/reviews", {"contest": CONTEST, "note": MARKUP})
    assert "You have asked for a review" in read(USK, "ben").text
    queue = read("/moderation", "ada")
    assert MARKUP in queue.text
    assert MARKUP not in queue.html

    clock.shift(1)
    (case,) = ada.every("/cases")
    ada.post(f"/cases/{case['id']}/ruling", {"verdict": "cleared", "reason": "Fine."})
    sweep()
    assert "Cleared by a moderator: “Fine.”" in read(USK, "ben").text
    assert "Nothing is waiting" in read("/moderation", "ada").text


def test_a_case_shows_its_game_only_once_nobody_can_play_the_deal(read, ada, ben, clock):
    game = win(ben)["id"]
    sweep()
    path = f"/moderation/{appoint(ada).every('/cases')[0]['id']}"
    assert game not in read(path, "ada").html
    clock.shift(timedelta(days=1))
    sweep()
    assert f"/games/{game}" in read(path, "ada").links
    assert "Thinking times" in read(path, "ada").text
    assert "Only the site's moderators" in read(path, "ben", 403).text


def test_every_page_agrees_about_a_guests_attempt_before_and_after_registering(read, guest, clock):
    assert "A guest’s attempt stays unranked" in read(USK).text
    game = guest.post(f"{USK}/attempt")
    assert "ranked attempt" not in read(f"/games/{game['id']}", guest.name).html
    win_slowly(guest, clock)
    sweep()
    assert "your shortest win joins this board" in read(f"{USK}?board=shortest", guest.name).text
    guest.patch("/me", {"username": "dee", "password": "correct horse battery"})
    sweep()
    assert "unranked, because you began it as a guest" in read(USK, "dee").text
    assert "You, unranked" in read(USK, "dee").text
    assert "1 dee" in read(f"{USK}?board=shortest").text


WARNING = "you start in this browser will be set aside"


def test_a_guest_is_reminded_to_sign_in_and_whoever_follows_them_is_warned(guest, ada, monkeypatch):
    monkeypatch.setattr("solitaire.web.dailies.boards.LARGE", 0)  # whose page strangers share
    shared = browser()
    assert "Sign in first" in shared.get(USK).text
    assert WARNING not in shared.get(USK).text
    give_up(in_browser(shared, guest))
    assert WARNING in shared.get(USK).text
    assert WARNING not in browser().get(USK).text
    shared.force_login(Player.objects.get(username="ada"))
    assert WARNING in shared.get(USK).text


def test_nobody_is_warned_after_a_player_with_earlier_results(ada, ben, clock):
    give_up(ada)
    clock.shift(timedelta(days=1))
    sweep()
    daily, tablet = "/dailies/2030-03-15/usk", browser()
    give_up(in_browser(tablet, ada), daily)
    tablet.force_login(Player.objects.get(username="ben"))
    assert "Start your attempt" in tablet.get(daily).text
    assert WARNING not in tablet.get(daily).text


def test_a_tournaments_player_is_warned_too(ada, ben, guest):
    cup, shared = organise(ada, ben, guest), browser()
    sweep()
    in_browser(shared, guest).post(f"{cup}/rounds/1/attempt")
    shared.force_login(Player.objects.get(username="ben"))
    assert WARNING in shared.get(cup).text


def test_a_moderator_has_a_link_to_the_queue_with_its_count(read, ada, ben):
    appoint(ada)
    assert "none waiting" in read("/clubs", "ada").html
    win(ben)
    sweep()
    assert "1 waiting" in read("/clubs", "ada").html
    assert "1 case to moderate" in read("/", "ada").text
    assert "Open (1)" in read("/moderation", "ada").text
    assert "/moderation" not in read("/", "ben").html
