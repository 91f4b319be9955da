"""Boards as people type them: each is read right, or refused with its cause."""

import json
import re
from itertools import zip_longest

import pytest

from solitaire.engine import VARIANTS, BadLayout, deal
from solitaire.engine.cards import face_up, is_face_down
from solitaire.formats import read_board, read_game, write_board
from solitaire.formats.boards import Way, readings
from solitaire.formats.cli import main
from solitaire.formats.shaped_tableaus import row_sizes
from solitaire.formats.variant_detection import fits
from tests.support.shared import shared_text
from tests.support.tables import FAMILY_HEADS, FIRST_TWENTY, somewhere

FREECELL, KLONDIKE = VARIANTS["freecell"], VARIANTS["klondike"]
DEAL = deal(FREECELL, "ms11982")
SAMPLE = [
    *FAMILY_HEADS,
    *(VARIANTS[id] for id in ("scorpion", "bisley", "calculation", "tripeaks")),
]
IN_PILES = [variant for variant in SAMPLE if not row_sizes(variant)]
IN_COLUMNS = [variant for variant in IN_PILES if variant.rules["t1"].dealt]
CASES = [
    *(f"freecell-617-{kind}.txt" for kind in ("rows", "title", "numbered", "suit-first")),
    "freecell-617-no-spaces.txt",
    "klondike-7-solvitaire.json",
    "queen-victoria-classic-7-spreadsheet.txt",
]


def typed(position, lines):
    side = [line for line in write_board(position).splitlines() if not line.startswith(":")]
    return "\n".join([*side, *lines]) + "\n"


def piles(position, join=" ".join, lead=""):
    numbered = enumerate(position.tableau, 1)
    return typed(position, (lead.format(number) + join(pile) for number, pile in numbered))


def rows(position, join, gap=""):
    return typed(position, map(join, zip_longest(*position.tableau, fillvalue=gap)))


def closed_up(position):
    return rows(position, lambda row: " ".join(filter(None, row)))


def aligned(row):
    return "".join(f"{card:<5}" for card in row).rstrip()


def suit_first(text):
    return re.sub(r"\b([2-9TJQKA])([CDHS])\b", r"\2\1", text).replace("HT", "H10")


def headed(position):
    heading = aligned(position.variant.tableau_piles)
    return typed(position, [heading, *map(aligned, zip_longest(*position.tableau, fillvalue=""))])


def solvitaire(position):
    def spelled(pile):
        return [face_up(c).lower() if is_face_down(c) else c.replace("T", "10") for c in pile]

    def named(letter):
        return [position[name] for name in position.variant.piles if name[0] == letter]

    homes = position.foundations[:: -1 if position.variant is FREECELL else 1]  # in any order
    parts = {"stock": "s", "waste": "w", "reserve": "r", "cells": "c"}
    return json.dumps(
        {
            "tableau piles": list(map(spelled, position.tableau)),
            "foundations": list(map(spelled, homes)),
        }
        | {
            key: [card for pile in named(at) for card in spelled(pile) or [""] * (at in "rc")]
            for key, at in parts.items()
        }
    )


EXACT = {
    "title": lambda p: f"{p.variant.name} game #7, as dealt\n\n{write_board(p)}\nCan it be won?",
    "1:": lambda p: piles(p, lead="{}: "),
    "1.": lambda p: piles(p, lead="{}. "),
    "Pile 1": lambda p: piles(p, ", ".join, "Pile {} "),
    "t1:": lambda p: piles(p, lead="t{}:"),
    "suit first": lambda p: suit_first(write_board(p)),
    "no spaces": lambda p: piles(p, "".join, ":"),
    "headed columns": headed,
    "Solvitaire": solvitaire,
}
GRIDS = {
    "tabs": lambda p: rows(p, "\t".join),
    "trimmed tabs": lambda p: rows(p, lambda row: "\t".join(row).rstrip()),
    "quoted commas": lambda p: rows(p, lambda row: ",".join(f'"{card}"' for card in row)),
    "semicolons and a margin": lambda p: rows(p, lambda row: ";".join(["", *row])),
    "bars": lambda p: rows(p, lambda row: f"| {' | '.join(row)} |"),
    "aligned": lambda p: rows(p, aligned),
    "dashes": lambda p: rows(p, " ".join, "--"),
    "blank lines after": lambda p: rows(p, aligned) + "\n",
}


