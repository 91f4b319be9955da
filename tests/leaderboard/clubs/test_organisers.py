"""Co-organisers, bars, and who has the club when its organiser cannot."""

import pytest

from solitaire.accounts.models import Player
from solitaire.accounts.players import set_banned
from tests.support.contests import season_of
from tests.support.visitors import PASSWORD


def ban(name, banned=True):
    set_banned(player := Player.objects.registered_as(name).get(), banned)
    return player.username


@pytest.fixture
def invitation(club, ada):
    return f"/invitations/{ada.get(club)['invite']}"


@pytest.fixture
def shared(club, invitation, ada, cyd):
    """Cyd, who joined after Ben, is a co-organiser."""
    cyd.post(invitation)
    assert ada.post(f"{club}/co-organisers/cyd", status=200)["co_organisers"] == ["cyd"]
    return club


def test_a_co_organiser_runs_the_club(shared, cyd):
    assert cyd.patch(shared, {"name": "Herons"})["invite"]
    cyd.post(f"{shared}/invite", status=200)
    season = season_of(shared, cyd)
    cyd.patch(season, {"best_days": 2}, 200)
    cyd.delete(season, status=204)
    cyd.get(f"/cases?club={shared[7:]}", 200)
    cyd.delete(f"{shared}/members/ben", status=204)


def test_what_is_the_organisers_alone(shared, ada, ben, cyd):
    cyd.patch(shared, {"organiser": "cyd", "name": "Mine"}, 403)
    cyd.post(f"{shared}/co-organisers/ben", status=403)
    cyd.delete(f"{shared}/members/ada", status=403)
    cyd.post(f"{shared}/bars/ada", status=403)
    ben.post(f"{shared}/bars/cyd", status=403)
    ben.get(f"{shared}/bars", 403)
    ada.post(f"{shared}/co-organisers/ben")
    cyd.delete(f"{shared}/co-organisers/ben", status=403)
    assert (ada.get(shared)["name"], ada.get(shared)["members"]) == ("=1+1", 3)


@pytest.mark.parametrize("how", ["dismissed", "steps down", "rejoins", "has the club"])
def test_a_co_organisers_role_ends(shared, invitation, ada, cyd, how):
    if how == "rejoins":
        cyd.delete(f"{shared}/members/cyd", status=204)
        cyd.post(invitation)
    elif how == "has the club":
        ada.patch(shared, {"organiser": "cyd"})
        cyd.patch(shared, {"organiser": "ada"})
    else:
        (ada if how == "dismissed" else cyd).delete(f"{shared}/co-organisers/cyd", status=204)
    assert (cyd.get(shared)["co_organisers"], cyd.get(shared)["invite"]) == ([], None)


def test_only_another_member_can_be_named(club, ada, cyd):
    ada.post(f"{club}/co-organisers/cyd", status=404)
    ada.post(f"{club}/co-organisers/ada", status=400)


@pytest.mark.parametrize("removed_first", [False, True])
def test_a_barred_member_stays_out_until_the_bar_is_lifted(club, ada, ben, removed_first):
    if removed_first:
        ada.delete(f"{club}/members/ben")
    ada.post(f"{club}/bars/ben", status=204)
    ben.get(club, 404)
    invitation = f"/invitations/{ada.post(f'{club}/invite')['invite']}"
    assert "barred" in ben.post(invitation, status=403)["detail"]
    assert [player["name"] for player in ada.every(f"{club}/bars")] == ["ben"]
    ada.delete(f"{club}/bars/ben", status=204)
    ben.post(invitation, status=200)


def test_nobody_bars_a_stranger_or_themselves(shared, cyd, guest):
    cyd.post(f"{shared}/bars/{guest.name}", status=404)
    cyd.post(f"{shared}/bars/cyd", status=403)


def test_a_banned_organisers_club_passes_to_a_co_organiser_and_then_a_member(shared, ben):
    ban("ada")
    assert (ben.get(shared)["organiser"], ben.get(shared)["co_organisers"]) == ("cyd", [])
    ban("cyd")
    ban("ada", False)
    assert ben.get(shared)["organiser"] == "ben"


def test_a_banned_member_is_given_no_club_to_run(club, ada):
    ben = ban("ben")
    assert "banned" in ada.patch(club, {"organiser": ben}, 400)["fields"]["organiser"]
    ada.post(f"{club}/co-organisers/{ben}", status=400)


def test_a_club_of_banned_members_passes_to_the_next_to_join(club, invitation, cyd):
    ban("ben"), ban("ada")
    assert cyd.post(invitation)["organiser"] == "cyd"


def test_a_club_left_to_a_banned_member_is_theirs_once_the_ban_is_lifted(club, ada, ben):
    ban("ben")
    ada.delete("/me", {"current_password": PASSWORD}, 204)
    ban("ben", False)
    assert (ben.get(club)["organiser"], ben.get(club)["members"]) == ("ben", 1)


def test_one_who_means_only_to_leave_does_not_close_the_club(club, ada, ben):
    ada.patch(club, {"organiser": "ben"})
    ada.delete(f"{club}/members/ada?close=false", status=204)
    assert "close it" in ben.delete(f"{club}/members/ben?close=false", status=403)["detail"]
    ben.delete(f"{club}/members/ben?close=perhaps", status=400)
    ben.get(club, 200)
