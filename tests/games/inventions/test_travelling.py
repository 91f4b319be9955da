"""An exported game carries its rules."""

from django.core.management import call_command

from games.models import Invention
from solitaire.api import throttle
from tests.support.inventions import EASY, HOPELESS, file_of, invent
from tests.support.throttles import set_limit


def test_a_file_comes_back_as_a_game_of_the_same_variant(ada, guest):
    id = invent(ada, EASY | {"arrangement": "wings", "scoring": "money"})["id"]
    game = ada.move(ada.new_game(id), "t1-c1", "resign")
    file = ada.request("GET", f"/games/{game['id']}/export").content
    copy = guest.post("/games/import", file, 201)
    assert (copy["variant"], copy["piles"], copy["score"]) == (id, game["piles"], game["score"])
    assert Invention.objects.count() == 1


def test_another_sites_file_brings_its_game_along_once(guest):
    file = file_of(EASY, "x-elsewhere000")
    game, again = (guest.post("/games/import", file, 201) for _ in range(2))
    variant = guest.get(f"/variants/{game['variant']}")
    assert (variant["name"], variant["author"], again["variant"]) == (
        "From afar",
        None,
        variant["id"],
    )
    assert guest.move(game, "t1-c8")["piles"]["c8"]
    call_command("audit")


def test_a_file_cannot_give_a_known_id_other_rules(ada, ben):
    id = invent(ada)["id"]
    game = ben.post("/games/import", file_of(HOPELESS, id), 201)
    assert game["variant"] != id
    assert ben.get(f"/variants/{game['variant']}")["definition"] == HOPELESS


def test_the_guests_at_one_address_share_a_limit_on_new_games(
    visitor, clock, settings, monkeypatch
):
    guests, settings.THROTTLE = [visitor().sign_up() for _ in range(2)], True
    set_limit(monkeypatch, "new variants", 1)
    monkeypatch.setattr(throttle, "PLAYERS_AN_ADDRESS", 1)
    for guest, status in zip(guests, (201, 429), strict=True):
        guest.post("/games/import", file_of(EASY, "x-elsewhere000"), status)
    assert Invention.objects.count() == 1
