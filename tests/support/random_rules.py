"""Seeded random rules, and positions of their games."""

import json
import os
from contextlib import suppress
from dataclasses import fields as dataclass_fields
from dataclasses import replace
from itertools import count, islice
from random import Random

from solitaire.engine import (
    VARIANTS,
    BadDefinition,
    Play,
    Position,
    custom_variant,
    deal,
    definition_of,
    legal_moves,
)
from solitaire.engine.cards import DECK, RANKS, SUITS, face_down
from solitaire.engine.definition import Builds, Clears, Deals, Definition, Fills, Lifts
from solitaire.engine.effects import settle
from solitaire.engine.variant import Look
from tests.support.small_games import fewest_moves, mostly_home, small_ending

_DEFAULTS = {field.name: field.default for field in dataclass_fields(Definition)}
_PILES = (1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 7, 8, 10, 13, 20, 40, 52)


_WIDE = {"decks": 2, "builds": "any_card", "lifts": "group", "fills": "anything"}
_ENDLESS = {"stock": "waste", "passes": "unlimited"}
# At the limits: the most moves from a position, the longest pile, and the longest stock.
EXTREMES = [
    {**_WIDE, "tableau": [2] * 52},
    {**_WIDE, "tableau": [1] * 52, **_ENDLESS},
    {**_WIDE, "tableau": [100] + [0] * 51, "stock": "row"},
    {**_WIDE, "tableau": [0] * 12, "cells": 16, "reserve": [1] * 16, **_ENDLESS}
    | {"foundations": [{"step": 1 + n % 12} for n in range(16)], "takes_back": True},
    {"decks": 2, "tableau": [0], "builds": "any_card", "fills": "anything", **_ENDLESS},
    {**_WIDE, "tableau": [2] * 52, "builds": "any_suit", "builds_up_too": True, "wraps": True}
    | {"redeals": "unlimited"},
    {"decks": 2, "tableau": [1] * 52, "clears": "pairs", "pairs": "same_rank", **_ENDLESS},
]


def random_rules(seed):
    """A shipped game with a few changes, or rules from nothing. Some are still refused."""
    chance = Random(seed)
    rules = definition_of(chance.choice(list(VARIANTS.values()))) if seed % 2 else _table(chance)
    choices = random_changes(chance)
    wanted = chance.randint(1, 4) if seed % 2 else chance.randint(4, 16)
    # A change that is refused is mostly dropped, or hardly any long list of them would be played.
    for change in chance.sample(choices, wanted):
        changed = _balanced(rules | change, chance)
        if refusal_of(changed) is None or chance.random() < 0.05:
            rules = changed
    return rules


def refusal_of(rules):
    try:
        custom_variant(rules)
    except BadDefinition as refusal:
        return refusal
    return None


def random_games(first_seed=0):
    """Each seed whose rules are accepted, with its game."""
    for seed in count(first_seed):
        with suppress(BadDefinition):
            yield seed, custom_variant(random_rules(seed))


