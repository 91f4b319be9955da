"""What a club's pages say as things change."""

from datetime import timedelta

import pytest

from leaderboard.models import Club, Membership, Race, Season
from leaderboard.races.lobbies import COUNTDOWN
from solitaire.accounts.models import Player
from tests.support.contests import USK, season_of, sweep
from tests.support.deals import known_deal, stock
from tests.support.races import game_of, lobby


@pytest.fixture(autouse=True)
def dailies(db, clock, settings):
    settings.DAILY_VARIANTS = ["usk"]
    stock("usk")


@pytest.fixture
def club(ada, ben):
    made = ada.post("/clubs", {"name": "Herons"})
    ben.post(f"/invitations/{made['invite']}")
    return f"/clubs/{made['id']}"


@pytest.fixture
def race(ada, ben, clock):
    """Ada has won it, and Ben resigned."""
    ada.post(f"{(race := lobby(ada, ben))}/start")
    clock.shift(COUNTDOWN)
    ada.move(game_of(ada, race), *known_deal("usk").line)
    ben.move(game_of(ben, race), "resign")
    sweep()
    return race


def test_a_co_organiser_has_the_controls_but_for_the_organisers_own(read, club, ada):
    season, board = season_of(club, ada), f"{USK}?club={club[7:]}"
    ada.post(f"{club}/co-organisers/ben")
    page = read(club, "ben")
    assert all(words in page.text for words in ("Invitation", "Fair play", "Step down", "Leave"))
    assert not any(words in page.text for words in ("Hand over", "Appoint", "Remove"))
    assert "members/ben?close=false" in page.html
    assert "Edit the season" in read(season, "ben").text
    assert read(board, "ben").response.context["moderating"]


def test_a_barred_member_is_told_so(read, club, ada):
    ada.post(f"{club}/bars/ben")
    assert "barred you" in read(f"/clubs/join/{ada.get(club)['invite']}", "ben").text
    assert "ben Barred from rejoining Unbar" in read(club, "ada").text


def test_a_club_leads_with_a_season_under_way_or_else_the_next(read, club, ada, clock):
    season_of(club, ada, name="March", first_day="2030-03-01", last_day="2030-03-15")
    season_of(club, ada, name="Weekend", first_day="2030-03-09", last_day="2030-03-10")
    season_of(club, ada, name="Monday", first_day="2030-03-18", last_day="2030-03-18")
    assert "March Whole table" in read(club, "ben").text
    clock.shift(timedelta(days=2))
    assert "Monday Whole table It begins on 18 March" in read(club, "ben").text
    clock.shift(timedelta(days=3))
    assert "Whole table" not in read(club, "ben").text


@pytest.mark.long
def test_staff_can_look_them_up_but_see_no_invitation_or_seed(client, club, race, ada):
    season_of(club, ada)
    secrets = ada.get(club)["invite"], ada.get(race)["seed"]
    client.force_login(Player.objects.create_superuser("boss"))
    for model in Club, Membership, Season, Race:
        listing = f"/admin/leaderboard/{model._meta.model_name}/"
        row = f"{listing}{model.objects.first().pk}/change/"
        assert row in client.get(listing).text
        page = client.get(row)
        assert page.status_code == 200
        assert not any(secret in page.text for secret in secrets)
        assert client.post(row).status_code == 403
