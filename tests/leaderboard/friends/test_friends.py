import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from leaderboard.friends import audit, relations
from solitaire.accounts.models import Player
from solitaire.accounts.players import set_banned
from solitaire.accounts.signals import guest_signed_in
from tests.support.contests import USK, board, sweep, win
from tests.support.visitors import PASSWORD


def names(player, list="following"):
    return [each["name"] for each in player.every(f"/me/{list}")]


def test_following_is_repeatable_and_one_sided(ada, ben, cyd):
    for name in "cyd", "BEN", "ben":
        ada.post(f"/me/following/{name}", status=204)
    assert (names(ada), names(ben)) == (["ben", "cyd"], [])
    for _ in range(2):
        ada.delete("/me/following/ben", status=204)
    assert names(ada) == ["cyd"]


def test_who_cannot_be_followed_or_blocked(ada, guest, stranger):
    for path, status in ("following/ada", 400), ("blocks/ada", 400), ("blocks/nobody", 404):
        ada.post(f"/me/{path}", status=status)
    ada.post(f"/me/following/{guest.name}", status=400)
    ada.post(f"/me/blocks/{guest.name}", status=204)
    stranger.get("/me/following", 401)


@pytest.mark.parametrize(("list", "most"), [("following", "FOLLOWED"), ("blocks", "BLOCKED")])
def test_a_list_has_a_limit(ada, ben, cyd, monkeypatch, list, most):
    monkeypatch.setattr(relations, f"MOST_{most}", 1)
    ada.post(f"/me/{list}/ben"), ada.post(f"/me/{list}/ben")
    assert "1 player at most" in ada.post(f"/me/{list}/cyd", status=403)["detail"]


def test_a_block_ends_ones_own_follow_and_changes_no_list_of_theirs(ada, ben):
    ada.post("/me/following/ben"), ben.post("/me/following/ada")
    ada.post("/me/blocks/ben", status=204)
    assert (names(ada), names(ada, "blocks"), names(ben)) == ([], ["ben"], ["ada"])
    ben.post("/me/following/ada", status=204)
    ada.post("/me/following/ben", status=403)
    ada.delete("/me/blocks/ben"), ada.post("/me/following/ben")


def test_a_board_is_narrowed_to_those_followed_who_have_not_blocked(
    dailies, ada, ben, cyd, stranger
):
    for detours, player in enumerate((cyd, ben, ada)):
        win(player, detours=detours)
    sweep()
    ada.post("/me/following/ben")
    assert board(ada, query="following=true&limit=1") == [(1, "ben"), (2, "ada")]
    narrowed = ada.get(f"{USK}/leaderboard?following=true")
    assert (narrowed["total"], narrowed["me"]["rank"], narrowed["results"][0]["game"]) == (
        2,
        2,
        None,
    )
    assert ada.get(f"{USK}/distribution?following=true")["total"] == 2
    stranger.get(f"{USK}/leaderboard?following=true", 401)
    ben.post("/me/blocks/ada")
    assert board(ada, query="following=true") == [(1, "ada")]
    assert len(board(ada, query="following=false")) == 3


def test_lists_follow_a_new_name_a_ban_and_a_deletion(ada, ben, cyd):
    ada.post("/me/following/ben"), ben.post("/me/blocks/ada"), ada.post("/me/following/cyd")
    ben.patch("/me", {"username": "bea", "current_password": PASSWORD})
    assert names(ada) == ["bea", "cyd"]
    ben.delete("/me", {"current_password": PASSWORD})
    set_banned(Player.objects.get(username="cyd"), True)
    (hidden,) = names(ada)
    assert hidden.startswith("banned-")
    ada.delete(f"/me/following/{hidden}")
    assert (names(ada), list(audit.faults())) == ([], [])


def test_audit_finds_and_rebuild_removes_a_deleted_accounts_rows(ada, ben):
    ada.post("/me/blocks/ben")
    Player.objects.filter(username="ben").update(deleted_at=timezone.now())
    assert list(audit.faults()) == ["A deleted account still has blocks"]
    audit.rebuild()
    assert names(ada, "blocks") == []


def test_a_guests_lists_join_the_account(guest, ada, ben, cyd):
    for path in "following/ada", "following/ben", "blocks/cyd":
        guest.post(f"/me/{path}")
    was, now = (Player.objects.get(username=each.name) for each in (guest, ada))
    guest_signed_in.send(Player, guest=was, player=now)
    assert (names(ada), names(ada, "blocks"), names(guest)) == (["ben"], ["cyd"], [])


def test_the_list_takes_no_more_queries_as_it_grows(ada, ben, cyd):
    counts = []
    for name in "ben", "cyd":
        ada.post(f"/me/following/{name}")
        with CaptureQueriesContext(connection) as queries:
            names(ada)
        counts.append(len(queries))
    assert counts[0] == counts[1]
