"""A variant's rules in words. Each rule says its own part, so the two cannot disagree."""

from collections.abc import Iterator
from itertools import chain

from .cards import DECK
from .rules.automatic import Refills
from .rules.base import Rule
from .rules.opening import DealsCells, DealsReserve, MicrosoftDeals
from .rules.piles import TableauPile
from .rules.spaces import Space
from .sentences import Sentence, Term
from .variant import Variant


def describe(variant: Variant) -> list[str]:
    """The rules, one point to a paragraph."""
    paragraphs = (
        " ".join(str(sentence) for rule in rules for sentence in rule.statements(variant))
        for rules in topics(variant).values()
    )
    return [paragraph for paragraph in paragraphs if paragraph]


def traits(variant: Variant) -> list[str]:
    """Up to three short phrases that tell one game from another."""
    features = {
        Term("trait of a game", "two decks"): len(variant.pack) > len(DECK),
        Term("trait of a game", "a reserve"): variant.reserve_piles,
        Term("trait of a game", "free cells"): variant.cell_piles,
        Term("trait of a game", "a redeal"): "s" not in variant.piles
        and variant.dealing.redeals != 0,
        Term("trait of a game", "a stock"): "s" in variant.piles,
    }
    rules = (variant.clearing, variant.building, variant.lifting)
    special = [phrase for phrase, present in features.items() if present]
    usual = [Sentence(rule.trait) for rule in rules if rule.trait]
    return [str(phrase) for phrase in (*usual[:2], *special[:1])]


def topics(variant: Variant) -> dict[str, list[Rule]]:
    """Every rule of a game, in the order in which a player is told of them."""
    first, clearing = variant.rules["t1"], variant.clearing
    assert isinstance(first.takes, TableauPile)
    reserve = [step for step in variant.opening if isinstance(step, DealsReserve)]
    cells = [step for step in variant.opening if isinstance(step, DealsCells)]
    opening = [step for step in variant.opening if step not in (*reserve, *cells)]
    covered = [pile.gives for pile in variant.rules.values() if pile.covered_by][:1]
    refills = [effect for effect in first.afterwards if isinstance(effect, Refills)]
    takes_cards = any(variant.takes.values()) or type(first.takes.space) is not Space
    return {
        "opening": [variant.goal, *opening, *covered],
        "clearing": [clearing, variant.rules["f1"].gives],
        "building": [variant.building, first.takes],
        "lifting": [variant.lifting] if takes_cards else [],
        "spaces": [*refills, first.takes.space],
        "reserve": [*reserve, *_rules_of(variant, "r1")],
        "cells": [*_rules_of(variant, "c1"), *cells],
        "dealing": [variant.dealing, variant.timing, *_rules_of(variant, "s", "w")],
        "scoring": [variant.scoring] if variant.scoring else [],
        "seeds": [MicrosoftDeals()] * variant.microsoft_deals,
    }


def _rules_of(variant: Variant, *names: str) -> Iterator[Rule]:
    piles = (variant.rules[name] for name in names if name in variant.rules)
    return chain.from_iterable((pile.gives, pile.takes, *pile.afterwards) for pile in piles)
