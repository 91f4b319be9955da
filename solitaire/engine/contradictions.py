"""Fields that are each well formed, but cannot hold together.

A page shows a cause beside its field's control, so each is a sentence in a player's words.
"""

from collections import Counter

from .cards import RANKS, SUITS
from .definition import Builds, Clears, Deals, Definition, Fills, Gathers, Goal, Lifts, Stock
from .errors import BadDefinition
from .places.overlapping import can_be_drawn
from .sentences import Sentence

MOST_IN_ALL = 60  # piles, beside the stock and the waste

GATHERED_FACE_UP = Sentence("A game with a redeal cannot have face-down cards.")

_BY_SUIT = (Clears.RUN_ANYWHERE, Clears.RUN_ON_TOP)


def check_agreement(game: Definition) -> None:
    """Raises BadDefinition for the most basic contradiction, with the field to change."""
    topics = _table, _places, _tableau, _clearing, _goal, _foundations, _starts, _stock, _redeals
    for check in topics:
        check(game)


def _conflict(field: str, template: str, /, **parameters: object) -> BadDefinition:
    return BadDefinition(field, Sentence(template, **parameters))


def _table(game: Definition) -> None:
    at_home = {"first_card": 1, "first_rank": 4 * game.decks - 1}.get(
        str(game.starts_home), len(game.starts_home)
    )
    pack = 52 * game.decks
    dealt = sum(game.tableau) + sum(game.reserve) + game.cells_dealt + at_home
    has_stock = game.stock is not Stock.NONE
    most_hidden = [size - (not game.covers) for size in game.tableau]
    if not game.tableau:
        raise _conflict("tableau", "A game needs at least one tableau pile.")
    beside = len(game.reserve) + game.cells + (len(game.foundations) or 4 * game.decks)
    if len(game.tableau) + beside > MOST_IN_ALL:
        raise _conflict(
            "tableau",
            "A game has at most {count} piles, counting its reserve, cells and foundations.",
            count=MOST_IN_ALL,
        )
    if dealt > pack:
        raise _conflict(
            "tableau",
            "The deal needs {count} cards, but the pack has only {pack}.",
            count=dealt,
            pack=pack,
        )
    if dealt < pack and not has_stock:
        raise _conflict(
            "stock",
            "The deal uses only {dealt} of the {count} cards, so the rest need a stock.",
            dealt=dealt,
            count=pack,
        )
    if dealt == pack and has_stock:
        raise _conflict("stock", "The deal uses every card, so none is left for a stock.")
    if len(game.face_down) not in (0, len(game.tableau)):
        raise _conflict(
            "face_down",
            "Give one number for each pile, which is {piles} in all.",
            piles=len(game.tableau),
        )
    if any(down > max(most, 0) for down, most in zip(game.face_down, most_hidden, strict=False)):
        raise _conflict("face_down", "A pile must have more cards than lie face down in it.")
    if game.reserve_face_down and not game.reserve:
        raise _conflict("reserve_face_down", "This game has no reserve.")
    if game.cells_dealt > game.cells:
        raise _conflict("cells_dealt", "This game does not have so many cells.")
    if game.sinks_kings and any(game.face_down):
        raise _conflict("sinks_kings", "Sinking the Kings would show where face-down cards lie.")
    if game.microsoft_deals and (game.decks, game.suits) != (1, SUITS):
        raise _conflict("microsoft_deals", "Microsoft's deals use one deck of four suits.")


