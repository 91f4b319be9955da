from datetime import timedelta

import pytest

from tests.support.contests import USK, sweep, win
from tests.support.deals import stock
from tests.support.fairplay import CONTEST, appoint, win_slowly
from tests.support.site import MARKUP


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
    assert "ranked only if you are registered when it begins" in read(USK).text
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
