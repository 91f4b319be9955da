"""Fields that are each well formed, but cannot hold together."""

from collections import Counter
from collections.abc import Iterator

from .cards import SUITS
from .definition import Builds, Clears, Deals, Definition, Fills, Gathers, Goal, Lifts, Stock

MOST_IN_ALL = 60  # piles, beside the stock and the waste

Rule = tuple[bool, str, str]  # whether it is broken, the field to change, and the cause


def contradictions(game: Definition) -> Iterator[tuple[str, str]]:
    """Each field at fault with its cause, the most basic first."""
    for topic in (_table, _places, _tableau, _clearing, _first_cards, _stock, _redeals):
        yield from ((field, cause) for broken, field, cause in topic(game) if broken)


def _table(game: Definition) -> Iterator[Rule]:
    at_home = {"first_card": 1, "first_rank": 4 * game.decks - 1}.get(
        str(game.starts_home), len(game.starts_home)
    )
    left = 52 * game.decks - sum(game.tableau) - sum(game.reserve) - game.cells_dealt - at_home
    has_stock = game.stock is not Stock.NONE
    most_hidden = [size - (not game.covers) for size in game.tableau]
    yield not game.tableau, "tableau", "a game needs a tableau pile"
    beside = len(game.reserve) + game.cells + (len(game.foundations) or 4 * game.decks)
    yield (
        len(game.tableau) + beside > MOST_IN_ALL,
        "tableau",
        f"a game has at most {MOST_IN_ALL} piles",
    )
    yield left < 0, "tableau", "the piles hold more cards than the pack"
    yield left > 0 and not has_stock, "stock", f"{left} cards are left over, with no stock"
    yield left == 0 and has_stock, "stock", "no card is left for the stock"
    yield (
        len(game.face_down) not in (0, len(game.tableau))
        or any(
            down > max(most, 0) for down, most in zip(game.face_down, most_hidden, strict=False)
        ),
        "face_down",
        "it needs one number for each pile, smaller than the pile",
    )
    yield game.reserve_face_down and not game.reserve, "reserve_face_down", "there is no reserve"
    yield game.cells_dealt > game.cells, "cells_dealt", "there are not so many cells"
    yield (
        game.sinks_kings and any(game.face_down),
        "sinks_kings",
        "sinking the Kings would show where face-down cards lie",
    )
    yield (
        game.microsoft_deals and (game.decks, game.suits) != (1, SUITS),
        "microsoft_deals",
        "Microsoft's deals use one deck of four suits",
    )


def _places(game: Definition) -> Iterator[Rule]:
    """Overlapping layouts and grids, where each pile is a place for one card."""
    if not (game.covers or game.columns):
        return
    field, count = "covers" if game.covers else "columns", len(game.tableau)
    yield bool(game.covers and game.columns), "columns", "cards overlap or form a grid, not both"
    yield set(game.tableau) != {1}, field, "every tableau pile must be dealt one card"
    yield game.builds is not Builds.NOTHING, "builds", "a place holds one card, so nothing is built"
    yield count % (game.columns or 1) > 0, "columns", "the piles do not fill whole rows"
    yield (
        any(
            not int(low[1:]) < int(top[1:]) <= count
            for top, on in game.covers.items()
            for low in on
        ),
        "covers",
        "a pile of the tableau can lie only on piles with lower numbers",
    )
    yield (
        bool(game.covers and (game.fills is not Fills.NOTHING or game.refills)),
        "covers",
        "a place that has been cleared cannot be filled again",
    )
    yield (
        (game.stock is Stock.ROW and game.deals is not Deals.NEVER) or bool(game.redeals),
        field,
        "a place holds one card, so nothing can be dealt onto it",
    )


def _tableau(game: Definition) -> Iterator[Rule]:
    by_rank = game.builds not in (Builds.NOTHING, Builds.ANY_CARD)
    never_in_suit = game.builds in (Builds.ALTERNATE_COLOURS, Builds.OTHER_SUIT, Builds.NOTHING)
    piles = {f"r{number + 1}" for number in range(len(game.reserve))}
    piles |= {Stock.NONE: set(), Stock.WASTE: {"s", "w"}}.get(game.stock, {"s"})
    yield game.builds_up_too and not by_rank, "builds_up_too", "piles are not built by rank"
    yield (
        game.wraps and not by_rank and game.clears is not Clears.NEIGHBOURS,
        "wraps",
        "no rule asks for neighbouring ranks",
    )
    yield (
        never_in_suit
        and (
            game.lifts is Lifts.RUN_IN_SUIT
            or game.clears in (Clears.RUN_ANYWHERE, Clears.RUN_ON_TOP)
        ),
        "builds",
        "a run in one suit could never be built",
    )
    yield (
        game.builds is Builds.NOTHING and game.lifts in (Lifts.RUN, Lifts.CARD_OR_PILE),
        "lifts",
        "there are no runs where nothing is built",
    )
    yield (
        game.supermoves and not (by_rank and game.lifts in (Lifts.ONE_CARD, Lifts.RUN_IN_SUIT)),
        "supermoves",
        "they are for runs that are built by rank and move one card or one suit at a time",
    )
    yield (
        game.fills is Fills.LAST_RANK and game.clears is not Clears.CARD_BY_CARD,
        "fills",
        "there is no last rank unless cards go home one by one",
    )
    yield not set(game.refills) <= piles, "refills", "the game has no such pile"
    yield (
        game.pile_limit is not None
        and (game.pile_limit < max(game.tableau) or game.stock is Stock.ROW),
        "pile_limit",
        "dealing would put more cards than that on a pile",
    )