def _table(chance):
    clearing = chance.choice(
        [
            *[{}] * 6,
            {"clears": chance.choice(["run_on_top", "run_anywhere"]), "builds": "any_suit"},
            {"clears": "neighbours"},
            {"clears": "pairs", "pairs": chance.choice([13, 14, "same_rank"])},
            {"clears": "outranked", "goal": "aces_left", "tableau": [1] * 4},
        ]
    )
    piles = chance.choice(_PILES)
    shapes = [
        *[{"tableau": [chance.randint(0, 60 // piles) for _ in range(piles)]}] * 6,
        {"tableau": [1] * 2 * (across := chance.randint(2, 5)), "columns": across},
        {"tableau": [1] * 6, "covers": _covers(chance)},
    ]
    rules = chance.choice(shapes) | clearing
    if not rules.keys() & {"columns", "covers"}:
        moving = {"builds": Builds, "lifts": Lifts, "fills": Fills}
        moves = {name: chance.choice(list(kind)).value for name, kind in moving.items()}
        if refusal_of(_balanced(rules | moves, chance)) is None:
            rules |= moves
    return _balanced(rules, chance)


def _covers(chance):
    pyramid = {"t2": ["t1"], "t3": ["t1"], "t4": ["t2"], "t5": ["t2", "t3"], "t6": ["t3"]}
    anyhow = {f"t{top}": [f"t{chance.randrange(1, top)}"] for top in chance.sample(range(2, 7), 3)}
    return chance.choice([pyramid, anyhow])


def _foundations(chance):
    def order():
        return {"from": chance.choice(RANKS), "step": chance.choice([1, 1, -1, 2, 5, -3])}

    one, cut = order(), chance.randint(1, 12)
    halves = [{"cards": cut}, {"from": RANKS[cut], "cards": 13 - cut}]
    kinds = [
        [{"suit": suit, **one} for suit in SUITS],
        [{"suit": suit, **order()} for suit in SUITS],
        [{"suit": suit, **half} for suit in SUITS for half in halves],
        [one] * 4,
        [order() for _ in SUITS],
        [{"suit": "C"}, {"suit": "H", **order()}, order(), one],
    ]
    return chance.choice(kinds) + chance.choice([[], [], *kinds])


def random_changes(chance):
    pick, number = chance.choice, chance.randint
    flags = [name for name, default in _DEFAULTS.items() if default is False]
    return [
        *({name: chance.random() < 0.8} for name in flags),
        {"decks": pick([1, 2])},
        {"suits": pick(["S", "CS", "DS"]), "any_foundation": True},
        {"tableau": [number(0, 4) for _ in range(pick(_PILES))]},
        {"face_down": [number(0, 5) for _ in range(52)]},
        *[{"reserve": [number(1, 4) for _ in range(pick([1, 1, 2, 3, 16]))]}] * 2,
        {"cells": pick([0, 1, 1, 2, 16])},
        {"cells": 2, "cells_dealt": number(1, 2)},
        {"starts_home": pick([["AS"], list(DECK[::13]), [pick(DECK)]])},
        {"starts_home": pick(["first_card", "first_rank"]), "chosen_base": True},
        {"builds": pick(list(Builds)).value},
        {"lifts": pick(list(Lifts)).value},
        {"fills": pick(list(Fills)).value},
        *({"refills": chance.sample(["s", "w", "r1", "r2"], size)} for size in (1, 1, 2)),
        {"pile_limit": number(1, 14)},
        {"clears": pick(list(Clears)).value},
        *[{"foundations": _foundations(chance)}] * 2,
        {"goal": "tableau_empty"},
        *({"stock": stock} for stock in ("none", "waste", "row", "foundation", "closes_up")),
        {"stock": "reserve", "reserve": [1] * number(1, 3)},
        {"draw": number(1, 5)},
        {"passes": pick([2, 3, "unlimited", "unlimited"])},
        *({"deals": when.value} for when in Deals),
        *(
            {"stock": "none", "redeals": pick([1, 2, "unlimited"]), "gathers": gathers}
            for gathers in ("pile_by_pile", "row_by_row")
        ),
        {"arrangement": pick(list(Look)).value},
        {"scoring": pick(["standard", "money", "run"])},
    ]


def _balanced(rules, chance):
    """With as many cards dealt as the pack and the stock allow, and face-down ones to match."""
    decks, home, sizes = rules.get("decks", 1), rules.get("starts_home", []), [*rules["tableau"]]
    at_home = {"first_card": 1, "first_rank": 4 * decks - 1}.get(str(home), len(home))
    room = 52 * decks - at_home - sum(rules.get("reserve", ())) - rules.get("cells_dealt", 0)
    if "stock" not in rules and sum(sizes) < room:
        rules = rules | {"stock": chance.choice(["waste", "waste", "row"])}
        if rules.keys() & {"covers", "columns"}:
            rules["stock"] = "waste"
    has_stock = rules.get("stock", "none") != "none"
    while sum(sizes) > max(room - 3 * has_stock, 0):
        sizes[sizes.index(max(sizes))] -= 1
    while sum(sizes) < room and not has_stock:
        sizes[chance.randrange(len(sizes))] += 1
    if "face_down" in rules and "covers" not in rules:
        hidden = zip(sizes, [*rules["face_down"], *[0] * 52], strict=False)
        rules = rules | {"face_down": [max(min(size - 1, down), 0) for size, down in hidden]}
    return rules | {"tableau": sizes}


def played(variant, seed, length=40):
    """A random game, in which cards go home more often than they would by chance."""
    chance, plays = Random(seed), [Play.start(deal(variant, str(seed)))]
    while len(plays) <= length and (moves := legal_moves(plays[-1].position)):
        rare = [move for move in moves if move.pair or move.target[:1] in ("f", "")]
        plays.append(plays[-1].after(chance.choice(chance.choice([moves, rare or moves]))))
    return plays


def ending(variant, seed, cards):
    """A position with about so many cards left, in piles of any kind. None if they do not fit."""
    if variant.definition.clears is Clears.ROWS:
        return small_ending(variant, seed, cards)
    chance = Random(seed)
    try:
        piles, left = mostly_home(variant, chance, cards)
    except StopIteration:  # the foundations were built into a dead end
        return None
    names = [name for name in variant.piles if name[0] != "f"]
    for card in left:
        roomy = [name for name in names if len(piles.get(name, ())) != variant.rules[name].holds]
        if not roomy:
            return None
        name = chance.choice(roomy[:4] + roomy[-3:])
        piles.setdefault(name, []).append(face_down(card) if name == "s" else card)
    for name, pile in piles.items():
        if variant.rules[name].dealt_face_down:
            pile[:1] = map(face_down, pile[:1])
    position = settle(Position.of(variant, piles))
    return replace(position, redeals_left=chance.randint(0, min(variant.redeals, 1)))


def decided_endings(variant, seed, tries=3, limit=150):
    """Small endings, each with its shortest win by the engine alone, or None if it is lost."""
    for number in range(tries):
        if position := ending(variant, 100 * seed + number, 4 + number % 5):
            with suppress(OverflowError):
                yield position, fewest_moves(position, limit)


def for_random_games(check, games):
    for seed, variant in islice(random_games(), int(os.environ.get("RANDOM_GAMES", games))):
        try:
            check(variant, seed)
        except Exception as error:
            error.add_note(f"With seed {seed}: {json.dumps(definition_of(variant))}")
            raise
