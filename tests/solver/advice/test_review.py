"""Analysis from what the player had seen, and the making of a retry."""

from solitaire.engine import DEAL, UNDO, VARIANTS, deal, from_layout, parse_moves, replay
from solitaire.solver import Verdict
from solitaire.solver.advice import retry, review
from solitaire.solver.advice.chances import chances, views
from solitaire.solver.advice.judgements import CLEARLY, FEWEST, Kind, judge
from tests.support.blunders import FATAL, FORK, GOOD, GUESS, OVERSIGHT, RIGHT_KING, WRONG_KING

KLONDIKE, LASKER = VARIANTS["klondike"], VARIANTS["lasker"]
PLENTY = 30  # CPU seconds; the searches end long before


def reviewed(variant, layout, *moves):
    return review(from_layout(variant, layout), parse_moves(moves), None, PLENTY)


def test_a_guess_that_fails_is_unlucky():
    found = reviewed(KLONDIKE, GUESS, WRONG_KING)
    judged = found.judgements[found.analysis.losing_move]
    assert (judged.kind, judged.better) == (Kind.UNLUCKY, None)
    assert 0 < judged.won < judged.samples


def test_a_move_that_only_puts_the_guess_off_is_no_better():
    layout = GUESS | {"f4": GUESS["f4"][:-1], "t4": ["8C", "TS"]}
    assert reviewed(KLONDIKE, layout, WRONG_KING).judgements[0].kind is Kind.UNLUCKY


def test_a_move_that_loses_however_the_cards_lie_is_a_mistake():
    judged = reviewed(KLONDIKE, OVERSIGHT, WRONG_KING).judgements[0]
    assert (judged.kind, judged.won, judged.better_won) == (Kind.MISTAKE, 0, judged.samples)
    assert RIGHT_KING in map(str, judged.better)


def test_the_same_guess_is_a_mistake_once_an_undo_has_shown_the_cards():
    found = reviewed(KLONDIKE, GUESS, RIGHT_KING, "undo", WRONG_KING)
    assert found.judgements[2].kind is Kind.MISTAKE


def test_with_no_card_hidden_every_losing_move_is_a_mistake_and_chances_are_certain():
    found = reviewed(LASKER, FORK, FATAL, "undo", FATAL)
    assert {index: each.kind for index, each in found.judgements.items()} == {
        0: Kind.MISTAKE,
        2: Kind.MISTAKE,
    }
    assert [(each.samples, each.won) for each in found.chances] == [(1, 1), (1, 0)] * 2


def test_with_no_time_the_judgement_is_unclear():
    (view,) = views(from_layout(KLONDIKE, GUESS), [])
    assert judge(view, *parse_moves([WRONG_KING]), None, seconds=0).kind is Kind.UNCLEAR


def test_too_few_samples_to_show_a_mistake_do_not_show_bad_luck_either(monkeypatch):
    assert CLEARLY * FEWEST == 2 * (CLEARLY * FEWEST) ** 0.5
    for samples, kind in (4, Kind.UNCLEAR), (FEWEST - 1, Kind.UNCLEAR), (FEWEST, Kind.UNLUCKY):
        monkeypatch.setattr("solitaire.solver.advice.judgements.ENOUGH", samples)
        judged = reviewed(KLONDIKE, GUESS, WRONG_KING).judgements[0]
        assert (judged.samples, judged.kind) == (samples, kind)


def test_the_chance_does_not_depend_on_where_unseen_cards_really_lie():
    def chance(layout):
        game = views(from_layout(KLONDIKE, layout | {"t7": ["KS"]}), [])
        return chances(game, [Verdict.UNKNOWN], PLENTY)

    lost = chance(GUESS | {"t1": ["<5C>", "KC"], "t2": ["<QC>", "6C"], "t3": ["JC", "7C"]})
    assert lost == chance(GUESS | {"t1": ["<QC>", "KC"], "t2": ["<5C>", "6C"], "t3": ["JC", "7C"]})
    assert lost[0].samples > 1


def test_a_stock_that_has_been_turned_through_is_seen():
    opening = deal(KLONDIKE, "1")
    *_, view = views(opening, [DEAL, DEAL, UNDO, UNDO])
    assert view.sample(0)["s"][-2:] == opening["s"][-2:]
    assert view.sample(0)["s"] != opening["s"]


def test_a_retry_judges_every_move_of_the_losing_choice():
    opening = from_layout(LASKER, FORK)
    made, wins, unknown = retry(opening, parse_moves([FATAL]), None, PLENTY)
    assert (made, unknown) == (0, [])
    assert GOOD in [str(line[0]) for line in wins]
    assert all(replay(opening, line).won for line in wins)


def test_there_is_no_retry_where_no_move_lost():
    assert retry(from_layout(LASKER, FORK), [], None, PLENTY) is Verdict.WINNABLE
    assert retry(deal(VARIANTS["ukrainian"], "1"), [], None, PLENTY) is Verdict.UNWINNABLE
