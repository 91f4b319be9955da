"""The steps by which a shuffled pack becomes an opening position."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from solitaire.engine.cards import SUITS, Card, face_down, in_words
from solitaire.engine.deals import LAST_MICROSOFT_DEAL
from solitaire.engine.sentences import N_, Sentence
from solitaire.engine.variant import Variant

from .base import OpeningStep, Rule

Piles = dict[str, list[Card]]


class StartsHome(OpeningStep):
    def chosen(self, pack: list[Card]) -> list[Card]:
        raise NotImplementedError

    def deal(self, variant: Variant, pack: list[Card], piles: Piles) -> None:
        for card in self.chosen(pack):
            pack.remove(card)
            empty = (name for name in variant.foundation_piles if not piles[name])
            piles[next(name for name in empty if variant.clearing.starts(name, card))] = [card]


def starts_home(variant: Variant) -> bool:
    """Whether a card is on a foundation before the first move."""
    return any(isinstance(step, StartsHome) for step in variant.opening)


@dataclass(frozen=True)
class NamedCards(StartsHome):
    cards: tuple[Card, ...]

    def chosen(self, pack: list[Card]) -> list[Card]:
        return list(self.cards)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        ranks = {card[0] for card in self.cards}
        whole_rank = len(self.cards) == len(variant.pack) // 13
        if whole_rank and ranks == {"A"}:
            yield Sentence("The Aces start the foundations.")
        elif whole_rank and ranks == {"2"}:
            yield Sentence("The 2s start the foundations.")
        elif len(self.cards) == 1:
            yield Sentence("A foundation starts with {card}.", card=in_words(self.cards[0]))
        else:
            cards = tuple(map(in_words, self.cards))
            yield Sentence("The foundations start with {cards}.", cards=cards)


class FirstCard(StartsHome):
    def chosen(self, pack: list[Card]) -> list[Card]:
        return pack[:1]

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("The first card of the pack starts on a foundation.")


class FirstRank(StartsHome):
    def deal(self, variant: Variant, pack: list[Card], piles: Piles) -> None:
        first = pack.pop(0)  # set aside, so that it is not taken for its twin
        NamedCards(tuple(card for card in pack if card[0] == first[0])).deal(variant, pack, piles)
        pack.insert(0, first)

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence(
            "The first card dealt lies at the bottom of the first pile, and the others of its "
            "rank start on the foundations."
        )


@lru_cache(maxsize=256)
def dealing_order(sizes: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    """The row and the pile of each card of a tableau, row by row."""
    rows = range(max(sizes))
    return tuple((row, pile) for row in rows for pile, size in enumerate(sizes) if row < size)


@dataclass(frozen=True)
class DealsTableau(OpeningStep):
    sizes: tuple[int, ...]
    hidden: tuple[int, ...]
    layers: tuple[int, ...] = ()  # of overlapping cards, how many are in each row
    columns: int | None = None

    def rows(self, cards: list[Card]) -> list[list[Card]]:
        """Deal row by row, until the piles are full or the cards run out."""
        piles: list[list[Card]] = [[] for _ in self.sizes]
        for (row, pile), card in zip(dealing_order(self.sizes), cards, strict=False):
            piles[pile].append(face_down(card) if row < self.hidden[pile] else card)
        return piles

    def deal(self, variant: Variant, pack: list[Card], piles: Piles) -> None:
        piles.update(zip(variant.tableau_piles, self.rows(pack), strict=True))
        del pack[: sum(self.sizes)]

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        count, sizes, hidden = len(self.sizes), self.sizes, self.hidden
        if self.layers:
            # Translators: {sizes} and {hidden} are lists of numbers, such as “1, 2 and 3”. Where a
            # sentence has several numbers, its plural form follows {count}.
            text = N_(
                "The tableau is {count} cards, in rows of {sizes} that each overlap the last."
            )
            yield Sentence(text, count=count, sizes=self.layers)
        elif self.columns:
            text = N_("The tableau is a grid of {count} cards, {columns} across.")
            yield Sentence(text, count=count, columns=self.columns)
        elif count == 1:
            yield Sentence(
                _ONE_PILE.get(sizes[0], N_("The tableau is one pile of {count} cards.")),
                count=sizes[0],
            )
        elif len(set(sizes)) > 1:
            yield _unequal_piles(sizes)
        else:
            text = _EQUAL_PILES.get(
                sizes[0], N_("The {count} tableau piles start with {size} cards each.")
            )
            yield Sentence(text, count=count, size=sizes[0])

        if not any(hidden):
            yield from [Sentence("All are face up.")] * any(sizes)
        elif self.layers:
            text = N_("{count} of them lie face down until they are uncovered.")
            yield Sentence(text, count=sum(hidden))
        elif all(down == size - 1 for down, size in zip(hidden, sizes, strict=True)):
            yield Sentence("Only the top cards are face up, and the others turn up when uncovered.")
        elif len(set(hidden)) == 1:
            text = N_("In each, the bottom {count} lie face down until they are uncovered.")
            if hidden[0] == 1:
                text = N_("In each, the bottom card lies face down until it is uncovered.")
            yield Sentence(text, count=hidden[0])
        else:
            yield _unequally_hidden(hidden)

    def remarks(self) -> Iterator[Sentence]:
        if any(self.hidden):
            yield Sentence("A face-down card turns up once it is uncovered.")


_ONE_PILE = {
    0: N_("The tableau is one pile, which starts empty."),
    1: N_("The tableau is one pile, which starts with one card."),
}
_EQUAL_PILES = {
    0: N_("The {count} tableau piles start empty."),
    1: N_("The {count} tableau piles start with one card each."),
}


def _unequal_piles(sizes: tuple[int, ...]) -> Sentence:
    match _stretches(sizes):
        case [(size, first), (last, 1)] if first > 1 and size != 1:
            text = N_(
                "The {count} tableau piles start with {size} cards each, but the last has {last}."
            )
            return Sentence(text, count=len(sizes), size=size, last=last)
        case [(size, first), (rest, _)] if first > 1 and size != 1:
            text = N_(
                "Of the {count} tableau piles, the first {first} start with {size} cards each, and "
                "the others with {rest}."
            )
            return Sentence(text, count=len(sizes), first=first, size=size, rest=rest)
    text = N_("The {count} tableau piles start with {sizes} cards.")
    return Sentence(text, count=len(sizes), sizes=sizes)


def _unequally_hidden(hidden: tuple[int, ...]) -> Sentence:
    match _stretches(hidden):
        case [(count, piles), (0, _)] if count > 1 and piles > 1:
            text = N_(
                "In the first {piles}, the bottom {count} cards lie face down until uncovered."
            )
        case [(0, _), (count, piles)] if count > 1 and piles > 1:
            text = N_(
                "In the last {piles}, the bottom {count} cards lie face down until uncovered."
            )
        case _:
            text = N_(
                "From the left, they have {hidden} face-down cards, which turn up when uncovered."
            )
            return Sentence(text, hidden=hidden)
    return Sentence(text, piles=piles, count=count)


def _stretches(numbers: tuple[int, ...]) -> list[tuple[int, int]]:
    """Each number, and how many times in a row it comes."""
    return [(number, len(list(same))) for number, same in groupby(numbers)]


class SinksKings(OpeningStep):
    def deal(self, variant: Variant, pack: list[Card], piles: Piles) -> None:
        for name in variant.tableau_piles:
            piles[name].sort(key=lambda card: card[0] != "K")

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("Each King is moved to the bottom of its pile.")


class LiftsAces(OpeningStep):
    def deal(self, variant: Variant, pack: list[Card], piles: Piles) -> None:
        for name in variant.tableau_piles:
            if (card := piles[name][0])[0] == "A":
                piles[f"f{SUITS.index(card[1]) + 1}"] = [piles[name].pop()]

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield Sentence("The Aces are lifted out, which leaves four gaps.")


class DealsReserve(OpeningStep):
    def deal(self, variant: Variant, pack: list[Card], piles: Piles) -> None:
        for name in variant.reserve_piles:
            rules = variant.rules[name]
            cards, pack[: rules.dealt] = pack[: rules.dealt], []
            piles[name] = [
                *map(face_down, cards[: rules.dealt_face_down]),
                *cards[rules.dealt_face_down :],
            ]

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        piles = [variant.rules[name] for name in variant.reserve_piles]
        count = sum(pile.dealt for pile in piles)
        sizes, hides = tuple(pile.dealt for pile in piles), any(p.dealt_face_down for p in piles)
        if count == 1:
            text = N_("The reserve starts with one face-up card.")
        elif hides and len(piles) > 1:
            text = N_("The reserve's piles start with {sizes} cards, face down but for their tops.")
        elif hides:
            text = N_("The reserve starts with {count} cards, face down but for the top.")
        elif len(piles) == 1:
            text = N_("The reserve is a pile of {count} face-up cards.")
        elif all(pile.holds == 1 for pile in piles):
            text = N_("The reserve is {count} face-up cards, side by side.")
        elif len(set(sizes)) > 1:
            text = N_("The reserve's piles start with {sizes} face-up cards.")
        else:
            text = N_("The reserve starts with {count} face-up cards in {piles} piles.")
        yield Sentence(text, count=count, piles=len(piles), sizes=sizes)


@dataclass(frozen=True)
class DealsCells(OpeningStep):
    count: int

    def deal(self, variant: Variant, pack: list[Card], piles: Piles) -> None:
        for name in variant.cell_piles[: self.count]:
            piles[name] = [pack.pop(0)]

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        if self.count == 1:
            yield Sentence("One starts with a card.")
        elif self.count == len(variant.cell_piles):
            yield Sentence("They all start full.")
        else:
            yield Sentence("At the start, {count} of them are full.", count=self.count)


class MicrosoftDeals(Rule):
    def statements(self, variant: Variant) -> Iterator[Sentence]:
        text = N_("The seeds ms1 to ms{last} are Microsoft's numbered deals.")
        yield Sentence(text, last=LAST_MICROSOFT_DEAL)
