"""The ways of clearing cards in which no foundation is built card by card."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from solitaire.engine.cards import KING, RANKS, SUITS, Card, Pile, rank, suit, whole_suit
from solitaire.engine.errors import BadLayout
from solitaire.engine.notation import FOUNDATION, Move, pair_of
from solitaire.engine.position import Position
from solitaire.engine.sentences import N_, Reason, Sentence
from solitaire.engine.variant import Variant

from .base import Clearing, Effect, top_cards
from .foundations import ONE_AT_A_TIME, out_of_order
from .opening import starts_home
from .scenes import Scene, builder, needs_every_card, two_piles

_RUNS = {RANKS[KING] + each: whole_suit(each)[::-1] for each in SUITS}


@dataclass(frozen=True)
class WholeSuits(Clearing, Effect):
    """King down to Ace leaves the tableau by itself."""

    anywhere: bool  # even with other cards on it
    any_foundation: bool

    def after(self, position: Position, name: str) -> Position | None:
        pile = position[name]
        if (start := self._find_run(pile)) is None:
            return None
        run = pile[start : start + 13]
        homes = (each for each in position.variant.foundation_piles if self.starts(each, run[0]))
        home = next(each for each in homes if not position[each])
        return position.with_piles({name: pile[:start] + pile[start + 13 :], home: run[::-1]})

    def _find_run(self, pile: Pile) -> int | None:
        if (last := len(pile) - 13) < 0:
            return None
        starts = range(last + 1) if self.anywhere else [last]
        return next((i for i in starts if pile[i : i + 13] == _RUNS.get(pile[i])), None)

    def refusal(self, position: Position, move: Move) -> Reason:
        text = N_(
            "No card goes to a foundation alone: a run from King down to Ace leaves by itself"
        )
        return Reason("whole_suits_only", text)

    def starts(self, foundation: str, card: Card) -> bool:
        return self.suit_of(foundation) in (None, suit(card))

    def suit_of(self, foundation: str) -> str | None:
        return None if self.any_foundation else SUITS[(int(foundation[1:]) - 1) % 4]

    def check_foundations(self, position: Position) -> None:
        for name in position.variant.foundation_piles:
            if pile := position[name]:
                full = whole_suit(self.suit_of(name) or suit(pile[0]))
                if pile != full[: len(pile)]:
                    raise out_of_order(name, full[0])
                if pile != full:
                    raise BadLayout.in_pile(name, "{pile} must be empty or hold a whole suit")

    def aim(self) -> Sentence:
        return Sentence("The aim: build whole suits, King down to Ace.")

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("No card goes to a foundation alone.")
        if self.anywhere:
            yield Sentence(
                "Build a whole suit in one pile, face up from King down to Ace, and it leaves by "
                "itself, even with other cards on it."
            )
        else:
            yield Sentence(
                "Build a whole suit in one pile, face up from King down to Ace, and it leaves by "
                "itself once the Ace is on top."
            )

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        source, (_, right) = builder(variant), two_piles(variant)
        *run, ace = whole_suit(variant.suits[-1])[::-1]
        task = N_("Build a whole suit from King down to Ace. Move {card} onto {under}.")
        moral = N_("A whole suit leaves by itself. Clear all {count} to win.")
        if not needs_every_card(variant):
            moral = N_("A whole suit leaves by itself.")
        elif self.anywhere:
            moral = N_(
                "A whole suit leaves by itself, even with cards on it. Clear all {count} to win."
            )
        yield Scene(
            Sentence("Clear a suit"),
            Sentence(task, card=ace, under=run[-1]),
            Sentence(moral, count=len(variant.foundation_piles)),
            Move(source, right),
            {source: [ace], right: run},
        )


@dataclass(frozen=True)
class Neighbours(Clearing):
    """The one foundation takes a card that is a rank above or below its top card."""

    wraps: bool
    one_tap = True
    trait = N_("one rank up or down")

    def _follows(self, position: Position, card: Card) -> bool:
        home = position["f1"]
        gap = abs(rank(card) - rank(home[-1])) if home else 1
        return gap == 1 or (self.wraps and gap == 12)

    def proposals(self, position: Position) -> Iterator[Move]:
        tops = top_cards(position)
        return (Move(name, FOUNDATION) for name, card in tops if self._follows(position, card))

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if move.cards > 1:
            return ONE_AT_A_TIME
        if self._follows(position, card := position[move.source][-1]):
            return None
        under = position["f1"][-1]
        text = N_("{card} cannot go on {under}: it must be one rank higher or lower")
        if abs(rank(card) - rank(under)) == 12:
            text = N_("{card} cannot go on {under}: Kings and Aces are not neighbours in this game")
        return Reason("wrong_rank", text, card=card, under=under)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(
            "There is one foundation. Play any uncovered card onto it that is one rank above or "
            "below its top card, whatever the suit."
        )
        if not starts_home(variant):
            yield Sentence("Any card may start it.")
        if self.wraps:
            yield Sentence("A King may go on an Ace, and an Ace on a King.")
        else:
            yield Sentence("A King does not go on an Ace, nor an Ace on a King.")

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        yield _sending(
            variant,
            Sentence("Play a neighbour"),
            N_("The foundation takes a card one rank above or below its top card. Tap {card}."),
            Sentence("Suits do not matter."),
            "8C",
            {"f1": ["7H"]},
        )
        yield _sending(
            variant,
            Sentence(N_("Round the corner") if self.wraps else N_("Turn back")),
            N_("Kings and Aces are neighbours. Tap {card}.")
            if self.wraps
            else N_("An Ace does not go on a King, but a Queen does. Tap {card}."),
            Sentence("Look for long chains, going up and down."),
            "AD" if self.wraps else "QD",
            {"f1": ["KS"]},
        )


@dataclass(frozen=True)
class Pairs(Clearing):
    total: int | None  # of a pair's ranks, with an Ace as 1; None if they must be equal
    columns: int | None  # of a grid, in which a pair must touch

    def _match(self, one: Card, other: Card) -> bool:
        if self.total is None:
            return rank(one) == rank(other)
        return rank(one) + rank(other) + 2 == self.total

    def goes_alone(self, card: Card) -> bool:
        return rank(card) + 1 == self.total

    def could_remove(self, cards: Iterable[Card]) -> bool:
        """Whether each of these cards has a partner among them, or needs none."""
        ranks = Counter(rank(card) for card in cards if not self.goes_alone(card))
        partners = {each: self.total - 2 - each if self.total else each for each in ranks}
        return all(
            ranks[each] % 2 == 0 if each == other else ranks[each] == ranks[other]
            for each, other in partners.items()
        )

    def _touch(self, one: str, other: str) -> bool:
        if not (self.columns and one[0] == other[0] == "t"):
            return True
        (row, column), (y, x) = (divmod(int(name[1:]) - 1, self.columns) for name in (one, other))
        return abs(row - y) <= 1 and abs(column - x) <= 1

    def proposals(self, position: Position) -> Iterator[Move]:
        rules = position.variant.rules
        free = [
            (name, card)
            for name, card in top_cards(position)
            if not any(map(position.__getitem__, rules[name].covered_by))
        ]
        yield from (Move(name, FOUNDATION) for name, card in free if self.goes_alone(card))
        for (one, first), (other, second) in combinations(free, 2):
            if self._match(first, second):
                yield pair_of(one, other)

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if move.cards > 1:
            return ONE_AT_A_TIME
        if self.goes_alone(card := position[move.source][-1]):
            return None
        return Reason("needs_a_pair", "{card} leaves only as one of a pair", card=card)

    def pair_refusal(self, position: Position, move: Move) -> Reason | None:
        for name in (move.source, move.target):
            gives = position.variant.rules[name].gives
            if reason := gives.refusal(position, Move(name, FOUNDATION)):
                return reason
        cards = {"card": position[move.source][-1], "other": position[move.target][-1]}
        if not self._match(*cards.values()):
            text = N_("{card} and {other} do not add up to {total}")
            if self.total is None:
                text = N_("{card} and {other} are not of the same rank")
            return Reason("not_a_pair", text, total=self.total, **cards)
        if not self._touch(move.source, move.target):
            return Reason("not_touching", "{card} and {other} do not touch", **cards)
        return None

    def aim(self) -> Sentence:
        return Sentence("The aim: remove every card, in pairs.")

    @property
    def trait(self) -> str:  # type: ignore[override]
        if self.total is None:
            return N_("pairs of one rank")
        return N_("pairs that make 13") if self.total == 13 else N_("pairs that make 14")

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        if self.total is None:
            yield Sentence("Remove two cards of the same rank together.")
        else:
            yield Sentence(
                "Remove two uncovered cards whose ranks add up to {total}. An Ace counts 1, a Jack "
                "11, a Queen 12 and a King 13.",
                total=self.total,
            )
        if self.total == 13:
            yield Sentence("So a King leaves alone.")
        if self.columns:
            yield Sentence("The two must touch, at a side or a corner.")
        if self.columns and any(name[0] != "t" for name, _, _ in variant.sources):
            yield Sentence("A card from outside the grid pairs with a card anywhere.")

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        left, right = two_piles(variant)
        one, other = "6C", RANKS[(self.total or 12) - 7] + "H"
        task = N_("Two cards that add up to {total} leave together. Tap {card} and then {other}.")
        moral = N_("An Ace counts 1, a Jack 11, a Queen 12 and a King 13.")
        if self.total is None:
            task = N_("Two cards of one rank leave together. Tap {card} and then {other}.")
            moral = N_("Suits do not matter.")
        if self.columns:
            moral = N_("The two must touch, at a side or a corner.")
        yield Scene(
            Sentence("Make a pair"),
            Sentence(task, total=self.total, card=one, other=other),
            Sentence(moral),
            pair_of(left, right),
            {left: [one], right: [other]},
        )
        if self.total == 13:
            task = N_("A King is 13 by itself. Tap {card}.")
            moral = N_("Kings never need a partner.")
            yield _sending(variant, Sentence("Remove a King"), task, Sentence(moral), "KS", {})
        elif self.total:
            yield Scene(
                Sentence("Pair a King"),
                Sentence(
                    "A King and an Ace make 14. Tap {card} and then {other}.", card="KS", other="AD"
                ),
                Sentence("When a card has two partners, take the one that frees more."),
                pair_of(left, right),
                {left: ["KS"], right: ["AD"]},
            )


class Outranked(Clearing):
    """A top card leaves while a higher one of its suit shows. Aces are high."""

    trait = N_("remove the lower card of a suit")

    def _is_outranked(self, position: Position, card: Card) -> bool:
        tops = (pile[-1] for pile in position.tableau if pile)
        height = (rank(card) - 1) % 13
        return any(suit(top) == suit(card) and (rank(top) - 1) % 13 > height for top in tops)

    def proposals(self, position: Position) -> Iterator[Move]:
        tops = top_cards(position)
        return (Move(name, FOUNDATION) for name, card in tops if self._is_outranked(position, card))

    def refusal(self, position: Position, move: Move) -> Reason | None:
        if move.cards > 1:
            return ONE_AT_A_TIME
        if self._is_outranked(position, card := position[move.source][-1]):
            return None
        text = N_("{card} can leave only while a higher card of its suit is on top of another pile")
        return Reason("not_outranked", text, card=card)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(
            "Remove a top card while a higher card of its suit is on top of another pile. Aces "
            "are high."
        )

    def scenes(self, variant: Variant) -> Iterator[Scene]:
        yield _sending(
            variant,
            Sentence("Remove the lower card"),
            N_("Two top cards share a suit, so the lower one can leave. Tap {card}."),
            Sentence("Aces are high, so they never leave."),
            "5H",
            {two_piles(variant)[1]: ["JH"]},
        )


class Rows(Clearing):
    """No card goes home. A card counts as cleared once its row runs to it in suit from a 2."""

    trait = N_("put four rows in order")

    def refusal(self, position: Position, move: Move) -> Reason:
        return Reason("rows_only", "Cards stay in the rows: put each row in order from 2 to King")

    def suit_of(self, foundation: str) -> str:
        return SUITS[int(foundation[1:]) - 1]

    def cleared(self, position: Position) -> int:
        count, tableau = super().cleared(position), position.tableau
        for start in range(0, len(tableau), 13):
            if first := tableau[start]:
                row = zip(tableau[start:], whole_suit(suit(first[0]))[1:], strict=False)
                count += next((n for n, (pile, card) in enumerate(row) if pile != (card,)), 12)
        return count

    def check_foundations(self, position: Position) -> None:
        for name in position.variant.foundation_piles:
            if position[name] != (ace := "A" + self.suit_of(name),):
                raise BadLayout.in_pile(name, "{pile} must hold {card} and nothing else", card=ace)

    def aim(self) -> Sentence:
        return Sentence("The aim: put each row in order, from 2 to King in one suit.")

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(
            "Put each row in order in one suit, from a 2 at the left end up to the King. A card "
            "counts as cleared once its row is in order as far as that card."
        )


def _sending(
    variant: Variant,
    title: Sentence,
    task: str,
    moral: Sentence,
    card: Card,
    others: dict[str, list[Card]],
) -> Scene:
    """A scene in which one card goes home."""
    left, _ = two_piles(variant)
    move = Move(left, FOUNDATION)
    return Scene(title, Sentence(task, card=card), moral, move, {left: [card], **others})
