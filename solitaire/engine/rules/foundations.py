"""Foundations that are built card by card."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from solitaire.engine.cards import (
    ACE,
    ANY_CARD,
    NO_CARD,
    OF_RANK,
    RANK_NAMES,
    RANKS,
    SUIT_NAMES,
    SUITS,
    Card,
    rank,
)
from solitaire.engine.errors import BadLayout
from solitaire.engine.notation import FOUNDATION, Move
from solitaire.engine.position import Position
from solitaire.engine.sentences import N_, Reason, Sentence
from solitaire.engine.variant import Variant

from .base import Clearing, top_cards
from .opening import NamedCards, starts_home
from .scenes import Scene, needs_every_card, two_piles


class Foundation(NamedTuple):
    suit: str | None  # None for any
    start: int | None  # None if the first card home decides
    step: int = 1
    size: int = 13

    def ranks(self, base: int) -> tuple[int, ...]:
        start = base if self.start is None else self.start
        return tuple((start + self.step * height) % 13 for height in range(self.size))


@lru_cache(maxsize=1024)
def _wants(foundation: Foundation, base: int | None) -> tuple[frozenset[Card], ...]:
    """For each number of cards that it holds, the cards that it takes next."""
    suited = frozenset(rank + suit for rank in RANKS for suit in foundation.suit or SUITS)
    ranks = [ANY_CARD] * foundation.size
    if base is not None:
        ranks = [OF_RANK[each] for each in foundation.ranks(base)]
    return (*(cards & suited for cards in ranks), NO_CARD)


@dataclass(frozen=True, eq=False)
class CardByCard(Clearing):
    foundations: Mapping[str, Foundation]

    @cached_property
    def named(self) -> bool:  # type: ignore[override]
        """Where suit and rank leave a real choice between foundations, the player makes it."""
        every = self.foundations.values()
        return not any(each.suit for each in every) and len({each.step for each in every}) > 1

    @cached_property
    def is_usual(self) -> bool:
        """Each suit goes up by one from a common rank, so every card has one turn to go home."""
        every = list(self.foundations.values())
        suits = SUITS * (len(every) // 4)
        return every == [Foundation(suit, every[0].start) for suit in suits]

    @cached_property
    def _first_start(self) -> int | None:
        return self.foundations["f1"].start

    @cached_property
    def _by_base(self) -> dict[int | None, tuple[tuple[frozenset[Card], ...], ...]]:
        bases = [None, *range(13)] if self._first_start is None else [self._first_start]
        return {base: tuple(_wants(f, base) for f in self.foundations.values()) for base in bases}

    @cached_property
    def _ways_home(self) -> dict[int | None, dict[Card, list[tuple[str, int]]]]:
        """By base rank and card, each foundation that takes it, and at what height."""
        ways: dict[int | None, dict[Card, list[tuple[str, int]]]] = {}
        for base, every in self._by_base.items():
            ways[base] = {card: [] for card in ANY_CARD}
            for name, wants in zip(self.foundations, every, strict=True):
                for height, cards in enumerate(wants[:1] if base is None else wants):
                    for card in cards:
                        ways[base][card].append((name, height))
        return ways

    def base_rank(self, position: Position) -> int | None:
        if self._first_start is not None:
            return self._first_start
        return next((rank(pile[0]) for pile in position.foundations if pile), None)

    def next_cards(self, position: Position) -> list[frozenset[Card]]:
        """What each foundation takes now."""
        wants = zip(self._by_base[self.base_rank(position)], position.foundations, strict=False)
        return [cards[len(pile)] for cards, pile in wants]

    def proposals(self, position: Position) -> Iterator[Move]:
        ways = self._ways_home[self.base_rank(position)]
        for source, card in top_cards(position):
            for name, height in ways[card]:
                if len(position[name]) == height:
                    yield Move(source, name if self.named else FOUNDATION)
                    if not self.named:
                        break

    def foundation_for(self, position: Position, move: Move) -> str:
        """Empty if none takes the card."""
        for name, height in self._ways_home[self.base_rank(position)][position[move.source][-1]]:
            if len(position[name]) == height and (name == move.target or not self.named):
                return name
        return ""

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if move.cards > 1:
            return ONE_AT_A_TIME
        if self.foundation_for(position, move):
            return None
        card = position[move.source][-1]
        if self.named:
            return self._wrong_foundation(position, move, card)
        if not self.is_usual:
            return Reason("not_next_home", "No foundation takes {card} yet", card=card)
        text = N_("{card} cannot go to a foundation yet: they build up in suit from the {rank}")
        if (base := self.base_rank(position) or ACE) == ACE:
            text = N_("{card} cannot go to a foundation yet: they build up in suit from the Ace")
        return Reason("not_next_home", text, card=card, rank=RANK_NAMES[base])

    def _wrong_foundation(self, position: Position, move: Move, card: Card) -> Reason:
        wanted = dict(zip(self.foundations, self.next_cards(position), strict=True))
        if move.target not in wanted:
            text = N_("Say which foundation {card} goes to: each has its own order")
            return Reason("name_a_foundation", text, card=card)
        for each in wanted[move.target]:
            text = N_("{card} cannot go on that foundation: its next rank is {rank}")
            return Reason("not_next_home", text, card=card, rank=RANK_NAMES[rank(each)])
        return Reason("foundation_is_full", "That foundation is complete")

    def starts(self, foundation: str, card: Card) -> bool:
        each = self.foundations[foundation]
        return card in _wants(each, each.start)[0]

    def suit_of(self, foundation: str) -> str | None:
        return self.foundations[foundation].suit

    def check_foundations(self, position: Position) -> None:
        base = self.base_rank(position)
        for name, foundation in self.foundations.items():
            wants = zip(position[name], _wants(foundation, base), strict=False)
            if any(card not in cards for card, cards in wants):
                ranks = [RANKS[each] for each in foundation.ranks(base or ACE)]
                if foundation.suit and (foundation.step, foundation.size) == (1, 13):
                    raise out_of_order(name, ranks[0] + foundation.suit)
                text = N_("{pile} must hold cards in the order {ranks}")
                if suit := SUIT_NAMES.get(foundation.suit or ""):
                    text = N_("{pile} must hold {suit} in the order {ranks}")
                raise BadLayout.in_pile(name, text, suit=suit, ranks=" ".join(ranks))

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield from self._orders(variant)
        if not variant.rules["f1"].gives.ever:
            yield Sentence("A card that goes there never comes back.")

    def _orders(self, variant: Variant) -> Iterator[Sentence]:
        if self._first_start is None:
            yield Sentence(
                "The first card on a foundation sets the base rank, from which they all start. "
                "They build up in suit, and go on from King to Ace."
            )
            return
        groups: dict[Foundation, list[str]] = {}
        for each in self.foundations.values():
            groups.setdefault(each._replace(suit=each.suit and "any"), []).append(each.suit or "")
        named = next((step.cards for step in variant.opening if isinstance(step, NamedCards)), ())
        if len(named) == len(groups) == len(self.foundations) and all(
            each.suit and each.step == 1 for each in groups
        ):
            yield from self._own_stretches()
            return
        for each, suits in groups.items():
            yield from _order(each, suits, alone=len(groups) == 1)
        if self.named:
            yield Sentence("You choose which foundation a card goes to.")
        elif len(groups) > 1 and (len(variant.pack) > 52 or not all(each.suit for each in groups)):
            yield Sentence("A card that fits several foundations goes to the first of them.")

    def _own_stretches(self) -> Iterator[Sentence]:
        ends = tuple(RANK_NAMES[each.ranks(ACE)[-1]] for each in self.foundations.values())
        yield Sentence(
            "The {count} foundations build up in suit, going on from King to Ace, and each stops "
            "at a rank of its own. In turn, those are {ranks}.",
            count=len(ends),
            ranks=ends,
        )

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        scene = self._scene(variant)
        to_win = (Sentence("Get every card there to win."),) * needs_every_card(variant)
        yield scene if self.named or self._first_start is None else scene._replace(also=to_win)

    def _scene(self, variant: Variant) -> Scene:
        (left, _), name = two_piles(variant), variant.foundation_piles[:4][-1]
        if self.foundations[name].size == 1:  # which leaves nothing to build
            name = max(self.foundations, key=lambda each: self.foundations[each].size)
        foundation, move = self.foundations[name], Move(left, name if self.named else FOUNDATION)
        suit = foundation.suit or variant.suits[-1]
        first, second, *_ = [RANKS[each] + suit for each in foundation.ranks(6)]
        if starts_home(variant):
            return self._adding(move, name, first, second)
        if foundation.start is None:
            task = N_(
                "The first card that you put on a foundation sets where they all start. Move "
                "{card} to a foundation, a space marked with a suit."
            )
            moral = N_("Now each suit goes up from its 7, past King and Ace, to its 6.")
            title = Sentence("Choose the base")
            return Scene(title, Sentence(task, card=first), Sentence(moral), move, {left: [first]})
        task = N_("{card} starts a foundation. Move it to one, or tap it twice.")
        moral = N_("Next comes {card}, and so on.")
        if not foundation.suit:
            moral = N_("Next comes {card}, or that rank in any suit.")
        return Scene(
            Sentence("Start a foundation"),
            Sentence(task, card=first),
            Sentence(moral, card=second),
            move,
            {left: [first]},
        )

    def _adding(self, move: Move, name: str, first: Card, second: Card) -> Scene:
        foundation = self.foundations[name]
        task = N_("A foundation has been started with {under}. Move {card} onto it.")
        if self.named:
            task = N_("This foundation goes up by {step}, in any suit. Move {card} onto {under}.")
            moral = N_("Each foundation has its own step, and shows the rank that it wants next.")
        elif foundation.start is None:
            moral = N_(
                "Every foundation starts from that first rank, and goes on from King to Ace."
            )
        elif len({bool(each.suit) for each in self.foundations.values()}) > 1:
            moral = N_("Only some of the foundations are built in suit.")
        elif foundation.suit:
            moral = N_("Foundations are built in suit.")
        else:
            moral = N_("Suits do not matter on the foundations.")
        return Scene(
            Sentence("Build a foundation"),
            Sentence(task, card=second, under=first, step=foundation.step % 13),
            Sentence(moral),
            move,
            {move.source: [second], name: [first]},
        )


def out_of_order(pile: str, first: Card) -> BadLayout:
    text = N_("{pile} must hold {suit} in order, up from {card}")
    return BadLayout.in_pile(pile, text, suit=SUIT_NAMES[first[1]], card=first)


ONE_AT_A_TIME = Reason("one_card_home", "Cards go to a foundation one at a time")

# By whether they keep to a suit, their step, and whether the game has no other kind.
_ORDERS = {
    (True, 1, True): N_("Foundations build up in suit from {first} to {last}."),
    (False, 1, True): N_("Foundations build up from {first} to {last}, whatever the suits."),
    (True, 1, False): N_("{count} foundations build up in suit from {first} to {last}."),
    (True, -1, False): N_("{count} foundations build down in suit from {first} to {last}."),
    (True, -1, True): N_("Foundations build down in suit from {first} to {last}."),
}
# By whether they keep to a suit, and whether there are several.
_IN_TURN = {
    (True, False): N_("One foundation takes {ranks} in turn, of {suit}."),
    (True, True): N_("{count} foundations each take {ranks} in turn, of {suit}."),
    (False, False): N_("One foundation takes {ranks} in turn, of any suits."),
    (False, True): N_("{count} foundations each take {ranks} in turn, of any suits."),
}


def _order(foundation: Foundation, suits: list[str], *, alone: bool) -> Iterator[Sentence]:
    """Of the foundations that differ only in these suits."""
    ranks, counts = tuple(RANK_NAMES[each] for each in foundation.ranks(ACE)), Counter(suits)
    is_even = not foundation.suit or len({counts[suit] for suit in SUITS}) == 1
    text = _ORDERS.get((bool(foundation.suit), foundation.step, alone))
    if foundation.suit and alone and foundation[1:] == (ACE, 1, 13):
        text = N_("Foundations build up in suit from Ace to King.")  # whole, as most games say it
    if text and is_even and len(suits) > 1:
        yield Sentence(text, count=len(suits), first=ranks[0], last=ranks[-1])
    elif foundation.suit and is_even:
        text = N_("{count} foundations each take {ranks} in turn, of one suit.")
        yield Sentence(text, count=len(suits), ranks=ranks)
    else:
        for suit, count in counts.items():
            text = _IN_TURN[bool(suit), count > 1]
            yield Sentence(text, count=count, ranks=ranks, suit=SUIT_NAMES.get(suit))
