"""The signs, on made-up logs and on the games of simulated players."""

import random
from datetime import UTC, datetime, timedelta
from itertools import accumulate, cycle

import pytest

from games.log.events import Entry
from games.log.folds import dealt, played, retraced
from leaderboard.fairplay.move_timing import Pause, is_a_choice, no_hesitation, pauses, too_fast
from solitaire.engine import VARIANTS, deal, parse_moves
from solitaire.solver.deals.shipped import shipped_deals
from tests.support.deals import known_deal

START = datetime(2030, 3, 14, tzinfo=UTC)
GAMES = ("ukrainian", "usk", "yukonic-plague", "queen-victoria", "lasker", "freecell", "klondike")
KLONDIKE = VARIANTS["klondike"]
USUAL_PAUSES = {"sprinter": 0.45, "quick": 1.0, "steady": 3.0, "slow": 8.0}  # medians, in seconds


def log(moves, seconds):
    timed = enumerate(zip(moves, seconds, strict=True), 1)
    return [
        Entry(0, "dealt", START),
        *(Entry(seq, "moved", START + timedelta(seconds=at), move) for seq, (move, at) in timed),
    ]


def simulated_game(line, usual, chance):
    """Someone who never needs to plan, takes a few moves back, has cards go home and the stock
    turn in no time at all, and may be offline for a stretch or to the end."""
    moves = []
    for move in line:
        moves += [move, "undo", move] if chance.random() < 0.05 else [move]
    made = list(
        accumulate(is_a_choice(KLONDIKE, m) * usual * chance.lognormvariate(0, 0.5) for m in moves)
    )
    if chance.random() < 0.4:
        lost, found = sorted(chance.choices([0, *made, made[-1]], k=2))
        made = [found if lost <= at <= found else at for at in made]
    return log(moves, made)


def test_none_of_a_thousand_honest_simulated_games_is_too_fast():
    chance, kinds = random.Random(14), cycle(USUAL_PAUSES.values())
    lines = [chance.choice(shipped_deals(GAMES[n % len(GAMES)])).line for n in range(1000)]
    assert [
        line for line in lines if too_fast(KLONDIKE, simulated_game(line, next(kinds), chance))
    ] == []


@pytest.mark.long
@pytest.mark.parametrize("variant", GAMES)
@pytest.mark.parametrize("pause", [0, 0.05])
def test_a_line_from_a_program_is_too_fast(variant, pause):
    line = known_deal(variant).line
    assert too_fast(VARIANTS[variant], log(line, [1 + pause * n for n in range(len(line))]))


def test_waiting_before_the_last_cards_go_home_hides_nothing():
    moves = ["t1-t2"] * 20 + ["t1-f"] * 20
    assert too_fast(KLONDIKE, log(moves, [1] * 20 + [600] * 20))


def test_a_finish_that_builds_from_the_waste_adds_nothing():
    played, finish = ["t1-t2"] * 12, ["deal", "w-t3", "t1-f"] * 12
    assert not too_fast(KLONDIKE, log(played + finish, [n / 2 for n in range(1, 13)] + [6.5] * 36))


@pytest.mark.parametrize(
    ("variant", "move"), [("golf", "t1-f"), ("pyramid", "t22+w"), ("sir-tommy", "w-t1")]
)
def test_the_usual_move_of_a_game_without_building_is_a_choice(variant, move):
    assert too_fast(VARIANTS[variant], log([move] * 30, [1] * 30))
    assert not too_fast(VARIANTS[variant], log([move] * 30, [n / 2 for n in range(30)]))


def test_a_finish_to_named_foundations_adds_nothing():
    moves, seconds = ["w-t1"] * 12 + ["t1-f2"] * 36, [n / 2 for n in range(1, 13)] + [6.5] * 36
    assert not too_fast(VARIANTS["calculation"], log(moves, seconds))


def test_a_few_moves_say_nothing_of_pace():
    assert not too_fast(KLONDIKE, log(["t1-t2"] * 9 + ["resign"], [0] * 10))


def test_tapping_undo_and_redo_is_no_choice():
    assert not too_fast(KLONDIKE, log(["t1-t2", "undo"] * 50, [n / 20 for n in range(100)]))


@pytest.mark.parametrize(("surprised", "expected"), [(0.6, True), (0.9, False), (4, False)])
def test_hesitation_is_judged_against_the_players_other_pauses(surprised, expected):
    found = [Pause(n, surprised if n % 2 else 0.6, n % 2 == 1) for n in range(20)]
    assert no_hesitation(found) is expected
    assert not no_hesitation(found[:8])


@pytest.mark.parametrize(("variant", "hides_cards"), [("klondike", True), ("freecell", False)])
def test_pauses_know_when_a_card_was_turned_up(variant, hides_cards):
    seed, line = known_deal(variant)
    first, fold = dealt(deal(VARIANTS[variant], seed), START)
    times = (START + timedelta(seconds=2 * n) for n in range(1, len(line) + 1))
    entries = first + played(fold, zip(parse_moves(line), times, strict=True))[0]
    found = pauses(VARIANTS[variant], entries, retraced(entries)[1])
    assert [(pause.seq, pause.seconds) for pause in found] == [
        (seq, 2) for seq, move in enumerate(line, 1) if is_a_choice(VARIANTS[variant], move)
    ]
    assert any(pause.after_a_new_card for pause in found) is hides_cards
