from games.models import Star
from solitaire.accounts.models import Player
from solitaire.accounts.signals import guest_signed_in
from tests.support.visitors import PASSWORD


def star(player, *variants, status=204):
    for variant in variants:
        player.call("PUT", f"/me/starred/{variant}", status=status)


def starred(player):
    return [each["variant"] for each in player.get("/me/starred")["results"]]


def test_a_guest_has_stars_of_their_own_with_the_latest_first(guest, ada):
    star(guest, "golf", "klondike-3", "golf", "Demon")
    assert (starred(guest), starred(ada)) == (["canfield", "klondike-3", "golf"], [])
    for player in guest, guest, ada:
        player.delete("/me/starred/golf", status=204)
    ada.delete("/me/starred/canfield", status=204)
    assert starred(guest) == ["canfield", "klondike-3"]


def test_a_star_needs_a_player_and_a_game(stranger, ada):
    star(stranger, "golf", status=401)
    star(ada, "chess", status=404)
    assert not Star.objects.exists()


def test_a_guest_who_signs_in_takes_their_stars_along(guest, ada):
    star(ada, "golf")
    star(guest, "golf", "fan", "gaps")
    was, now = (Player.objects.get(username=each.name) for each in (guest, ada))
    guest_signed_in.send(Player, guest=was, player=now)
    assert (starred(ada), starred(guest)) == (["gaps", "fan", "golf"], [])


def test_stars_go_with_the_account(ada):
    star(ada, "golf")
    ada.delete("/me", {"current_password": PASSWORD})
    assert not Star.objects.exists()
