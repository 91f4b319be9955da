"""Whatever rules are accepted play correctly. RANDOM_GAMES sets how many are tried."""

import pickle
import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from solitaire.engine import (
    DEAL,
    REDEAL,
    VARIANTS,
    Play,
    Position,
    apply,
    check,
    custom_variant,
    definition_of,
    describe,
    from_layout,
    is_stuck,
    legal_moves,
    parse_move,
    parse_moves,
    replay,
)
from solitaire.engine.cards import face_up
from solitaire.engine.dead_ends import is_dead
from solitaire.engine.effects import settle
from solitaire.engine.finishes import certain_finish
from solitaire.engine.lessons import aim, lesson
from solitaire.engine.safe_moves import safe_moves
from solitaire.formats import GameFile, read_board, read_game, write_board, write_game
from solitaire.formats.terminal_drawing import draw
from tests.engine.test_places import assert_room_for_every_pile
from tests.engine.test_properties import conceivable
from tests.support.random_rules import (
    decided_endings,
    ending,
    for_random_games,
    played,
    random_changes,
    refusal_of,
)
from tests.support.small_games import fewest_moves
from tests.support.tables import run


def in_a_players_words(text):
    """Whole sentences, with no name of a field, a value or a pile."""
    return re.fullmatch(r"[A-Z0-9][^_{}\[\]]*[.?]", text) and not re.search(
        r"\b([trfc][0-9]+|None|true|false|null)\b", text
    )


def check_play(variant, seed):
    plays = played(variant, seed)
    for position in (play.position for play in plays):
        cards = Counter(face_up(card) for pile in position.piles for card in pile)
        assert cards == Counter(variant.pack)
        assert settle(position) == position
        for name, rules in variant.rules.items():
            assert len(position[name]) <= (rules.holds or len(variant.pack))
    for position in plays[len(plays) // 2].position, plays[-1].position:
        reasons = {move: check(position, move) for move in conceivable(position)}
        legal = sorted(legal_moves(position))
        assert legal == sorted(move for move, reason in reasons.items() if not reason)
        assert all(parse_move(str(move)) == move for move in legal)
        assert not any("<" in str(reasons[move]) for move in (DEAL, REDEAL))
        assert from_layout(variant, position.layout()).piles == position.piles
        assert is_stuck(position) or legal or position.won
    assert pickle.loads(pickle.dumps(position)) == position


def check_files(variant, seed):
    plays = played(variant, seed, 20)
    file = GameFile(variant, plays[0].position, plays[-1].line(), seed=str(seed))
    assert read_game(write_game(file)) == file
    for position in filter(None, (plays[-1].position, ending(variant, seed, 20))):
        assert read_board(variant, write_board(position)) == position


def check_words(variant, seed):
    exercises = list(lesson(variant))
    assert exercises
    said = [str(each) for exercise in exercises for each in (exercise.task, *exercise.morals)]
    for text in (*describe(variant), str(aim(variant)), *said):
        assert in_a_players_words(text), text
    for exercise in exercises:
        assert exercise.move in legal_moves(exercise.start)
        apply(exercise.start, exercise.move)


def check_layout(variant, seed):
    assert draw(played(variant, seed, 10)[-1].position)
    assert_room_for_every_pile(variant)


def check_claims(variant, seed):
    """What the engine says of a position without searching is true."""
    for position, fewest in decided_endings(variant, seed):
        finish = certain_finish(position, 0)
        assert not finish or replay(position, finish.moves).won
        if fewest is not None:
            assert not is_stuck(position)
            assert not is_dead(position, 0)
            for move in safe_moves(position)[:1]:
                with suppress(OverflowError):
                    assert fewest_moves(apply(position, move), 300) is not None


def check_silence(variant, seed):
    """A field that the prose leaves out changes no move."""

    def moves(game):
        return [sorted(legal_moves(play.position)) for play in played(game, seed, 20)]

    rules = definition_of(variant)
    for field in rules:
        without = {name: value for name, value in rules.items() if name != field}
        if not refusal_of(without) and describe(other := custom_variant(without)) == describe(
            variant
        ):
            assert moves(other) == moves(variant), field


@pytest.mark.long
@pytest.mark.parametrize(
    ("check", "games"),
    [
        (check_play, 50),
        (check_files, 40),
        (check_words, 40),
        (check_silence, 40),
        (check_layout, 10),
        (check_claims, 40),
    ],
)
def test_any_rules_that_are_accepted(check, games):
    for_random_games(check, games)


def test_every_refusal_is_in_a_players_words():
    chance, games, causes = Random(1), list(VARIANTS.values()), set()
    junk = [None, True, -1, 999, 1.5, "x", [], [[]], ["x"], [0] * 99, {"x": 1}, [{"step": 99}]]
    fields = {field for game in games for field in definition_of(game)} | {"colour"}
    changes = [{field: value} for field in sorted(fields) for value in junk]
    changes += [change for _ in range(30) for change in random_changes(chance)]
    for change in changes:
        if refusal := refusal_of(definition_of(chance.choice(games)) | change):
            assert refusal.field in fields
            causes.add(refusal.cause)
    assert len(causes) > 60
    assert [cause for cause in causes if not in_a_players_words(cause)] == []


def position_of(like, changes, **piles):
    variant = custom_variant(definition_of(VARIANTS[like]) | changes)
    return Position.of(variant, {name: cards.split() for name, cards in piles.items()})


def test_of_two_new_spaces_the_left_one_is_filled_first():
    start = position_of("spider", {"refills": ["s"]}, t1="AS", t2=run("S", low="2"), s="<5D> <9H>")
    assert apply(start, parse_move("t1-t2")).tableau[:2] == (("9H",), ("5D",))


def test_a_deal_that_waits_for_a_pair_names_no_face_down_card():
    rules = {"tableau": [2, 2], "face_down": [1, 1], "clears": "pairs", "pairs": 14}
    variant = custom_variant(rules | {"stock": "row", "deals": "when_no_move_is_left"})
    start = Position.of(variant, {"t1": ["<QS>", "6C"], "t2": ["8D"], "s": ["<2C>"]})
    assert "6C can still move" in str(check(start, DEAL))


def test_a_game_that_turning_the_last_card_wins_is_not_stuck():
    aces = {"t1": "AC", "t2": "AD", "t3": "AH", "t4": "AS"}
    assert not is_stuck(position_of("aces-up", {"stock": "waste"}, **aces, s="<5D>"))


def test_the_standard_score_counts_a_card_that_goes_home_from_a_cell():
    start = position_of("klondike", {"cells": 1}, t1="<5D> AS")
    assert Play.start(start).after_all(parse_moves(["t1-c1", "c1-f"])).score == 15


def test_the_prose_names_the_pack_even_where_not_all_of_it_must_be_cleared():
    assert "two decks" in describe(position_of("golf", {"decks": 2}).variant)[0]


@pytest.mark.parametrize("sizes", [[1, 1, 1], [1, 1, 0], [1, 1, 0, 0]])
def test_the_prose_never_says_1_cards(sizes):
    variant = custom_variant({"tableau": sizes, "pile_limit": 1, "stock": "waste"})
    assert "1 cards" not in " ".join(describe(variant))
