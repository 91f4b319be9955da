"""Fields that are each well formed, but cannot hold together.

A page shows a cause beside its field's control, so each is a sentence in a player's words.
"""

from collections import Counter
from collections.abc import Iterator

from .cards import RANKS, SUITS
from .definition import Builds, Clears, Deals, Definition, Fills, Gathers, Goal, Lifts, Stock
from .places.overlapping import can_be_drawn
from .sentences import Sentence

MOST_IN_ALL = 60  # piles, beside the stock and the waste

GATHERED_FACE_UP = Sentence("A game with a redeal cannot have face-down cards.")

Rule = tuple[bool, str, Sentence]  # whether it is broken, the field to change, and the cause

_BY_SUIT = (Clears.RUN_ANYWHERE, Clears.RUN_ON_TOP)


def contradictions(game: Definition) -> Iterator[tuple[str, Sentence]]:
    """Each field at fault with its cause, the most basic first."""
    topics = (_table, _places, _tableau, _clearing, _foundations, _first_cards, _stock, _redeals)
    for topic in topics:
        yield from ((field, cause) for broken, field, cause in topic(game) if broken)


def _table(game: Definition) -> Iterator[Rule]:
    at_home = {"first_card": 1, "first_rank": 4 * game.decks - 1}.get(
        str(game.starts_home), len(game.starts_home)
    )
    pack = 52 * game.decks
    dealt = sum(game.tableau) + sum(game.reserve) + game.cells_dealt + at_home
    has_stock = game.stock is not Stock.NONE
    most_hidden = [size - (not game.covers) for size in game.tableau]
    yield not game.tableau, "tableau", Sentence("A game needs at least one tableau pile.")
    beside = len(game.reserve) + game.cells + (len(game.foundations) or 4 * game.decks)
    yield (
        len(game.tableau) + beside > MOST_IN_ALL,
        "tableau",
        Sentence(
            "A game has at most {count} piles, counting its reserve, cells and foundations.",
            count=MOST_IN_ALL,
        ),
    )
    yield (
        dealt > pack,
        "tableau",
        Sentence(
            "The deal needs {count} cards, but the pack has only {pack}.", count=dealt, pack=pack
        ),
    )
    yield (
        dealt < pack and not has_stock,
        "stock",
        Sentence(
            "The deal uses only {dealt} of the {count} cards, so the rest need a stock.",
            dealt=dealt,
            count=pack,
        ),
    )
    yield (
        dealt == pack and has_stock,
        "stock",
        Sentence("The deal uses every card, so none is left for a stock."),
    )
    yield (
        len(game.face_down) not in (0, len(game.tableau)),
        "face_down",
        Sentence(
            "Give one number for each pile, which is {piles} in all.", piles=len(game.tableau)
        ),
    )
    yield (
        any(down > max(most, 0) for down, most in zip(game.face_down, most_hidden, strict=False)),
        "face_down",
        Sentence("A pile must have more cards than lie face down in it."),
    )
    yield (
        game.reserve_face_down and not game.reserve,
        "reserve_face_down",
        Sentence("This game has no reserve."),
    )
    yield (
        game.cells_dealt > game.cells,
        "cells_dealt",
        Sentence("This game does not have so many cells."),
    )
    yield (
        game.sinks_kings and any(game.face_down),
        "sinks_kings",
        Sentence("Sinking the Kings would show where face-down cards lie."),
    )
    yield (
        game.microsoft_deals and (game.decks, game.suits) != (1, SUITS),
        "microsoft_deals",
        Sentence("Microsoft's deals use one deck of four suits."),
    )


