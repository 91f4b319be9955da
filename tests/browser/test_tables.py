"""Every game's opening, measured on the real board at the three sizes of screen."""

import json

import pytest

from solitaire.engine import VARIANTS, deal
from solitaire.web.board.context import shape_of

from .screens import DESKTOP, LARGE_PHONE, LARGE_PHONE_ON_ITS_SIDE
from .table import Table

pytestmark = pytest.mark.browser

# Puts each game's board in place of the page's own, which is far quicker than a page for each.
MEASURE = """async (games) => {
  const main = document.querySelector("script[src*='board/assets/main']").src;
  const {Board} = await import(new URL("board.js", main));
  const found = JSON.parse(games).map(({id, shape, piles, free}) => {
    const old = document.querySelector(".board");
    const root = old.cloneNode();
    old.replaceWith(root);
    const board = new Board(root, shape);
    board.show(piles);
    return [id, (FAULTS)(board, free)];
  });
  return Object.fromEntries(found.filter(([, faults]) => faults.length));
}"""

FAULTS = """(board, free) => {
  const faults = [];
  const box = (element) => element.getBoundingClientRect();
  const felt = box(board.root);
  const seen = (x, y) => document.elementFromPoint(x, y)?.closest(".card");
  const hit = (clientX, clientY) => board.spotAt(board.pointerAt({clientX, clientY}));
  const slots = Object.entries(board.slots).map(([pile, slot]) => [pile, box(slot)]);
  for (const [pile, a] of slots) {
    if (a.left < felt.left || a.right > felt.right || a.top < felt.top || a.bottom > felt.bottom)
      faults.push(`${pile} is off the felt`);
    for (const [other, b] of slots) {
      const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const may = [pile, other].every((name) => board.layout.slots[name].overlaps);
      if (pile < other && meet && !may) faults.push(`${pile} overlaps ${other}`);
    }
    const cards = board.cards[pile] ?? [];
    const fanned = board.layout.slots[pile].fan !== "none";
    for (const card of cards.slice(fanned ? 0 : -1).filter((card) => card.dataset.card)) {
      const {x, y, width, height} = box(card.querySelector(".rank"));
      if (height < 11.99) faults.push(`a rank in ${pile} is ${height} px high`);
      if (seen(x + width * 0.7, y + height - 1) !== card)
        faults.push(`a rank in ${pile} is covered`);
    }
    if (cards.length && free.includes(pile)) {
      const {x, y} = box(cards.at(-1));
      const reached = [[2, 2], [26, 2], [2, 26], [26, 26]].every(([right, down]) => {
        const [across, high] = [x + right - 1, y + down - 1], spot = hit(across, high);
        return spot?.pile === pile && spot.index === cards.length - 1
          && (right + down < 5 || seen(across, high) === cards.at(-1));
      });
      if (!reached) faults.push(`the top of ${pile} is too small to tap`);
    }
  }
  const span = (start, end) =>
    Math.max(...slots.map(([, a]) => a[end])) - Math.min(...slots.map(([, a]) => a[start]));
  const [across, down] = [span("left", "right") / felt.width, span("top", "bottom") / felt.height];
  if (Math.max(across, down) < 0.7) faults.push(`the cards span only ${across} by ${down}`);
  if (felt.height > felt.width && down < 0.45) faults.push(`only ${down} of the height is used`);
  if (board.root.scrollHeight > board.root.clientHeight) faults.push("it scrolls");
  return faults;
}"""


def as_shown(position):
    variant, rules = position.variant, position.variant.rules
    free = [name for name in rules if not any(position[top] for top in rules[name].covered_by)]
    return {"id": variant.id, "shape": shape_of(variant), "piles": position.visible(), "free": free}


def faults(page, positions):
    """By the screen's width, and then by game."""
    Table(page).start({"variant": "klondike", "seed": "1"})
    page.eval_on_selector(".notes", "notes => notes.remove()")
    games, found = json.dumps([*map(as_shown, positions)]), {}
    for screen in LARGE_PHONE, LARGE_PHONE_ON_ITS_SIDE, DESKTOP:
        page.set_viewport_size(screen)
        found[screen["width"]] = page.evaluate(MEASURE.replace("FAULTS", FAULTS), games)
    return {width: each for width, each in found.items() if each}


def test_every_opening_fills_the_screen_and_can_be_read_and_tapped(page):
    assert faults(page, [deal(variant, "1") for variant in VARIANTS.values()]) == {}


def test_a_long_pile_closes_up_and_pushes_the_one_below_it_aside(page):
    def grown(id):
        opening = deal(VARIANTS[id], "1")
        return opening.with_piles({"t2": tuple(rank + "H" for rank in "KQJT98765432KQJT")})

    assert faults(page, map(grown, ["spider", "usk", "yukon", "queen-victoria"])) == {}


def test_a_card_is_dropped_on_the_far_end_of_a_sideways_fan(table):
    table.start({"variant": "beleaguered-castle", "seed": "1"})
    move = next(move for move in table.game()["legal"] if "-t" in move)
    table.drag(move)
    table.assert_in_step()
    assert table.log() == [move]
