import pytest
from django.db import IntegrityError, transaction

from games.models import Deal, Invention
from games.variants import inventing, review_queue
from solitaire.api import throttle
from solitaire.engine import VARIANTS
from tests.support.inventions import EASY, HOPELESS, invent, review_all
from tests.support.races import lobby
from tests.support.visitors import PASSWORD


def test_a_game_is_found_by_its_id_and_listed_only_for_its_author(ada, ben, stranger):
    made = invent(ada, based_on="freecell")
    assert stranger.get(f"/variants/{made['id']}") == made
    assert (made["author"], made["based_on"], made["definition"]) == ("ada", "freecell", EASY)
    assert (made["same_as"], made["survey"], made["proven"]) == (None, None, False)
    assert made["review"] == {"status": "pending", "progress": 0}
    assert [each["id"] for each in ada.every("/me/variants")] == [made["id"]]
    assert ben.every("/me/variants") == []
    assert len(stranger.every("/variants")) == len(VARIANTS)
    ben.post("/games", {"variant": made["name"]}, 400)


def test_the_same_again_is_the_same_game_and_an_edit_is_a_new_one(ada, ben):
    id = invent(ada)["id"]
    assert invent(ada, {"decks": 1, **dict(reversed(EASY.items()))}, status=200)["id"] == id
    others = invent(ada, EASY | {"cells": 7}), invent(ada, name="Other"), invent(ben)
    assert len({id, *(each["id"] for each in others)}) == 4


def test_it_says_when_a_shipped_game_has_the_same_rules(ada):
    assert invent(ada, ada.get("/variants/golf")["definition"])["same_as"] == "golf"


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"definition": EASY | {"decks": 3}}, "decks"),
        ({"definition": {"tableau": [60]}}, "tableau"),
        ({"definition": [1]}, "definition"),
        ({"definition": None}, "definition"),
        ({"name": "\u202e\u200b\x07"}, "name"),
        ({"name": "n" * 61}, "name"),
        ({"based_on": "x-000000000000"}, "based_on"),
    ],
)
def test_a_refusal_names_the_field(ada, change, field):
    problem = ada.post("/variants", {"name": "Mine", "definition": EASY} | change, 400)
    assert (problem["code"], list(problem["fields"])) == ("invalid", [field])


def test_a_refusal_tells_a_program_what_it_may_write(ada):
    problem = invent(ada, EASY | {"fills": "any"}, status=400)
    assert problem["fields"] == {"fills": "That is not one of the choices."}
    assert "anything, king, last_rank, nothing" in problem["detail"]


def test_a_name_is_one_plain_line(ada):
    assert invent(ada, name=" Ünï\n\u202e<b> ", based_on=None)["name"] == "Ünï <b>"


def test_only_registered_players_invent(guest, stranger):
    invent(guest, status=403)
    invent(stranger, status=401)


def test_a_player_has_only_so_many_games_and_waiting_reviews(ada, ben, monkeypatch):
    monkeypatch.setattr(review_queue, "MOST_WAITING", 1)
    monkeypatch.setattr(inventing, "MOST_EACH", 2)
    invent(ada, HOPELESS, "One")
    assert "review" in invent(ada, HOPELESS, "Two", status=429)["detail"]
    invent(ben, HOPELESS)
    review_all()
    invent(ada, HOPELESS, "Two")
    assert "2 games" in invent(ada, HOPELESS, "Three", status=400)["detail"]
    invent(ada, HOPELESS, "One", status=200)


def test_the_database_refuses_to_change_the_rules(ada):
    invent(ada)
    with pytest.raises(IntegrityError, match="never change"), transaction.atomic():
        Invention.objects.update(definition=HOPELESS)


def test_a_proven_game_whose_pool_is_empty_deals_at_random(proven, ada):
    Deal.objects.all().delete()
    assert ada.new_game(proven)["winnable"] is None


def test_a_new_game_counts_against_the_days_allowance(ada, settings, monkeypatch):
    settings.THROTTLE = True
    monkeypatch.setattr(throttle, "MOVES_A_DAY", inventing.COUNTS_AS_MOVES)
    invent(ada)
    invent(ada, status=200)
    assert "that a day allows" in invent(ada, name="Other", status=429)["detail"]


def test_leaving_keeps_what_others_took_up_and_removes_the_rest(ada, ben):
    played, raced, own, unplayed = (invent(ada, name=name)["id"] for name in "ABCD")
    review_all()
    his, hers = ben.new_game(played), ada.move(ada.new_game(own), "resign")
    derived = invent(ben, based_on=unplayed)["id"]
    ben.call("PUT", f"/me/starred/{unplayed}")
    lobby(ben, variant=raced)
    ada.delete("/me", {"current_password": PASSWORD})

    left = [ben.get(f"/variants/{id}") for id in (played, raced, own)]
    assert [each["name"] for each in left] == ["A", "B", "Unnamed game"]
    assert {each["author"] for each in left} == {None}
    assert ben.move(his, his["legal"][0])["moves"] == 1
    assert ben.get(f"/games/{hers['id']}")["status"] == "lost"
    ben.get(f"/variants/{unplayed}", 404)
    ben.post("/games", {"variant": unplayed}, 400)
    assert (ben.get(f"/variants/{derived}")["based_on"], ben.every("/me/starred")) == (None, [])
    assert not Deal.objects.filter(variant=unplayed).exists()