def _places(game: Definition) -> Iterator[Rule]:
    """Overlapping layouts and grids, where each pile is a place for one card."""
    if not (game.covers or game.columns):
        return
    field, count = "covers" if game.covers else "columns", len(game.tableau)
    yield (
        bool(game.covers and game.columns),
        "columns",
        Sentence("Cards overlap or form a grid, not both."),
    )
    yield (
        set(game.tableau) != {1},
        field,
        Sentence("Where cards overlap or form a grid, every pile must be dealt one card."),
    )
    yield (
        game.builds is not Builds.NOTHING,
        "builds",
        Sentence("Where cards overlap or form a grid, nothing can be built on them."),
    )
    yield count % (game.columns or 1) > 0, "columns", Sentence("The piles do not fill whole rows.")
    yield (
        bool(game.columns) and game.fills is not Fills.NOTHING,
        "fills",
        Sentence("A card cannot be moved to any space that you choose in a grid."),
    )
    yield (
        (game.stock is Stock.ROW and game.deals is not Deals.NEVER) or bool(game.redeals),
        "redeals" if game.redeals else "stock",
        Sentence("Where cards overlap or form a grid, no more can be dealt onto them."),
    )
    if game.covers:
        yield from _overlaps(game)


def _overlaps(game: Definition) -> Iterator[Rule]:
    names = [f"t{number + 1}" for number in range(len(game.tableau))]
    covered_by = {low: [top for top, on in game.covers.items() if low in on] for low in names}
    is_in_order = all(
        int(low[1:]) < int(top[1:]) <= len(names) for top, on in game.covers.items() for low in on
    )
    yield (
        not is_in_order,
        "covers",
        Sentence("A card can lie only on earlier cards of the tableau."),
    )
    yield (
        is_in_order and not can_be_drawn(covered_by),
        "covers",
        Sentence(
            "Each card must lie on one card of the row before it, or on two that are side by side."
        ),
    )
    yield (
        any(
            down and not covered_by[name] for name, down in zip(names, game.face_down, strict=False)
        ),
        "face_down",
        Sentence("A card cannot lie face down unless another lies on it."),
    )
    yield (
        game.fills is not Fills.NOTHING or bool(game.refills),
        "refills" if game.refills else "fills",
        Sentence("Where cards overlap, a place that has been cleared cannot be filled again."),
    )


def _tableau(game: Definition) -> Iterator[Rule]:
    by_rank = game.builds not in (Builds.NOTHING, Builds.ANY_CARD)
    never_in_suit = game.builds in (Builds.ALTERNATE_COLOURS, Builds.OTHER_SUIT, Builds.NOTHING)
    piles = {f"r{number + 1}" for number in range(len(game.reserve))}
    piles |= {Stock.NONE: set(), Stock.WASTE: {"s", "w"}}.get(game.stock, {"s"})
    yield (
        game.builds_up_too and not by_rank,
        "builds_up_too",
        Sentence("Piles can build up only if they are built by rank."),
    )
    yield (
        game.wraps and not by_rank and game.clears is not Clears.NEIGHBOURS,
        "wraps",
        Sentence("No rule of this game asks for neighbouring ranks."),
    )
    yield (
        never_in_suit and (game.lifts is Lifts.RUN_IN_SUIT or game.clears in _BY_SUIT),
        "builds",
        Sentence("This game needs runs in one suit, and they could never be built."),
    )
    yield (
        game.builds is Builds.NOTHING and game.lifts in (Lifts.RUN, Lifts.CARD_OR_PILE),
        "lifts",
        Sentence("There are no runs to move where nothing is built."),
    )
    yield (
        game.supermoves and not (by_rank and game.lifts in (Lifts.ONE_CARD, Lifts.RUN_IN_SUIT)),
        "supermoves",
        Sentence(
            "This is for runs that are built by rank, and that move one card or one suit at a time."
        ),
    )
    yield (
        game.fills is Fills.LAST_RANK and game.clears is not Clears.CARD_BY_CARD,
        "fills",
        Sentence("There is no last rank unless cards go home one by one."),
    )
    yield (
        game.fills is Fills.LAST_RANK
        and len({each.get("from", "A") for each in game.foundations}) > 1,
        "fills",
        Sentence("There is no last rank unless all foundations start from the same one."),
    )
    yield (
        not set(game.refills) <= piles,
        "refills",
        Sentence("Spaces cannot be filled from a pile that this game does not have."),
    )
    if game.pile_limit:
        yield (
            game.pile_limit < max(game.tableau) or game.stock is Stock.ROW,
            "pile_limit",
            Sentence("Dealing could put more cards than that on a pile."),
        )
        yield (
            game.pile_limit < 13 and game.clears in _BY_SUIT,
            "pile_limit",
            Sentence("A pile needs room for a whole suit of 13 cards."),
        )


