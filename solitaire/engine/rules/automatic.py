"""What happens to a pile by itself: cards turn up, and spaces are filled."""

from collections.abc import Iterator
from dataclasses import dataclass

from solitaire.engine.cards import face_up
from solitaire.engine.position import Position
from solitaire.engine.sentences import N_, Sentence
from solitaire.engine.variant import Variant

from .base import Effect


@dataclass(frozen=True)
class TurnsUp(Effect):
    covered_by: tuple[str, ...] = ()

    @property
    def watches(self) -> bool:  # type: ignore[override]
        return bool(self.covered_by)

    def after(self, position: Position, name: str) -> Position | None:
        pile = position[name]
        if not pile or pile[-1][0] != "<" or any(map(position.__getitem__, self.covered_by)):
            return None
        return position.with_piles({name: (*pile[:-1], face_up(pile[-1]))})


class ShowsTop(TurnsUp):
    """A stock or a reserve, whose cards also leave to fill other piles."""

    watches = True


@dataclass(frozen=True)
class Refills(Effect):
    """An empty pile gets the top card of the first of these piles that has one."""

    sources: tuple[str, ...]
    watches = True

    def after(self, position: Position, name: str) -> Position | None:
        if position[name] or not (source := next(filter(position.__getitem__, self.sources), None)):
            return None
        *rest, card = position[source]
        return position.with_piles({source: tuple(rest), name: (face_up(card),)})

    def statements(self, variant: Variant) -> Iterator[Sentence]:
        yield from self.remarks()
        numbers = tuple(dict.fromkeys(name[1:] for name in self.sources if name[0] == "r"))
        if numbers and len(variant.reserve_piles) > 1:
            text = N_("Of the reserve's piles, only number {piles} does that.")
            if numbers[1:]:
                text = N_("Of the reserve's piles, numbers {piles} do that, in that order.")
            yield Sentence(text, piles=numbers)

    def remarks(self) -> Iterator[Sentence]:
        first, *later = dict.fromkeys(source[0] for source in self.sources)
        yield Sentence(_FIRST[first])
        yield from (Sentence(_LATER[kind]) for kind in later)


_FIRST = {
    "r": N_("While the reserve has cards, an empty pile is filled from it at once."),
    "s": N_("While the stock has cards, an empty pile is filled from it at once."),
    "w": N_("While the waste has cards, an empty pile is filled from it at once."),
}
_LATER = {
    "r": N_("Failing that, it is filled from the reserve."),
    "s": N_("Failing that, it is filled from the stock."),
    "w": N_("Failing that, it is filled from the waste."),
}


class TurnsItself(Refills):
    """An empty waste is filled from the stock."""

    def remarks(self) -> Iterator[Sentence]:
        yield Sentence("Whenever the waste is empty, the stock's next card turns up there.")
