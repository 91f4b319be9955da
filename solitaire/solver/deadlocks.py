"""A quick proof that a sketch is lost, which also says what is to blame.

It plays an easier game still, in which the cards that move take up no room and so every move is
worth making. Whatever cannot get home then cannot get home at all.
"""

from typing import NamedTuple, TypeAlias

from .seats import KINGS, PACK, above, below, both, either, homeward, rivals, room
from .sketch import ORDER, Layout, Sketch

# The cards that are loose, covered, at home, built, and not yet in the tableau; then those that
# are held back from being built, and from going home.
_Progress: TypeAlias = tuple[int, int, int, int, int, int, int]


class Deadlock(NamedTuple):
    blame: int
    unbuilt: int  # the held moves that it depends on
    unsent: int


def deadlock(sketch: Sketch, layout: Layout, unbuilt: int, unsent: int) -> Deadlock | None:
    """Given that building one of `unbuilt` now loses, as does sending one of `unsent` home.

    Such a move can do better later only if other cards have first used up the seat that it takes.
    """
    game = _EasierGame(sketch, layout)
    if game.loans:  # a move that needs a loan competes with too many others to follow
        unbuilt, unsent = unbuilt & (game.one_seat | KINGS), unsent & above(game.one_seat)
    end = game.play((*layout[:3], game.built, game.away, unbuilt, unsent), forgiven=0)
    if end is None:
        return None
    # The less is blamed, the more of the search is saved. So each suspect in turn is given all the
    # seats it wants, and is blamed only if that breaks the deadlock.
    blamed = forgiven = 0
    while suspects := end[1] & ~blamed:
        suspect = suspects & ORDER or rivals(suspects & -suspects)
        if further := game.play(end[0], forgiven | suspect):
            end, forgiven = further, forgiven | suspect
        else:
            blamed |= suspect
    progress, blame = end
    return Deadlock(blame, *progress[-2:])


class _EasierGame:
    def __init__(self, sketch: Sketch, layout: Layout) -> None:
        self._sketch = sketch
        self._loose, covered, self._home, self._offered = layout
        loose, home = self._loose, self._home
        self.loans = sketch.loans(home)
        self.built, self.away = PACK & ~loose & ~home, sketch.outside & loose | home
        self.one_seat, self._two_seats = room(below(~(covered | self.away)), self.built)
        self._kings_compete = sketch.empty_piles(covered, self.built) < (loose & KINGS).bit_count()

    def play(self, progress: _Progress, forgiven: int) -> tuple[_Progress, int] | None:
        """How far it gets and what stops it there, or None if it wins."""
        sketch, loans = self._sketch, self.loans
        pinned, leaving = sketch.pinned, sketch.leaving
        talon = 0 if forgiven & ORDER else sketch.ordered & self._loose
        welcome = loans | sketch.outside & self._loose
        loose, covered, home, built, away, unbuilt, unsent = progress
        while True:
            hidden = talon and sketch.out_of_reach[talon, talon & ~loose] & ~self._offered
            free = ~(pinned & covered | hidden)
            if unbuilt or unsent:
                used = self._used_up(free & ~unbuilt, home)
                unbuilt, unsent = unbuilt & ~used, unsent & ~above(used)
            before, home = home, homeward(PACK & ~(covered | hidden | unbuilt | unsent))
            if home == PACK:
                return None
            waiting = built & ~home
            fits = room(below(~(covered | away)), waiting)[0] | loans & KINGS
            if sketch.empty_piles(covered, waiting) > 0:
                fits |= KINGS
            if forgiven:
                fits |= forgiven & sketch.ever_seated(loose, covered)
            movable = (loose | away & welcome) & free & ~unbuilt
            cards, entering = loose & (home | movable & fits), away & movable & fits
            if not (cards or entering) and home == before:
                blame = rivals(movable & sketch.ever_seated(loose, covered))
                progress = loose, covered, home, built, away, unbuilt, unsent
                return progress, blame | ORDER if hidden else blame
            away ^= entering
            while cards:
                card = cards & -cards
                cards ^= card
                settled, uncovered = leaving[card]
                loose ^= settled
                covered ^= uncovered
                built |= settled ^ card

    def _used_up(self, free: int, home: int) -> int:
        """The cards whose spare seats could all have been taken, or gone home, by now."""
        taken = (self._loose & self._sketch.builders | self.loans) & free
        gone = below(home & ~self._home)
        twice = both(taken) | both(gone) | either(taken) & either(gone)
        used = either(taken | gone) & ~self._two_seats | twice
        return used | KINGS if self._kings_compete and taken & KINGS else used & ~KINGS