def _clearing(game: Definition) -> Iterator[Rule]:
    in_pairs, by_suit = game.clears is Clears.PAIRS, game.clears in _BY_SUIT
    for field in ("foundations", "chosen_base", "takes_back"):
        yield (
            bool(getattr(game, field)) and game.clears is not Clears.CARD_BY_CARD,
            field,
            Sentence("This is only for foundations that are built one card at a time."),
        )
    yield (
        game.suits != SUITS and not by_suit,
        "suits",
        Sentence("Only a game that removes whole suits can have fewer than four."),
    )
    yield (
        game.any_foundation and not by_suit,
        "any_foundation",
        Sentence("This is only for games that remove whole suits."),
    )
    yield (
        game.suits != SUITS and not game.any_foundation,
        "suits",
        Sentence(
            "With fewer than four suits, a finished suit must be able to take any foundation."
        ),
    )
    is_one_pile = all(
        f"t{number}" in game.covers.get(f"t{number + 1}", ())
        for number in range(1, len(game.tableau))
    )
    yield (
        (in_pairs or by_suit) and is_one_pile,
        "tableau",
        Sentence("Removing pairs or whole suits needs at least two piles side by side."),
    )
    yield (
        by_suit
        and game.lifts is Lifts.NOTHING
        and not (game.reserve or game.cells or game.stock is Stock.WASTE),
        "lifts",
        Sentence("A whole suit cannot be built if no card can be moved onto a pile."),
    )
    yield in_pairs and not game.pairs, "pairs", Sentence("Say what makes two cards a pair.")
    yield (
        bool(game.pairs) and not in_pairs,
        "pairs",
        Sentence("This game does not remove cards in pairs."),
    )
    yield (
        game.clears is Clears.OUTRANKED and game.goal is not Goal.ACES_LEFT,
        "goal",
        Sentence("No card outranks an Ace, so the goal must be to leave the Aces."),
    )
    yield (
        game.goal is Goal.ACES_LEFT and game.clears is not Clears.OUTRANKED,
        "goal",
        Sentence("Leaving the Aces is the goal only where a higher card removes a lower one."),
    )
    yield (
        game.goal is Goal.ACES_LEFT and (len(game.tableau) != 4 * game.decks or bool(game.covers)),
        "tableau",
        Sentence("There must be one pile for each Ace, and none may cover another."),
    )
    yield (
        game.goal is Goal.TABLEAU_EMPTY and not any(game.tableau),
        "goal",
        Sentence("The tableau starts empty, so the game would be won at once."),
    )
    yield (
        game.clears is Clears.ROWS
        and (game.decks, len(game.tableau), game.columns, game.lifts, game.goal)
        != (1, 52, 13, Lifts.ONE_CARD, Goal.ALL_HOME),
        "clears",
        Sentence(
            "Putting rows in order needs one deck in four rows of 13, cards that move one at a "
            "time, "
            "and the usual goal."
        ),
    )


def _foundations(game: Definition) -> Iterator[Rule]:
    yield (
        game.chosen_base and game.takes_back,
        "takes_back",
        Sentence("Cards cannot come back from foundations whose first card sets their rank."),
    )
    if not game.foundations:
        return
    yield game.chosen_base, "chosen_base", Sentence("The foundations already say where they start.")
    yield (
        any(each.get("step") == 0 for each in game.foundations),
        "foundations",
        Sentence("A foundation cannot go up in steps of 0."),
    )
    room = Counter(
        ((RANKS.index(each.get("from", "A")) + each.get("step", 1) * height) % 13, each.get("suit"))
        for each in game.foundations
        for height in range(each.get("cards", 13))
    )
    yield (
        any(
            sum(max(game.decks - room[rank, suit], 0) for suit in SUITS) > room[rank, None]
            for rank in range(13)
        ),
        "foundations",
        Sentence("The foundations do not have a place for every card of the pack."),
    )


