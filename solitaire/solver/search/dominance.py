"""Dominance rules: which moves a search may leave out, and what it gives up by doing so."""

from enum import IntEnum, auto
from typing import NamedTuple

from solitaire.engine import Variant
from solitaire.engine.definition import UNLIMITED, Builds, Clears, Deals, Fills, Goal, Lifts, Stock
from solitaire.engine.rules.foundations import CardByCard

ROOMY = 4  # cells, with which most runs can move whole


class Pruning(IntEnum):
    """Each level leaves out more than the one before."""

    NONE = auto()
    KEEPS_SHORTEST = auto()  # at least one of the shortest wins can still be found
    KEEPS_A_WIN = auto()  # at least one win can still be found, so finding none proves a loss
    HASTY = auto()  # quickest, but may miss every win


class Dominances(NamedTuple):
    """The rules that depend on whether a deal is left that puts cards on the tableau."""

    safe_moves: bool  # a card that no other could need goes home before anything else moves
    spare_piles: bool  # one empty pile stands for all, and a whole pile does not move into it
    shuttles: bool  # a built card moves only for the card beneath it to go home at once
    splits: bool  # a run in one suit is split only to make a longer one
    any_order: bool  # positions are the same if they differ only in the order of their piles
    twin_parents: bool  # or only in which of two equal cards a run lies on


class Shortcuts(NamedTuple):
    """The rules that hold throughout a game."""

    takes_back: bool  # cards that may come back from a foundation are tried there
    turns_to_play: bool  # the stock is turned only as part of playing the card that it brings up
    any_turn: bool  # how far an endless stock is turned does not matter, if it can come back there
    fills_to_deal: bool  # filling the spaces for a deal is part of the deal
    relaxes: bool  # a position is dropped if it loses an easier game
    walks: bool  # or if its ranks cannot follow each other as neighbours
    runs_short: bool  # or if it has too few cards to fill the piles for a deal


def dominances(variant: Variant, pruning: Pruning, *, deal_left: bool) -> Dominances:
    game, hasty = variant.definition, pruning is Pruning.HASTY
    placed = bool(game.covers or game.columns)
    # The tableau decides when such a stock may be dealt, although its cards go elsewhere.
    deal_left |= (
        game.stock in (Stock.RESERVE, Stock.FOUNDATION) and game.deals is not Deals.ANY_TIME
    )
    # Where whole runs move, it does not matter which of two equal cards a run lies on.
    plain_runs = (
        _is_usual(variant)
        and variant.building.descends
        and variant.building.twins_take_alike
        and not (game.pile_limit or game.refills)
    )
    twins_are_equal = (
        plain_runs
        and game.lifts is Lifts.RUN
        and pruning >= Pruning.KEEPS_A_WIN
        and not (deal_left or game.cells)
    )
    runs_move = game.lifts is Lifts.RUN or (game.supermoves and game.cells >= ROOMY)
    return Dominances(
        safe_moves=pruning > Pruning.NONE and _has_safe_moves(variant, deal_left, hasty),
        spare_piles=pruning > Pruning.NONE and not placed and (hasty or not deal_left),
        shuttles=twins_are_equal or (hasty and plain_runs and runs_move),
        splits=hasty and game.lifts is Lifts.RUN_IN_SUIT and not _is_usual(variant),
        any_order=not (placed or deal_left),
        twin_parents=twins_are_equal,
    )


def shortcuts(variant: Variant, pruning: Pruning) -> Shortcuts:
    game, pruned = variant.definition, pruning > Pruning.NONE
    endless = game.passes == UNLIMITED
    quiet_waste = game.stock is Stock.WASTE and not (
        game.open_stock
        or game.turns_itself
        or {"s", "w"} & set(game.refills)
        or game.goal is Goal.ACES_LEFT  # which turning the last card can reach
    )
    # A beam must compare games that have used as much of a stock that runs out.
    turns_to_play = pruned and quiet_waste and (endless or pruning < Pruning.HASTY)
    needs_full_piles = game.stock is Stock.ROW and game.deals is Deals.WHEN_NO_PILE_IS_EMPTY
    frees_a_card = game.lifts is not Lifts.NOTHING and game.fills is Fills.ANYTHING
    all_in_tableau = not (game.reserve or game.cells or game.stock is Stock.WASTE)
    return Shortcuts(
        takes_back=game.takes_back
        and (pruning < Pruning.HASTY or game.deals is Deals.WHEN_NO_MOVE_IS_LEFT),
        turns_to_play=turns_to_play,
        any_turn=turns_to_play and endless and pruning >= Pruning.KEEPS_A_WIN,
        fills_to_deal=needs_full_piles and frees_a_card and pruning is Pruning.HASTY,
        relaxes=pruned and _can_relax(variant),
        walks=pruned
        and game.clears is Clears.NEIGHBOURS
        and (game.goal is Goal.ALL_HOME or all_in_tableau),
        runs_short=(
            pruned
            and needs_full_piles
            and game.goal is Goal.ALL_HOME
            and not (game.takes_back or game.refills)
        ),
    )


def _is_usual(variant: Variant) -> bool:
    return isinstance(variant.clearing, CardByCard) and variant.clearing.is_usual


def _has_safe_moves(variant: Variant, deal_left: bool, hasty: bool) -> bool:
    game = variant.definition
    if game.pairs == 13:  # a King, which nothing else can use
        return game.builds is Builds.NOTHING and not (game.refills or game.columns or deal_left)
    if not _is_usual(variant) or game.goal is not Goal.ALL_HOME:
        return False
    if (game.takes_back and not variant.building.descends and not hasty) or game.columns:
        return False
    if {"s", "w"} & set(game.refills):
        return hasty  # the card could keep a place until a better one comes up to fill it
    if game.refills and (game.stock is Stock.RESERVE or game.lifts is Lifts.NOTHING):
        return hasty  # or the reserve's next card could be better off where it is
    if not deal_left or game.deals is Deals.WHEN_NO_MOVE_IS_LEFT:
        return True
    # One card fewer changes a redeal, or empties a pile and forbids a deal, or could have carried
    # the cards that are dealt onto it.
    return not (
        game.redeals or game.deals is Deals.WHEN_NO_PILE_IS_EMPTY or game.lifts is Lifts.GROUP
    )


def _can_relax(variant: Variant) -> bool:
    """Whether the easier game is sound for these rules, and has a chance of being lost."""
    game = variant.definition
    by_suit = game.clears in (Clears.RUN_ANYWHERE, Clears.RUN_ON_TOP) and game.lifts is Lifts.GROUP
    return (
        len(set(variant.pack)) == len(variant.pack)
        and (_is_usual(variant) or by_suit)
        and game.goal is Goal.ALL_HOME
        and game.fills is not Fills.ANYTHING
        and not (game.cells or game.refills or game.covers or game.columns or game.supermoves)
        and not (game.takes_back and game.stock is Stock.WASTE)
    )
