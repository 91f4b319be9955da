from datetime import timedelta

import pytest
from django.utils import timezone

from leaderboard.models import InboxItem
from leaderboard.reminders.documents import item_document
from leaderboard.reminders.inbox import inbox_of, unread_document
from leaderboard.reminders.jobs import tell_of_starts, tidy
from leaderboard.series.jobs import advance_series
from solitaire.accounts.models import Player
from solitaire.accounts.players import set_banned
from tests.support.contests import USK, give_up, sweep
from tests.support.duels import challenge, finish
from tests.support.fairplay import CONTEST, appoint
from tests.support.tournaments import organise, repeat
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.usefixtures("dailies")


def texts(player):
    return [item["text"] for item in player.every("/me/inbox")]


def unread(player):
    return player.get("/me/inbox/unread")["unread"]


def test_a_challenge_gives_way_to_its_result_whose_names_follow_the_account(ada, ben, clock):
    finish(ada, duel := challenge(ada, ben))
    assert (texts(ben), texts(ada)) == (["ada challenges you to Usk."], [])
    assert ben.get("/me/inbox/unread") == {"unread": 1, "paths": [duel]}
    ben.post(f"{duel}/accept")
    assert (texts(ben), unread(ben)) == ([], 0)
    finish(ben, duel, 0)
    clock.shift(1)
    Player.objects.filter(username="ada").update(username="adele")
    sweep()
    assert [item["result"] for item in ada.every("/me/inbox")] == ["won"]
    assert texts(ben) == ["You lost your duel of Usk against adele."]
    set_banned(adele := Player.objects.get(username="adele"), True)
    assert "against banned player" in texts(ben)[0]
    set_banned(adele, False)
    ada.delete("/me", {"current_password": PASSWORD})
    assert "against deleted account" in texts(ben)[0]
    assert not adele.inbox.exists()


def test_a_challenge_that_is_declined_or_blocked_leaves_the_inbox(ada, ben):
    finish(ada, duel := challenge(ada, ben), 0)
    ben.post(f"{duel}/decline")
    sweep()
    assert (texts(ada), texts(ben)) == (["ben declined your challenge to Usk."], [])
    finish(ada, challenge(ada, ben), 0)
    assert unread(ben) == 1
    ben.post("/me/blocks/ada")
    challenge(ada, ben)
    assert texts(ben) == []


def test_a_challenge_leaves_the_inbox_whenever_it_leaves_the_list(ada, ben, cyd, visitor):
    """Here nothing commits, so no challenge is withdrawn afterwards."""
    dot = visitor().register("dot")
    for challenger in ada, cyd, dot:
        challenge(challenger, ben)
    set_banned(Player.objects.get(username="ada"), True)
    cyd.delete("/me", {"current_password": PASSWORD})
    assert (texts(ben), unread(ben)) == (["dot challenges you to Usk."], 1)
    ben.call("PUT", "/me/challenges/settings", {"following_only": True})
    assert (texts(ben), unread(ben)) == ([], 0)
    ben.post("/me/following/dot")
    assert unread(ben) == len(ben.every("/me/challenges")) == 1


def test_items_are_read_by_page_or_up_to_an_id_and_are_tidied(
    ada, ben, cyd, clock, django_assert_num_queries
):
    paths = [organise(ada, ben, starts_in=60) for _ in range(3)]
    tell_of_starts()
    player = Player.objects.get(username="ben")
    with django_assert_num_queries(2):
        assert unread_document(player.pk)["unread"] == 3
        newest, _, oldest = map(item_document, inbox_of(player))
    cyd.post("/me/inbox/read", {})
    assert ben.post("/me/inbox/read", {"through": oldest["id"]})["unread"] == 2
    left = ben.post("/me/inbox/read", {"path": newest["path"]})["paths"]
    assert set(left) == set(paths) - {newest["path"], oldest["path"]}
    assert ben.post("/me/inbox/read", {})["unread"] == 0
    clock.shift(timedelta(days=31))
    tidy()
    assert not InboxItem.objects.exists()


def test_entrants_are_told_once_of_a_start_and_again_if_it_moves(ada, ben, cyd, clock):
    path = organise(ada, ben, starts_in=660)
    for seconds, count in (0, 0), (60, 1), (60, 1):
        clock.shift(seconds)
        tell_of_starts()
        assert (unread(ben), unread(cyd)) == (count, 0)
    later = timezone.now() + timedelta(minutes=30)
    ada.patch(path, {"starts_at": later.isoformat(), "name": "Late Cup"})
    assert texts(ben) == []
    clock.shift(25 * 60)
    tell_of_starts()
    assert texts(ben) == ["“Late Cup” is about to start."]
    clock.shift(5 * 60)
    assert texts(ben) == ["“Late Cup” has started."]
    ada.delete(path)
    assert texts(ben) == []


def test_one_who_leaves_a_club_loses_the_items_about_its_private_events(club, ada, ben):
    organise(ada, ben, starts_in=60, entry="club", club=club.rpartition("/")[2])
    tell_of_starts()
    assert unread(ben) == 1
    ben.delete(f"{club}/members/ben")
    assert texts(ben) == []


def test_a_ruling_is_told_without_its_verdict(ada, ben, cyd):
    give_up(ben)
    sweep()
    ada.post("/reports", {"contest": CONTEST, "player": "ben"})
    (case,) = appoint(cyd).every("/cases")
    cyd.post(f"/cases/{case['id']}/ruling", {"verdict": "disqualified"})
    (item,) = ben.every("/me/inbox")
    assert (item["text"], item["path"]) == ("There is a ruling on your result in Usk.", USK)
    path = organise(ada, cyd)
    for state in "removed", "entered":
        ada.post(f"{path}/entrants", {"player": "cyd", "state": state, "reason": "Late."})
    assert texts(cyd) == ["An organiser has ruled on your entry in “Friday Cup”."]


def test_organisers_are_told_that_their_series_has_paused(ada, clock):
    series = repeat(ada, every="day")
    for seconds in 60, 86400, 86400, 3600, 60:
        clock.shift(seconds)
        advance_series()
    (item,) = ada.every("/me/inbox")
    assert (item["text"], item["path"]) == ("Your series “Friday Cup” has paused.", series)


def test_the_header_counts_and_the_page_shows_names_as_text(ada, ben, client):
    organise(ada, ben, starts_in=60, name="<i>Cup</i>")
    tell_of_starts()
    client.force_login(Player.objects.get(username="ben"))
    assert "has-unread" in client.get("/clubs").text
    assert "“&lt;i&gt;Cup&lt;/i&gt;” is about to start." in client.get("/inbox").text
    assert unread(ben) == 1