def _first_cards(game: Definition) -> Iterator[Rule]:
    if not (cards := game.starts_home):
        return
    field, one_pile = "starts_home", game.clears is Clears.NEIGHBOURS
    yield (
        not one_pile and game.clears is not Clears.CARD_BY_CARD,
        field,
        Sentence("No card starts on a foundation in a game that is cleared in this way."),
    )
    if one_pile:
        yield (
            cards != "first_card" and len(cards) > 1,
            field,
            Sentence("There is one foundation, so only one card can start there."),
        )
    elif isinstance(cards, str):
        yield (
            not game.chosen_base,
            field,
            Sentence(
                "A card of any rank can start a foundation only if it sets the rank for them all."
            ),
        )
        yield (
            cards == "first_rank" and not game.tableau[0],
            field,
            Sentence(
                "The card that sets the rank lies in the first pile, which cannot start empty."
            ),
        )
    else:
        yield (
            max(Counter(cards).values()) > game.decks,
            field,
            Sentence("A card is named more often than the pack has it."),
        )
        yield (
            not _each_has_a_foundation(game, cards),
            field,
            Sentence("One of those cards has no foundation that starts with it."),
        )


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
        yield (
            getattr(game, field) != usual and not has_waste,
            field,
            Sentence("This is only for a stock that is turned onto a waste."),
        )
    yield (
        game.stock is Stock.RESERVE and not game.reserve,
        "stock",
        Sentence("There is no reserve to deal to."),
    )
    yield (
        game.stock is Stock.FOUNDATION and game.clears is not Clears.NEIGHBOURS,
        "stock",
        Sentence("The stock can be dealt only to a foundation that goes one rank up or down."),
    )
    yield (
        game.stock is Stock.CLOSES_UP and not game.columns,
        "stock",
        Sentence("Only a grid can close up."),
    )
    yield (
        game.deals is not Deals.ANY_TIME and game.stock is Stock.NONE and not game.redeals,
        "deals",
        Sentence("This game has no stock and no redeal, so there is nothing to deal."),
    )
    yield (
        has_waste and game.deals not in (Deals.ANY_TIME, Deals.NEVER),
        "deals",
        Sentence("A stock with a waste can be turned at any time."),
    )
    yield (
        game.stock is Stock.CLOSES_UP and game.deals is Deals.WHEN_NO_PILE_IS_EMPTY,
        "deals",
        Sentence("A grid closes up only when it has a gap, so it could never be dealt."),
    )
    yield (
        game.deals is Deals.NEVER and not (game.turns_itself or "s" in game.refills),
        "deals",
        Sentence("Nothing would ever bring the stock's cards into play."),
    )
    yield (
        game.deals is Deals.NEVER and (game.passes, game.draw) != (1, 1),
        "deals",
        Sentence("A stock that is never dealt gives its cards once, one at a time."),
    )
    yield (
        game.turns_itself and game.draw > 1,
        "turns_itself",
        Sentence("A stock that turns by itself turns one card at a time."),
    )


def _redeals(game: Definition) -> Iterator[Rule]:
    by_rows = game.gathers is Gathers.ROW_BY_ROW
    if not game.redeals:
        yield by_rows, "gathers", Sentence("This game has no redeal.")
        return
    yield (
        game.stock is not Stock.NONE
        or bool(game.reserve or game.cells or (game.takes_back and game.starts_home)),
        "redeals",
        Sentence(
            "A redeal gathers the tableau, so every card in play must start there and stay there."
        ),
    )
    yield any(game.face_down) and not by_rows, "redeals", GATHERED_FACE_UP
