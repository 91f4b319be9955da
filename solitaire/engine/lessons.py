"""A game's lesson: its rules' scenes, each on a board whose other cards keep out of the way."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from .cards import ACE, Card, face_down, rank
from .deals import deal, shuffle
from .descriptions import topics
from .effects import settle
from .legal import check
from .notation import Move
from .position import Position
from .rules.scenes import Scene, lying_on
from .sentences import Sentence
from .variant import Variant

ORDER = ("building", "lifting", "clearing", "spaces", "reserve", "cells", "dealing")
BENEATH = 2  # the most cards under those that show, so that a small screen has room


class Exercise(NamedTuple):
    title: Sentence
    task: Sentence
    morals: tuple[Sentence, ...]  # said once the move is made
    start: Position  # it holds less than a whole pack, which no rule minds
    move: Move


def aim(variant: Variant) -> Sentence:
    return variant.goal.aim() or variant.clearing.aim()


def lesson(variant: Variant) -> Iterator[Exercise]:
    """A scene that the game's other rules forbid, such as building where none may, is left out."""
    rules = topics(variant)
    remarks = [remark for topic in rules.values() for rule in topic for remark in rule.remarks()]
    for scene in (
        each for topic in ORDER for rule in rules[topic] for each in rule.scenes(variant)
    ):
        start = _stage(variant, scene)
        refilled = any(start[name] for name, cards in scene.cards.items() if not cards)
        if not refilled and check(start, scene.move) is None:
            timing = () if scene.move.target else variant.timing.statements(variant)
            morals = (scene.moral, *scene.also, *remarks, *timing)
            yield Exercise(scene.title, scene.task, morals, start, scene.move)
            remarks = []


def _stage(variant: Variant, scene: Scene) -> Position:
    piles = {name: list(cards) for name, cards in scene.cards.items()}
    for name in scene.cards:
        piles = {above: [] for above in lying_on(variant, name)} | piles
    in_play = [card for cards in piles.values() for card in cards]
    piles = _first_cards(variant, piles, in_play) | piles
    spare = list((Counter(shuffle(variant, "lesson")) - Counter(chain(*piles.values()))).elements())

    def extras(count: int) -> list[Card]:
        spare.sort(key=lambda card: _distraction(variant, card, in_play))
        cards, spare[:count] = spare[:count], []
        return cards

    names = (*variant.tableau_piles, *variant.reserve_piles)
    for name in names:
        if name not in piles:
            piles[name] = extras(1)
            in_play += piles[name]
    hides = any(variant.rules[name].dealt_face_down for name in variant.tableau_piles)
    for place, name in enumerate(names):
        rules, pile = variant.rules[name], piles[name]
        if rules.covered_by and rules.dealt_face_down and name not in scene.cards:
            piles[name] = [face_down(card) for card in pile]
        elif pile and not (scene.bare and name == scene.move.source):
            room = max((rules.holds or len(variant.pack)) - len(pile), 0)
            beneath = extras(min(BENEATH - place % 2, room))
            hidden = hides if name[0] == "t" else rules.hides
            pile[:0] = map(face_down, beneath) if hidden else beneath
    piles["s"] = [face_down(card) for card in spare]
    return settle(Position.of(variant, piles))


def _first_cards(
    variant: Variant, piles: dict[str, list[Card]], cast: list[Card]
) -> dict[str, list[Card]]:
    """The cards that start at home, unless the scene needs them or sets another base rank."""
    opening = deal(variant, "lesson")
    is_dealt = Position.of(variant, {}).base_rank is None
    if is_dealt and any(name in piles for name in variant.foundation_piles):
        return {}
    homes = zip(variant.foundation_piles, opening.foundations, strict=True)
    return {name: list(pile) for name, pile in homes if pile and pile[0] not in cast}


def _distraction(variant: Variant, card: Card, in_play: list[Card]) -> int:
    """How many moves this card would add."""
    fits = sum(card in variant.takes[other] or other in variant.takes[card] for other in in_play)
    return fits + (rank(card) == ACE) + in_play.count(card)