def _places(game: Definition) -> None:
    """Overlapping layouts and grids, where each pile is a place for one card."""
    if not (game.covers or game.columns):
        return
    field = "covers" if game.covers else "columns"
    if game.covers and game.columns:
        raise _conflict("columns", "Cards overlap or form a grid, not both.")
    if set(game.tableau) != {1}:
        raise _conflict(
            field, "Where cards overlap or form a grid, every pile must be dealt one card."
        )
    if game.builds is not Builds.NOTHING:
        raise _conflict(
            "builds", "Where cards overlap or form a grid, nothing can be built on them."
        )
    if game.columns and len(game.tableau) % game.columns:
        raise _conflict("columns", "The piles do not fill whole rows.")
    if game.columns and game.fills is not Fills.NOTHING:
        raise _conflict("fills", "A card cannot be moved to any space that you choose in a grid.")
    if (game.stock is Stock.ROW and game.deals is not Deals.NEVER) or game.redeals:
        raise _conflict(
            "redeals" if game.redeals else "stock",
            "Where cards overlap or form a grid, no more can be dealt onto them.",
        )
    if game.covers:
        _overlaps(game)


def _overlaps(game: Definition) -> None:
    names = [f"t{number + 1}" for number in range(len(game.tableau))]
    covered_by = {low: [top for top, on in game.covers.items() if low in on] for low in names}
    is_in_order = all(
        int(low[1:]) < int(top[1:]) <= len(names) for top, on in game.covers.items() for low in on
    )
    if not is_in_order:
        raise _conflict("covers", "A card can lie only on earlier cards of the tableau.")
    if not can_be_drawn(covered_by):
        raise _conflict(
            "covers",
            "Each card must lie on one card of the row before it, or on two that are side by side.",
        )
    if any(
        down and not covered_by[name] for name, down in zip(names, game.face_down, strict=False)
    ):
        raise _conflict("face_down", "A card cannot lie face down unless another lies on it.")
    if game.fills is not Fills.NOTHING or game.refills:
        raise _conflict(
            "refills" if game.refills else "fills",
            "Where cards overlap, a place that has been cleared cannot be filled again.",
        )


def _tableau(game: Definition) -> None:
    by_rank = game.builds not in (Builds.NOTHING, Builds.ANY_CARD)
    never_in_suit = game.builds in (Builds.ALTERNATE_COLOURS, Builds.OTHER_SUIT, Builds.NOTHING)
    first_ranks = {each.get("from", "A") for each in game.foundations}
    piles = {f"r{number + 1}" for number in range(len(game.reserve))}
    piles |= {Stock.NONE: set(), Stock.WASTE: {"s", "w"}}.get(game.stock, {"s"})
    if game.builds_up_too and not by_rank:
        raise _conflict("builds_up_too", "Piles can build up only if they are built by rank.")
    if game.wraps and not by_rank and game.clears is not Clears.NEIGHBOURS:
        raise _conflict("wraps", "No rule of this game asks for neighbouring ranks.")
    if never_in_suit and (game.lifts is Lifts.RUN_IN_SUIT or game.clears in _BY_SUIT):
        raise _conflict(
            "builds", "This game needs runs in one suit, and they could never be built."
        )
    if game.builds is Builds.NOTHING and game.lifts in (Lifts.RUN, Lifts.CARD_OR_PILE):
        raise _conflict("lifts", "There are no runs to move where nothing is built.")
    if game.supermoves and not (by_rank and game.lifts in (Lifts.ONE_CARD, Lifts.RUN_IN_SUIT)):
        raise _conflict(
            "supermoves",
            "This is for runs that are built by rank, and that move one card or one suit at a "
            "time.",
        )
    if game.fills is Fills.LAST_RANK and game.clears is not Clears.CARD_BY_CARD:
        raise _conflict("fills", "There is no last rank unless cards go home one by one.")
    if game.fills is Fills.LAST_RANK and len(first_ranks) > 1:
        raise _conflict(
            "fills", "There is no last rank unless all foundations start from the same one."
        )
    if not set(game.refills) <= piles:
        raise _conflict(
            "refills", "Spaces cannot be filled from a pile that this game does not have."
        )
    if [name[0] for name in game.refills] in (["r", "s", "r"], ["r", "w", "r"]):
        raise _conflict("refills", "The reserve's piles must come one after another.")
    if game.pile_limit and (game.pile_limit < max(game.tableau) or game.stock is Stock.ROW):
        raise _conflict("pile_limit", "Dealing could put more cards than that on a pile.")
    if game.pile_limit and game.pile_limit < 13 and game.clears in _BY_SUIT:
        raise _conflict("pile_limit", "A pile needs room for a whole suit of 13 cards.")