def _clearing(game: Definition) -> Iterator[Rule]:
    by_card = game.clears is Clears.CARD_BY_CARD
    by_suit = game.clears in (Clears.RUN_ANYWHERE, Clears.RUN_ON_TOP)
    for field in ("foundations", "chosen_base", "takes_back"):
        yield (
            bool(getattr(game, field)) and not by_card,
            field,
            "it needs cards that go home one by one",
        )
    yield game.any_foundation and not by_suit, "any_foundation", "it is for removing whole runs"
    yield (
        game.suits != SUITS and not game.any_foundation,
        "suits",
        "fewer than four suits need any_foundation",
    )
    yield game.chosen_base and game.takes_back, "takes_back", "a chosen base cannot be taken back"
    yield (
        game.chosen_base and bool(game.foundations),
        "chosen_base",
        "the foundations already say where they start",
    )
    yield (
        any(each.get("step") == 0 for each in game.foundations),
        "foundations",
        "a step cannot be 0",
    )
    yield (
        0 < sum(each.get("cards", 13) for each in game.foundations) < 52 * game.decks,
        "foundations",
        "they cannot hold the whole pack",
    )
    yield (
        (game.clears is Clears.PAIRS) != (game.pairs is not None),
        "pairs",
        "it says what makes a pair, in exactly the games that clear pairs",
    )
    yield (
        (game.clears is Clears.OUTRANKED) != (game.goal is Goal.ACES_LEFT),
        "goal",
        "the Aces are left in exactly the games that clear outranked cards",
    )
    yield (
        game.goal is Goal.ACES_LEFT and (len(game.tableau) != 4 * game.decks or bool(game.covers)),
        "tableau",
        "it needs one pile for each Ace, and none may cover another",
    )
    yield (
        game.goal is Goal.TABLEAU_EMPTY and not any(game.tableau),
        "goal",
        "the tableau starts empty, so the game would be won at once",
    )
    yield (
        game.clears is Clears.ROWS
        and (game.decks, len(game.tableau), game.columns, game.lifts, game.fills, game.goal)
        != (1, 52, 13, Lifts.ONE_CARD, Fills.NOTHING, Goal.ALL_HOME),
        "clears",
        "rows need one deck in 13 columns, one_card, and no fills or goal of their own",
    )


def _first_cards(game: Definition) -> Iterator[Rule]:
    if not (cards := game.starts_home):
        return
    one_pile = game.clears is Clears.NEIGHBOURS
    yield (
        not one_pile and game.clears is not Clears.CARD_BY_CARD,
        "starts_home",
        "no card starts at home in a game that is cleared in this way",
    )
    if one_pile:
        yield cards != "first_card" and len(cards) > 1, "starts_home", "there is one foundation"
    elif isinstance(cards, str):
        yield not game.chosen_base, "starts_home", "a card that is not named needs chosen_base"
    else:
        yield max(Counter(cards).values()) > game.decks, "starts_home", "the pack lacks a card"
        yield not _each_has_a_foundation(game, cards), "starts_home", "no foundation takes a card"


def _each_has_a_foundation(game: Definition, cards: tuple[str, ...]) -> bool:
    base = cards[0][0] if game.chosen_base else "A"
    empty = [(each.get("from", base), each.get("suit")) for each in game.foundations]
    empty = empty or [(base, suit) for suit in SUITS * game.decks]
    for rank, suit in map(tuple, cards):
        if not (fits := [each for each in empty if each in ((rank, suit), (rank, None))]):
            return False
        empty.remove(fits[0])
    return True


def _stock(game: Definition) -> Iterator[Rule]:
    has_waste = game.stock is Stock.WASTE
    for field, usual in {
        "draw": 1,
        "passes": 1,
        "open_stock": False,
        "turns_itself": False,
    }.items():
        yield getattr(game, field) != usual and not has_waste, field, "it needs a waste"
    yield (
        game.stock is Stock.RESERVE and not game.reserve,
        "stock",
        "there is no reserve to deal to",
    )
    yield (
        game.stock is Stock.FOUNDATION and game.clears is not Clears.NEIGHBOURS,
        "stock",
        "only a foundation of neighbours can be dealt to",
    )
    yield game.stock is Stock.CLOSES_UP and not game.columns, "stock", "only a grid closes up"
    yield (
        game.deals is not Deals.ANY_TIME and game.stock is Stock.NONE and not game.redeals,
        "deals",
        "it needs a stock or a redeal",
    )
    yield (
        has_waste and game.deals not in (Deals.ANY_TIME, Deals.NEVER),
        "deals",
        "a waste is turned at any time",
    )
    yield (
        game.deals is Deals.NEVER and not (game.turns_itself or "s" in game.refills),
        "deals",
        "no card could ever leave the stock",
    )
    yield (
        game.deals is Deals.NEVER and (game.passes, game.draw) != (1, 1),
        "deals",
        "a stock that is never dealt gives its cards once, one at a time",
    )
    yield game.turns_itself and game.draw > 1, "turns_itself", "it turns one card at a time"


def _redeals(game: Definition) -> Iterator[Rule]:
    by_rows = game.gathers is Gathers.ROW_BY_ROW
    if not game.redeals:
        yield by_rows, "gathers", "there is no redeal"
        return
    yield (
        game.stock is not Stock.NONE
        or bool(game.reserve or game.cells or (game.takes_back and game.starts_home)),
        "redeals",
        "a redeal gathers the tableau, so every card in play must start there",
    )
    yield any(game.face_down) and not by_rows, "gathers", "gathered piles are laid face up"
