from collections import Counter
from random import Random

import pytest

from solitaire.engine import VARIANTS, deal, replay
from solitaire.solver.deals import shipped
from solitaire.solver.deals.fresh import fresh_deal
from solitaire.solver.deals.grades import Grade, ease, grade, masters_games, shipped_grades
from solitaire.solver.deals.shipped import shipped_deals
from solitaire.solver.players import Sitting, Skill
from tests.support.tables import PROVEN

USK = VARIANTS["usk"]


@pytest.mark.parametrize("id", PROVEN)
def test_every_shipped_deal_has_a_grade_and_every_grade_has_deals(id):
    grades = shipped_grades(id)
    assert grades.keys() == dict(shipped_deals(id)).keys()
    if id != "thirteens":  # it leaves no choice, so all its deals are as easy
        assert min(Counter(grades.values())[each] for each in Grade) >= len(grades) // 8


def test_a_deal_is_always_as_easy():
    assert 0 < ease(deal(USK, "1")) == ease(deal(USK, "1")) <= 1


@pytest.mark.parametrize("id", ["ukrainian", "usk"])
def test_the_grades_hold_for_a_player_who_did_not_set_them(id):
    stranger, won = Skill("stranger", width=3, depth=4, blur=100), Counter()
    for seed, its_grade in shipped_grades(id).items():
        sitting = Sitting(deal(VARIANTS[id], seed))
        won[its_grade] += sum(sitting.end(stranger, Random(n)).won for n in (1, 2))
    assert won[Grade.EASY] > 2 * won[Grade.EXPERT]
    assert won[Grade.EASY] + won[Grade.MEDIUM] > won[Grade.HARD] + won[Grade.EXPERT]


def test_a_game_that_ships_no_deals_has_no_grades(tmp_path, monkeypatch):
    monkeypatch.setattr(shipped, "DATA", tmp_path)
    assert grade(deal(USK, "1")) is None


@pytest.mark.long
@pytest.mark.parametrize("wanted", [Grade.EASY, Grade.HARD])
def test_a_dailys_deal_has_its_grade_and_can_be_won_fairly(wanted, monkeypatch):
    monkeypatch.setattr("solitaire.solver.deals.fresh.shortened", lambda _, line, __: line)
    fresh = fresh_deal(USK, 60, 200, [wanted], daily=True)
    assert fresh.opening == deal(USK, fresh.seed)
    assert (fresh.grade, fresh.fair) == (wanted, True)
    assert grade(fresh.opening) == wanted
    assert any(masters_games(fresh.opening))


def test_only_a_daily_waits_for_a_rare_games_seed():
    ukrainian = VARIANTS["ukrainian"]
    mined = fresh_deal(ukrainian, 120, 0, daily=True)
    assert mined.opening == deal(ukrainian, mined.seed)
    built = fresh_deal(ukrainian, 120, 0)
    assert (built.seed, built.grade) == (None, grade(built.opening))
    assert replay(built.opening, built.line).won