def _clearing(game: Definition) -> None:
    in_pairs, by_suit = game.clears is Clears.PAIRS, game.clears in _BY_SUIT
    for field in ("foundations", "chosen_base", "takes_back"):
        if getattr(game, field) and game.clears is not Clears.CARD_BY_CARD:
            raise _conflict(
                field, "This is only for foundations that are built one card at a time."
            )
    if game.suits != SUITS and not by_suit:
        raise _conflict("suits", "Only a game that removes whole suits can have fewer than four.")
    if game.any_foundation and not by_suit:
        raise _conflict("any_foundation", "This is only for games that remove whole suits.")
    if game.suits != SUITS and not game.any_foundation:
        raise _conflict(
            "suits",
            "With fewer than four suits, a finished suit must be able to take any foundation.",
        )
    is_one_pile = all(
        f"t{number}" in game.covers.get(f"t{number + 1}", ())
        for number in range(1, len(game.tableau))
    )
    if (in_pairs or by_suit) and is_one_pile:
        raise _conflict(
            "tableau", "Removing pairs or whole suits needs at least two piles side by side."
        )
    has_side_piles = game.reserve or game.cells or game.stock is Stock.WASTE
    if by_suit and game.lifts is Lifts.NOTHING and not has_side_piles:
        raise _conflict(
            "lifts", "A whole suit cannot be built if no card can be moved onto a pile."
        )
    if in_pairs and not game.pairs:
        raise _conflict("pairs", "Say what makes two cards a pair.")
    if game.pairs and not in_pairs:
        raise _conflict("pairs", "This game does not remove cards in pairs.")


def _goal(game: Definition) -> None:
    if game.clears is Clears.OUTRANKED and game.goal is not Goal.ACES_LEFT:
        raise _conflict("goal", "No card outranks an Ace, so the goal must be to leave the Aces.")
    if game.goal is Goal.ACES_LEFT and game.clears is not Clears.OUTRANKED:
        raise _conflict(
            "goal", "Leaving the Aces is the goal only where a higher card removes a lower one."
        )
    if game.goal is Goal.ACES_LEFT and (len(game.tableau) != 4 * game.decks or game.covers):
        raise _conflict(
            "tableau", "There must be one pile for each Ace, and none may cover another."
        )
    if game.goal is Goal.TABLEAU_EMPTY and not any(game.tableau):
        raise _conflict("goal", "The tableau starts empty, so the game would be won at once.")
    shape = game.decks, len(game.tableau), game.columns, game.lifts, game.goal
    if game.clears is Clears.ROWS and shape != (1, 52, 13, Lifts.ONE_CARD, Goal.ALL_HOME):
        raise _conflict(
            "clears",
            "Putting rows in order needs one deck in four rows of 13, cards that move one at a "
            "time, and the usual goal.",
        )


def _foundations(game: Definition) -> None:
    if game.chosen_base and game.takes_back:
        raise _conflict(
            "takes_back",
            "Cards cannot come back from foundations whose first card sets their rank.",
        )
    if not game.foundations:
        return
    if game.chosen_base:
        raise _conflict("chosen_base", "The foundations already say where they start.")
    if any(each.get("step") == 0 for each in game.foundations):
        raise _conflict("foundations", "A foundation cannot go up in steps of 0.")
    room = Counter(
        ((RANKS.index(each.get("from", "A")) + each.get("step", 1) * height) % 13, each.get("suit"))
        for each in game.foundations
        for height in range(each.get("cards", 13))
    )
    if any(
        sum(max(game.decks - room[rank, suit], 0) for suit in SUITS) > room[rank, None]
        for rank in range(13)
    ):
        raise _conflict(
            "foundations", "The foundations do not have a place for every card of the pack."
        )


