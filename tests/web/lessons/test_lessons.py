import pytest

from solitaire.engine import VARIANTS
from solitaire.web.lessons.steps import steps_of
from tests.support.tables import changed


def text_of(variant):
    return " ".join(f"{step['task']} {step['moral']}" for step in steps_of(variant))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_scene_of_every_game_is_a_legal_move_among_cards_of_its_pack(variant):
    steps = steps_of(variant)
    assert 2 <= len(steps) <= 7
    for step in steps:
        before = step["before"]["piles"]
        assert step["move"] in step["before"]["legal"]
        assert step["after"][step["move"]]["piles"] != before
        shown = [card for pile in before.values() for card in pile if card]
        assert all(shown.count(card) <= variant.pack.count(card) for card in shown)


def test_a_lesson_follows_the_rule_fields():
    klondike = VARIANTS["klondike"]
    other_text = text_of(changed(klondike, builds="in_suit", fills="nothing"))
    for usual, other in ("other colour", "same suit"), ("only a King", "stays empty"):
        assert usual in text_of(klondike)
        assert usual not in other_text
        assert other in other_text


def test_any_cell_does_the_task_and_a_wrong_place_gets_the_engines_reason():
    step = steps_of(VARIANTS["freecell"])[-1]
    assert list(step["after"]) == ["t1-c1", "t1-c2", "t1-c3", "t1-c4"]
    assert "foundation" in step["refusals"]["t1-f"]


def test_a_lesson_is_offered_until_a_move_is_made_and_leads_back_to_the_game(read, ada):
    lesson = "/rules/usk/lesson"
    ada.move(ada.new_game("usk"), "resign")
    game = ada.new_game("usk")
    assert lesson in read(f"/games/{game['id']}", "ada").links
    assert lesson not in read(f"/games/{game['id']}").links
    assert game["id"] in read(lesson, "ada").html

    ada.move(game, game["legal"][0])
    assert game["id"] not in read(lesson, "ada").html
    assert lesson not in read(f"/games/{ada.new_game('usk')['id']}", "ada").links
    assert lesson in read("/rules/usk").links


def test_an_unknown_game_has_no_lesson(read):
    assert "No game has that name" in read("/rules/chess/lesson", status=404).text
