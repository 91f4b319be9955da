"""A game as the engine plays it: piles that have rules. `compiler` makes one from its fields."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from .cards import Card, Pile
from .definition import Definition, Stock
from .sentences import N_, Sentence, Term

if TYPE_CHECKING:
    from .rules.base import Clearing, Dealing, Effect, Gives, Goal, OpeningStep, Takes, Timing
    from .rules.building import Building
    from .rules.lifting import Lifting
    from .rules.scoring import Scoring

GAME_NAME = "name of a game"  # the context in which the catalogue's names are translated
CUSTOM_NAME = N_("House rules")
UNNAMED = N_("Unnamed game")
HOUSE_RULES = " (house rules)"  # after the name of a shipped game that a file gives other rules


class Look(StrEnum):
    """How the tableau lies, where that does not follow from the rules: a row's `arrangement`."""

    COLUMNS = auto()
    FANS = auto()  # rows of short piles, fanned sideways
    CENTRE = auto()  # the same, round the foundation
    WINGS = auto()  # on both sides of the foundations
    CROSS = auto()
    CLOCK = auto()


class PileRules(NamedTuple):
    gives: Gives
    takes: Takes
    afterwards: tuple[Effect, ...] = ()  # what follows by itself
    dealt: int = 0  # the cards that the opening deals to a tableau pile, a reserve pile or a cell
    dealt_face_down: int = 0
    holds: int | None = None  # the most cards that it can ever have
    hides: bool = False  # whether it can have face-down cards
    covered_by: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Variant:
    id: str
    name: str  # for programs and files
    in_catalogue: bool = False
    also_called: tuple[str, ...]
    family: str  # the id of the game that heads a group of similar ones
    rule_set_of: str | None  # the game on whose page this one is an option
    notes: tuple[str, ...]  # points that had to be decided, each with its reason
    look: Look

    row: Mapping[str, Any]  # all that it was compiled from
    fields: Mapping[str, Any]  # the rules as they were written
    definition: Definition  # for the compiler and the solver's tables; all else asks the rules

    pack: Pile  # every card of the game, unshuffled
    microsoft_deals: bool  # the seed `ms617` is Microsoft's deal 617
    opening: tuple[OpeningStep, ...]
    rules: Mapping[str, PileRules]  # in the order of a position's piles, the tableau first
    building: Building
    lifting: Lifting
    clearing: Clearing
    goal: Goal
    dealing: Dealing
    timing: Timing
    scoring: Scoring | None

    def __repr__(self) -> str:
        return f"<Variant {self.id}>"

    @cached_property
    def local_name(self) -> Sentence | str:
        """For people, in their language. A name that a player gave is never translated."""
        if self.in_catalogue:
            return Term(GAME_NAME, self.name)
        if (namesake := self.name.removesuffix(HOUSE_RULES)) != self.name:
            return Sentence("{game} (house rules)", game=Term(GAME_NAME, namesake))
        return Sentence(self.name) if self.name in (CUSTOM_NAME, UNNAMED) else self.name

    @cached_property
    def local_aliases(self) -> tuple[Term, ...]:
        return tuple(Term(GAME_NAME, name) for name in self.also_called)

    @cached_property
    def local_notes(self) -> tuple[Sentence, ...]:
        return tuple(map(Sentence, self.notes))

    @cached_property
    def piles(self) -> dict[str, int]:
        """Each pile's name, and its place in a position."""
        return {name: place for place, name in enumerate(self.rules)}

    @cached_property
    def tableau_piles(self) -> tuple[str, ...]:
        return self._named("t")

    @cached_property
    def foundation_piles(self) -> tuple[str, ...]:
        return self._named("f")

    @cached_property
    def reserve_piles(self) -> tuple[str, ...]:
        return self._named("r")

    @cached_property
    def cell_piles(self) -> tuple[str, ...]:
        return self._named("c")

    @cached_property
    def deals_face_down(self) -> bool:
        """Whether the opening hides any card outside the stock."""
        return any(pile.dealt_face_down for pile in self.rules.values())

    @cached_property
    def suits(self) -> str:
        return "".join(dict.fromkeys(card[1] for card in self.pack))

    @cached_property
    def takes(self) -> Mapping[Card, frozenset[Card]]:
        """For each face-up card, the cards that may go on it in the tableau."""
        return self.building.takes

    @cached_property
    def sources(self) -> tuple[tuple[str, int, Gives], ...]:
        """The piles that a card can ever be moved from, each with its place and its rule."""
        piles = enumerate(self.rules.items())
        return tuple((name, at, pile.gives) for at, (name, pile) in piles if pile.gives.ever)

    @cached_property
    def watchers(self) -> tuple[str, ...]:
        """The piles in which something can follow from a change to another pile."""
        piles = self.rules.items()
        return tuple(name for name, pile in piles if any(each.watches for each in pile.afterwards))

    @property
    def stock(self) -> Stock:
        """Where `deal` puts the cards."""
        return self.definition.stock

    @property
    def redeals(self) -> int:
        """A new game's `redeals_left`. Redeals without a limit are not counted."""
        return self.dealing.redeals or 0

    def _named(self, letter: str) -> tuple[str, ...]:
        return tuple(name for name in self.rules if name[0] == letter)