def _starts(game: Definition) -> None:
    if not (cards := game.starts_home):
        return
    field, one_pile = "starts_home", game.clears is Clears.NEIGHBOURS
    if not one_pile and game.clears is not Clears.CARD_BY_CARD:
        raise _conflict(
            field, "No card starts on a foundation in a game that is cleared in this way."
        )
    if one_pile:
        if cards != "first_card" and len(cards) > 1:
            raise _conflict(field, "There is one foundation, so only one card can start there.")
    elif isinstance(cards, str):
        if not game.chosen_base:
            raise _conflict(
                field,
                "A card of any rank can start a foundation only if it sets the rank for them all.",
            )
        if cards == "first_rank" and not game.tableau[0]:
            raise _conflict(
                field,
                "The card that sets the rank lies in the first pile, which cannot start empty.",
            )
    else:
        if max(Counter(cards).values()) > game.decks:
            raise _conflict(field, "A card is named more often than the pack has it.")
        if not _each_has_a_foundation(game, cards):
            raise _conflict(field, "One of those cards has no foundation that starts with it.")


def _each_has_a_foundation(game: Definition, cards: tuple[str, ...]) -> bool:
    base = cards[0][0] if game.chosen_base else "A"
    empty = [(each.get("from", base), each.get("suit")) for each in game.foundations]
    empty = empty or [(base, suit) for suit in SUITS * game.decks]
    for rank, suit in map(tuple, cards):
        if not (fits := [each for each in empty if each in ((rank, suit), (rank, None))]):
            return False
        empty.remove(fits[0])
    return True


def _stock(game: Definition) -> None:
    has_waste = game.stock is Stock.WASTE
    without_a_waste = {"draw": 1, "passes": 1, "open_stock": False, "turns_itself": False}
    for field, usual in without_a_waste.items():
        if getattr(game, field) != usual and not has_waste:
            raise _conflict(field, "This is only for a stock that is turned onto a waste.")
    if game.stock is Stock.RESERVE and not game.reserve:
        raise _conflict("stock", "There is no reserve to deal to.")
    if game.stock is Stock.FOUNDATION and game.clears is not Clears.NEIGHBOURS:
        raise _conflict(
            "stock", "The stock can be dealt only to a foundation that goes one rank up or down."
        )
    if game.stock is Stock.CLOSES_UP and not game.columns:
        raise _conflict("stock", "Only a grid can close up.")
    if game.deals is not Deals.ANY_TIME and game.stock is Stock.NONE and not game.redeals:
        raise _conflict(
            "deals", "This game has no stock and no redeal, so there is nothing to deal."
        )
    if has_waste and game.deals not in (Deals.ANY_TIME, Deals.NEVER):
        raise _conflict("deals", "A stock with a waste can be turned at any time.")
    if game.stock is Stock.CLOSES_UP and game.deals is Deals.WHEN_NO_PILE_IS_EMPTY:
        raise _conflict(
            "deals", "A grid closes up only when it has a gap, so it could never be dealt."
        )
    if game.deals is Deals.NEVER and not (game.turns_itself or "s" in game.refills):
        raise _conflict("deals", "Nothing would ever bring the stock's cards into play.")
    if game.deals is Deals.NEVER and (game.passes, game.draw) != (1, 1):
        raise _conflict("deals", "A stock that is never dealt gives its cards once, one at a time.")
    if game.turns_itself and game.draw > 1:
        raise _conflict("turns_itself", "A stock that turns by itself turns one card at a time.")


def _redeals(game: Definition) -> None:
    by_rows = game.gathers is Gathers.ROW_BY_ROW
    has_side_piles = game.stock is not Stock.NONE or game.reserve or game.cells
    if by_rows and not game.redeals:
        raise _conflict("gathers", "This game has no redeal.")
    if game.redeals and (has_side_piles or (game.takes_back and game.starts_home)):
        raise _conflict(
            "redeals",
            "A redeal gathers the tableau, so every card in play must start there and stay there.",
        )
    if game.redeals and any(game.face_down) and not by_rows:
        raise BadDefinition("redeals", GATHERED_FACE_UP)
