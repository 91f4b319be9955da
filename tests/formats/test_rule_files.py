"""Games that are not shipped carry their rules."""

import json

import pytest

from solitaire.engine import (
    VARIANTS,
    BadDefinition,
    custom_variant,
    deal,
    definition_of,
    is_shipped,
    legal_moves,
)
from solitaire.formats import BadFile, GameFile, read_game, read_rules, write_game
from solitaire.formats.cli import main

RULES = {**definition_of(VARIANTS["klondike"]), "cells": 1}
CLUB = custom_variant(RULES, id="x7k2", name='Zoë\'s "Club" #1')


def exported(variant=CLUB, **options):
    opening = deal(variant, "4")
    return write_game(GameFile(variant, opening, legal_moves(opening)[:1], seed="4"), **options)


def test_an_export_is_replayed_by_the_rules_that_it_carries():
    text = exported()
    assert text.startswith('[Version "2"]\n[Variant "x7k2"]\n')
    file = read_game(text)
    assert (file.variant.id, file.variant.name) == ("custom", CLUB.name)
    assert definition_of(file.variant) == RULES
    assert write_game(file) == text.replace("x7k2", "custom")


def test_a_hidden_export_has_the_rules_but_not_the_deal():
    text = exported(hide=True)
    assert "[Rules " in text
    assert "[Seed " not in text


def test_a_file_cannot_pass_its_rules_off_as_a_shipped_games():
    text = exported(custom_variant(RULES, name="KLONDIKE")).replace("custom", "klondike")
    variant = read_game(text).variant
    assert not is_shipped(variant)
    assert (variant.id, variant.name) == ("custom", "Klondike (house rules)")


def test_verify_says_that_the_rules_are_the_files_own(tmp_path, capsys):
    (tmp_path / "game.txt").write_text(exported(), encoding="utf-8")
    assert main(["verify", str(tmp_path / "game.txt")]) == 0
    assert "by the rules in the file, seed 4: unfinished after 1 move" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        ('Rules: {"tableau": [60]}', "Line 1: tableau: The deal needs 60 cards"),
        ('Variant: x\nRules: {"tableau": [52]', "Line 2: this is not JSON"),
        ('[Rules "[]"]', "Line 1: The rules must be a JSON object"),
        ('[Rules ""]', "Line 1: The rules are empty"),
        ("Variant: usk\nName: Ada", "Line 2: Name goes with Rules"),
        (f'Name: {"x" * 101}\nRules: {{"tableau": [52]}}', "name is text of at most 100"),
    ],
)
def test_bad_rules_in_a_game_file_are_refused_with_their_line(head, cause):
    with pytest.raises(BadFile, match=cause):
        read_game(f"{head}\nSeed: 1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "document",
    [
        {"name": "Café", "definition": RULES},
        {"id": "klondike", "name": "Café", "family": "klondike", **RULES},
        {
            "id": "x7k2",
            "name": "Café",
            "definition": CLUB.fields,
            "scoring": "standard",
            "prose": [],
        },
    ],
)
def test_a_file_of_rules_may_be_a_request_a_row_or_an_answer_of_the_api(document, encoding):
    data = json.dumps(document, indent=2, ensure_ascii=False).encode(encoding)
    assert read_rules(data) is custom_variant(RULES, name="Café")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"tableau": [52],\n"cells": 1,\n"cells": 2}', "'cells' is given twice"),
        ('{"definition": "klondike"}', "definition: The rules must be an object"),
        ('{"name": 7, "tableau": [52]}', "name is text"),
        ('{"tableau": [52], "builds": "up"}', "builds: .* Write one of these: in_suit, "),
        ("[" * 100_000, "too long or too deep"),
        (" " * 2**21, "too large"),
    ],
    ids=range(6),
)
def test_a_bad_file_of_rules_is_refused_with_its_cause(text, cause):
    with pytest.raises((BadFile, BadDefinition), match=cause):
        read_rules(text)