def refusal(text, variant=FREECELL):
    with pytest.raises(BadLayout) as caught:
        read_board(variant, text)
    return str(caught.value)


@pytest.mark.parametrize("name", CASES)
def test_the_shared_cases_give_their_clean_boards(name):
    variant, stem = re.match(r"(\D+)-\d+", name).group(1, 0)
    text, clean = shared_text(f"cases/{name}"), shared_text(f"cases/{stem}-clean.txt")
    position = read_board(VARIANTS[variant], clean)
    assert read_board(VARIANTS[variant], text) == position
    assert fits(text)[0].position == position
    assert read_game(f"Variant: {variant}\n{text}").opening == position


def test_every_way_of_typing_a_position_is_read():
    for variant in SAMPLE:
        for position in deal(variant, "7"), somewhere(variant, 7, 40):
            for name, write in EXACT.items():
                if variant in IN_PILES or name != "headed columns":
                    found = read_board(variant, write(position))
                    assert found.piles == position.piles, (variant, name)


def test_an_opening_is_read_from_its_columns():
    for variant in IN_COLUMNS:
        position = deal(variant, "7")
        for name, write in GRIDS.items():
            assert read_board(variant, write(position)) == position, (variant, name)
        assert position in [each.position for each in readings(variant, closed_up(position))]


def test_columns_are_never_misread_in_the_middle_of_a_game():
    for variant in IN_COLUMNS:
        for seed in range(2):
            position = somewhere(variant, seed, 30)
            for name, write in GRIDS.items():
                try:
                    found = [each.position.piles for each in readings(variant, write(position))]
                except BadLayout:
                    assert name != "dashes"
                else:
                    assert found[0] == position.piles or found[1:] == [position.piles], (
                        variant,
                        name,
                    )


def test_a_pile_to_a_line_stays_so_however_it_is_spaced():
    for variant in SAMPLE:
        for seed in (0, 3):
            position = somewhere(variant, seed, 10 * seed)
            for join in " ".join, "\t".join, aligned, lambda pile: "\t" + "\t".join(pile):
                text = piles(position, lambda pile, join=join: join(pile) if pile else ":")
                assert read_board(variant, text).piles == position.piles


def test_rows_are_still_rows_after_a_lone_colon():
    assert read_board(FREECELL, closed_up(DEAL) + ":\n") == DEAL


def test_blank_lines_after_golfs_rows_are_not_its_last_piles():
    position = deal(VARIANTS["golf"], "7")
    assert read_board(position.variant, closed_up(position) + "\n\n") == position


def test_a_square_tableau_is_read_the_way_that_its_face_down_cards_are_dealt():
    position = deal(VARIANTS["scorpion"], "7")
    for text in closed_up(position), piles(position):
        assert read_board(position.variant, text) == position


def test_rows_that_could_be_piles_are_piles_and_the_other_way_is_offered():
    position = deal(VARIANTS["queen-victoria-classic"], "1")
    first, other = fits(closed_up(position), position.variant)
    assert (first.way, len(first.position["t1"])) == (Way.LINES, 9)
    assert (other.way, other.position) == (Way.COLUMNS, position)


def test_numbered_piles_may_come_in_any_order_or_from_zero():
    lines = [f"{number}) {' '.join(pile)}" for number, pile in enumerate(DEAL.tableau)]
    assert read_board(FREECELL, "\n".join(reversed(lines))) == DEAL


