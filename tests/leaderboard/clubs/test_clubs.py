from leaderboard.models import Club
from tests.support.contests import USK, board, season_of, sweep, win
from tests.support.visitors import PASSWORD


def test_an_outsider_sees_nothing_of_a_club(club, ada, cyd):
    season = season_of(club, ada)
    paths = [club, f"{club}/members", f"{club}/seasons", season, f"{season}/standings"]
    paths += [f"{season}/standings.csv", f"{USK}/leaderboard?club={club[7:]}"]
    assert [ada.request("GET", path).status_code for path in paths] == [200] * 7
    assert [cyd.request("GET", path).status_code for path in paths] == [404] * 7
    assert cyd.every("/clubs") == []
    assert [each["club"] for each in cyd.every("/seasons")] == [None]


def test_only_the_organiser_runs_it(club, ada, ben):
    season = season_of(club, ada)
    assert ben.get(club)["invite"] is None
    for method, path in [
        ("PATCH", club),
        ("POST", f"{club}/invite"),
        ("DELETE", f"{club}/invite"),
        ("DELETE", f"{club}/members/ada"),
        ("POST", f"{club}/seasons"),
        ("PATCH", season),
        ("DELETE", season),
        ("PATCH", "/seasons/" + ben.every("/seasons")[0]["id"]),
    ]:
        assert ben.call(method, path, {}, 403)["code"] == "forbidden"


def test_an_invitation_can_be_replaced_and_withdrawn(club, ada, cyd, guest):
    old = ada.get(club)["invite"]
    new = ada.post(f"{club}/invite")["invite"]
    cyd.post(f"/invitations/{old}", status=404)
    assert guest.get(f"/invitations/{new}") == {
        "name": "=1+1",
        "description": "",
        "organiser": "ada",
        "members": 2,
    }
    assert "Register" in guest.post(f"/invitations/{new}", status=403)["detail"]
    ada.delete(f"{club}/invite")
    cyd.post(f"/invitations/{new}", status=404)


def test_a_removed_member_is_an_outsider(club, ada, ben):
    ada.delete(f"{club}/members/ben", status=204)
    ben.get(club, 404)
    assert [member["name"] for member in ada.every(f"{club}/members")] == ["ada"]


def test_an_organiser_hands_over_before_leaving(club, ada, ben, cyd):
    assert "Hand the club over" in ada.delete(f"{club}/members/ada", status=403)["detail"]
    ada.patch(club, {"organiser": "cyd"}, 400)
    assert ada.patch(club, {"organiser": "BEN", "name": "Herons"})["name"] == "Herons"
    ada.delete(f"{club}/members/ada", status=204)
    ben.delete(f"{club}/members/ben", status=204)
    assert not Club.objects.exists()


def test_a_club_outlives_its_organisers_account(club, ada, ben):
    ada.delete("/me", {"current_password": PASSWORD})
    assert (ben.get(club)["organiser"], ben.get(club)["members"]) == ("ben", 1)


def test_a_board_narrowed_to_a_club_ranks_its_members_among_themselves(club, ada, ben, cyd):
    win(cyd), win(ben, detours=1), win(ada, detours=2)
    sweep()
    assert board(ada, query=f"club={club[7:]}&limit=1") == [(1, "ben"), (2, "ada")]
    page = ada.get(f"{USK}/leaderboard?club={club[7:]}")
    assert (page["total"], page["me"]["rank"]) == (2, 2)
