"""A quick proof that the abstraction is lost, which also says what is to blame.

It plays a relaxation, in which the cards that move take up no room and so every move is worth
making. Whatever cannot get home then cannot get home at all.
"""

from typing import NamedTuple, TypeAlias

from solitaire.solver.search.card_sets import KINGS, PACK

from .abstraction import ORDER, Abstraction, Layout
from .free_parents import above, below, both, either, homeward, rivals, room

# The cards that are loose, covered, at home, built, and not yet in the tableau; then those that
# are held back from being built, and from going home.
_Progress: TypeAlias = tuple[int, int, int, int, int, int, int]


class Deadlock(NamedTuple):
    blame: int
    unbuilt: int  # the held moves that it depends on
    unsent: int


def deadlock(
    abstraction: Abstraction, layout: Layout, unbuilt: int, unsent: int
) -> Deadlock | None:
    """Given that building one of `unbuilt` now loses, as does sending one of `unsent` home.

    Such a move can do better later only if other cards have first used up the parent that it takes.
    """
    game = _Relaxation(abstraction, layout)
    if game.loans:  # a move that needs a loan competes with too many others to follow
        unbuilt, unsent = unbuilt & (game.one_parent | KINGS), unsent & above(game.one_parent)
    end = game.play((*layout[:3], game.built, game.away, unbuilt, unsent), forgiven=0)
    if end is None:
        return None
    # The less is blamed, the more of the search is saved. So each suspect in turn is given all the
    # parents it wants, and is blamed only if that breaks the deadlock.
    blamed = forgiven = 0
    while suspects := end[1] & ~blamed:
        suspect = suspects & ORDER or rivals(suspects & -suspects)
        if further := game.play(end[0], forgiven | suspect):
            end, forgiven = further, forgiven | suspect
        else:
            blamed |= suspect
    progress, blame = end
    return Deadlock(blame, *progress[-2:])


class _Relaxation:
    def __init__(self, abstraction: Abstraction, layout: Layout) -> None:
        self._abstraction = abstraction
        self._loose, covered, self._home, self._offered = layout
        loose, home = self._loose, self._home
        self.loans = abstraction.loans(home)
        self.built, self.away = PACK & ~loose & ~home, abstraction.outside & loose | home
        self.one_parent, self._two_parents = room(below(~(covered | self.away)), self.built)
        self._kings_compete = (
            abstraction.empty_piles(covered, self.built) < (loose & KINGS).bit_count()
        )

    def play(self, progress: _Progress, forgiven: int) -> tuple[_Progress, int] | None:
        """How far it gets and what stops it there, or None if it wins."""
        abstraction, loans = self._abstraction, self.loans
        pinned, leaving = abstraction.pinned, abstraction.leaving
        talon = 0 if forgiven & ORDER else abstraction.ordered & self._loose
        welcome = loans | abstraction.outside & self._loose
        loose, covered, home, built, away, unbuilt, unsent = progress
        while True:
            hidden = talon and abstraction.out_of_reach(talon, talon & ~loose) & ~self._offered
            free = ~(pinned & covered | hidden)
            if unbuilt or unsent:
                used = self._used_up(free & ~unbuilt, home)
                unbuilt, unsent = unbuilt & ~used, unsent & ~above(used)
            before, home = home, homeward(PACK & ~(covered | hidden | unbuilt | unsent))
            if home == PACK:
                return None
            waiting = built & ~home
            fits = room(below(~(covered | away)), waiting)[0] | loans & KINGS
            if abstraction.empty_piles(covered, waiting) > 0:
                fits |= KINGS
            if forgiven:
                fits |= forgiven & abstraction.ever_placeable(loose, covered)
            movable = (loose | away & welcome) & free & ~unbuilt
            cards, entering = loose & (home | movable & fits), away & movable & fits
            if not (cards or entering) and home == before:
                blame = rivals(movable & abstraction.ever_placeable(loose, covered))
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
        """The cards whose spare parents could all have been taken, or gone home, by now."""
        taken = (self._loose & self._abstraction.builders | self.loans) & free
        gone = below(home & ~self._home)
        twice = both(taken) | both(gone) | either(taken) & either(gone)
        used = either(taken | gone) & ~self._two_parents | twice
        return used | KINGS if self._kings_compete and taken & KINGS else used & ~KINGS