def test_the_blank_line_under_a_title_is_no_pile():
    board = "Foundations: H-Q C-Q D-Q S-Q\nMy ending\n\nKC\nKD\nKH\nKS\n:\n:\n:\n"
    assert "has 7: write a lone colon" in refusal(board)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (closed_up(DEAL).replace("AS", "AD"), "(missing: AS; doubled: AD)"),
        (closed_up(DEAL).replace("3D ", ""), "(missing: 3D)"),
        (closed_up(DEAL).replace("3D", "3X"), "'3X' is not a card"),
        (closed_up(DEAL).replace("3D ", "").rstrip() + " 3D", "If these are rows"),
        (rows(DEAL, "\t".join).replace("AS", "").rstrip() + "\tAS", "below a gap"),
        (piles(DEAL, lead="{}: ").replace("2:", "1:"), "Line 2: pile 1 is given twice"),
        (piles(DEAL, lead="{}: ").replace("2:", ""), "Line 2: this pile has no number"),
        (piles(DEAL, lead="{}: ").replace("8:", "9:"), "Line 8: too many piles"),
        ("Passes: 0\n" + piles(DEAL), "not one of a board's labels"),
        ("Hello there", "Line 1: 'Hello' is not a card"),
        ('{"tableau piles": [[]]}', "FreeCell has 8 piles, but the board has 1"),
        ('{"tableau piles": 3}', "is not a list"),
        (solvitaire(DEAL).replace("waste", "hand"), "'hand' is not a part of a deal"),
        (solvitaire(DEAL).replace('"waste": []', '"waste": ["AS"]'), "FreeCell has no waste"),
    ],
    ids=lambda value: value[-24:],
)
def test_what_is_wrong_or_unclear_is_refused_with_its_cause(text, cause):
    assert cause in refusal(text)


def test_an_opening_is_likely_to_be_of_its_own_game():
    for variant in FAMILY_HEADS:
        found = fits(write_board(deal(variant, "7")))
        assert variant in [fit.position.variant for fit in found if fit.likely]


def test_no_newer_game_takes_the_first_place_from_one_of_the_first_twenty():
    for id in "usk", "queen-victoria-classic", "freecell", "klondike", "spider", "yukon":
        dealt = write_board(deal(VARIANTS[id], "7"))
        for text in re.sub("[<>]", "", dealt), write_board(somewhere(VARIANTS[id], 7, 30)):
            assert fits(text)[0].position.variant.id in FIRST_TWENTY, id


def test_a_title_chooses_between_games_with_one_opening():
    text = "Russian, from the paper\n" + write_board(deal(VARIANTS["russian"], "7"))
    assert [fit.position.variant.id for fit in fits(text) if fit.likely] == ["russian"]


def test_an_unmarked_opening_is_face_up_and_may_be_turned_down():
    text = re.sub("[<>]", "", write_board(deal(KLONDIKE, "1")))
    as_typed, turned = fits(text, KLONDIKE)
    assert (as_typed.position, as_typed.position.hidden) == (read_board(KLONDIKE, text), 0)
    assert (turned.turned_down, turned.position) == (True, deal(KLONDIKE, "1"))


def test_a_board_that_fits_nothing_gets_the_cause_for_the_nearest_game():
    with pytest.raises(BadLayout, match=r"\(missing: 3D\)"):
        fits(piles(DEAL).replace("3D", ""))
    with pytest.raises(BadLayout, match="piles of no game"):
        fits("AS\n2S")
    with pytest.raises(BadLayout, match="doubled: 9D"):
        fits(write_board(deal(VARIANTS["canfield"], "7")).replace("9H", "9D"))
    with pytest.raises(BadLayout, match="too much for the board of any game"):
        fits("AS 2S\n" * 400)


def test_the_command_line_replays_a_file_with_its_board_in_rows(tmp_path, capsys):
    (path := tmp_path / "game.txt").write_text(f"My game\nVariant: FreeCell\n{closed_up(DEAL)}1a")
    assert main(["replay", str(path), "--at", "1"]) == 0
    assert f"Cells:       {DEAL['t1'][-1]} --" in capsys.readouterr().out
