"""From a game's fields to its piles and their rules. No other part of the engine reads a field."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from .cards import RANKS, SUITS
from .definition import (
    UNLIMITED,
    Builds,
    Clears,
    Deals,
    Definition,
    Fills,
    FoundationFields,
    Gathers,
    Goal,
    Lifts,
    Stock,
)
from .errors import BadDefinition
from .rules import (
    automatic,
    base,
    building,
    dealing,
    foundations,
    goals,
    lifting,
    opening,
    piles,
    removal,
    scoring,
    spaces,
    timing,
)
from .sentences import Sentence
from .validation import one_of, read_definition, read_field
from .variant import Look, PileRules, Variant

# What a row says about a game besides its rules. Only a shipped game has the first kind.
CATALOGUE_LABELS = ("id", "name", "also_called", "family", "rule_set_of", "notes")
LABELS = (*CATALOGUE_LABELS, "arrangement", "scoring")

_SUITS = {
    Builds.IN_SUIT: building.IN_SUIT,
    Builds.ALTERNATE_COLOURS: building.ALTERNATE_COLOURS,
    Builds.SAME_COLOUR: building.SAME_COLOUR,
    Builds.OTHER_SUIT: building.OTHER_SUIT,
    Builds.ANY_SUIT: building.ANY_SUIT,
}
_SPACES = {
    Fills.ANYTHING: spaces.AnySpace(),
    Fills.KING: spaces.KingsSpace(),
    Fills.LAST_RANK: spaces.LastRankSpace(),
    Fills.NOTHING: spaces.Space(),
}
_GOALS = {
    Goal.ALL_HOME: goals.AllHome(),
    Goal.TABLEAU_EMPTY: goals.TableauEmpty(),
    Goal.ACES_LEFT: goals.AcesLeft(),
}
_TIMINGS = {
    Deals.WHEN_NO_MOVE_IS_LEFT: timing.WhenNoMoveIsLeft(),
    Deals.WHEN_NO_PILE_IS_EMPTY: timing.WhenNoPileIsEmpty(),
}


def compile_variant(row: Mapping[str, Any]) -> Variant:
    """The game that a row of labels and rule fields describes. Raises BadDefinition."""
    fields = {name: value for name, value in row.items() if name not in LABELS}
    game = read_definition(fields)
    built, clearing = _building(game), _clearing(game)
    lifted = _lifting(game, built)
    rules = _tableau(game, built, lifted, clearing) | _foundations(game, clearing)
    hidden = game.face_down or (0,) * len(game.tableau)
    tableau = opening.DealsTableau(game.tableau, hidden, _layers(game), game.columns)
    return Variant(
        id=row["id"],
        name=row["name"],
        also_called=tuple(row.get("also_called", ())),
        family=row.get("family", row["id"]),
        rule_set_of=row.get("rule_set_of"),
        notes=tuple(row.get("notes", ())),
        look=read_field("arrangement", one_of(Look), row.get("arrangement", Look.COLUMNS)),
        row=dict(row),
        fields=fields,
        definition=game,
        pack=tuple(rank + suit for suit in _pack_suits(game) for rank in RANKS),
        microsoft_deals=game.microsoft_deals,
        opening=tuple(_opening(game, tableau)),
        rules=rules | _side_piles(game),
        building=built,
        lifting=lifted,
        clearing=clearing,
        goal=goals.AllInRows() if game.clears is Clears.ROWS else _GOALS[game.goal],
        dealing=_dealing(game, tableau),
        timing=_TIMINGS.get(game.deals, base.Timing()),
        scoring=_scoring(row.get("scoring"), game),
    )


def _scoring(name: object, game: Definition) -> scoring.Scoring | None:
    if name is None:
        return None
    every = (scoring.Standard(by_ones=game.draw == 1), scoring.Money(), scoring.LongestRun())
    by_name = {each.name: each for each in every}
    chosen = by_name[read_field("scoring", one_of(by_name), name)]
    if game.clears is Clears.ROWS and not isinstance(chosen, scoring.LongestRun):
        raise BadDefinition(
            "scoring", Sentence("That score counts cards that go home, and here none does.")
        )
    return chosen


def _pack_suits(game: Definition) -> str:
    return game.suits * (4 * game.decks // len(game.suits))


def _numbered(letter: str, count: int) -> tuple[str, ...]:
    return tuple(f"{letter}{number}" for number in range(1, count + 1))


def _layers(game: Definition) -> tuple[int, ...]:
    rows: dict[str, int] = {}
    for name in _numbered("t", len(game.tableau) if game.covers else 0):
        rows[name] = max((rows[beneath] + 1 for beneath in game.covers.get(name, ())), default=0)
    return tuple(Counter(rows.values()).values())


def _building(game: Definition) -> building.Building:
    if game.builds in _SUITS:
        return building.ByRank(_SUITS[game.builds], game.builds_up_too, game.wraps)
    return building.AnyCard() if game.builds is Builds.ANY_CARD else building.Building()


def _lifting(game: Definition, built: building.Building) -> lifting.Lifting:
    if game.supermoves:
        by_suit, spaces_count = game.lifts is Lifts.RUN_IN_SUIT, game.fills is Fills.ANYTHING
        return lifting.Supermoves(built, by_suit, spaces_count)
    match game.lifts:
        case Lifts.ONE_CARD:
            return lifting.OneCard()
        case Lifts.RUN:
            return lifting.Run(built)
        case Lifts.RUN_IN_SUIT:
            return lifting.RunInSuit(built)
        case Lifts.GROUP:
            return lifting.Group()
        case Lifts.CARD_OR_PILE:
            return lifting.CardOrPile(built)
        case Lifts.NOTHING:
            return lifting.NoLifting()


def _clearing(game: Definition) -> base.Clearing:
    match game.clears:
        case Clears.CARD_BY_CARD:
            every = list(_foundation_orders(game))
            return foundations.CardByCard(dict(zip(_numbered("f", len(every)), every, strict=True)))
        case Clears.RUN_ANYWHERE | Clears.RUN_ON_TOP:
            return removal.WholeSuits(game.clears is Clears.RUN_ANYWHERE, game.any_foundation)
        case Clears.NEIGHBOURS:
            return removal.Neighbours(game.wraps)
        case Clears.PAIRS:
            return removal.Pairs(game.pairs if isinstance(game.pairs, int) else None, game.columns)
        case Clears.OUTRANKED:
            return removal.Outranked()
        case Clears.ROWS:
            return removal.Rows()


def _foundation_orders(game: Definition) -> Iterator[foundations.Foundation]:
    for each in game.foundations or [FoundationFields(suit=suit) for suit in SUITS * game.decks]:
        start = None if game.chosen_base else RANKS.index(each.get("from", "A"))
        step, size = each.get("step", 1), each.get("cards", 13)
        yield foundations.Foundation(each.get("suit"), start, step, size)


def _tableau(
    game: Definition, built: building.Building, lifted: base.Gives, clearing: base.Clearing
) -> dict[str, PileRules]:
    names, rules = _numbered("t", len(game.tableau)), {}
    before_turning = (clearing,) if isinstance(clearing, base.Effect) else ()
    refills = (automatic.Refills(game.refills),) if game.refills else ()
    for place, name in enumerate(names):
        covered_by = tuple(top for top, beneath in game.covers.items() if name in beneath)
        space = _SPACES[game.fills]
        if game.clears is Clears.ROWS:
            space = spaces.Gap(names[place - 1] if place % 13 else None)
        rules[name] = PileRules(
            gives=lifting.Covered(covered_by, lifted) if covered_by else lifted,
            takes=piles.TableauPile(built, space, game.pile_limit),
            afterwards=(*before_turning, automatic.TurnsUp(covered_by), *refills),
            dealt=game.tableau[place],
            dealt_face_down=game.face_down[place] if game.face_down else 0,
            holds=1 if game.covers or game.columns else game.pile_limit,
            hides=True,
            covered_by=covered_by,
        )
    return rules


def _foundations(game: Definition, clearing: base.Clearing) -> dict[str, PileRules]:
    one_pile = game.clears in (Clears.NEIGHBOURS, Clears.PAIRS, Clears.OUTRANKED)
    rules = PileRules(piles.TakenBack() if game.takes_back else piles.STAYS_HOME, clearing)
    count = 1 if one_pile else len(game.foundations) or 4 * game.decks
    return dict.fromkeys(_numbered("f", count), rules)


def _side_piles(game: Definition) -> dict[str, PileRules]:
    rules: dict[str, PileRules] = {}
    shows_top, hides = (automatic.ShowsTop(),), game.reserve_face_down
    for name, size in zip(_numbered("r", len(game.reserve)), game.reserve, strict=True):
        rules[name] = PileRules(
            gives=piles.Reserve(),
            takes=piles.TO_THE_RESERVE,
            afterwards=shows_top if hides else (),
            dealt=size,
            dealt_face_down=size - 1 if hides else 0,
            holds=None if game.stock is Stock.RESERVE else size,
            hides=hides,
        )
    for place, name in enumerate(_numbered("c", game.cells)):
        dealt = int(place < game.cells_dealt)
        rules[name] = PileRules(base.Gives(), piles.Cell(), dealt=dealt, holds=1)
    if game.open_stock:
        rules["s"] = PileRules(piles.OpenStock(), piles.TO_THE_STOCK, shows_top, hides=True)
    elif game.stock is not Stock.NONE:
        rules["s"] = PileRules(piles.FROM_THE_STOCK, piles.TO_THE_STOCK, hides=True)
    if game.stock is Stock.WASTE:
        refills = (automatic.TurnsItself(("s",)),) if game.turns_itself else ()
        rules["w"] = PileRules(base.Gives(), piles.TO_THE_WASTE, refills)
    return rules


def _opening(game: Definition, tableau: opening.DealsTableau) -> Iterator[base.OpeningStep]:
    if isinstance(game.starts_home, str):
        yield opening.FirstCard() if game.starts_home == "first_card" else opening.FirstRank()
    elif game.starts_home:
        yield opening.NamedCards(game.starts_home)
    yield tableau
    if game.sinks_kings:
        yield opening.SinksKings()
    if game.clears is Clears.ROWS:
        yield opening.LiftsAces()
    if game.reserve:
        yield opening.DealsReserve()
    if game.cells_dealt:
        yield opening.DealsCells(game.cells_dealt)


def _dealing(game: Definition, tableau: opening.DealsTableau) -> base.Dealing:
    if game.deals is Deals.NEVER:
        return dealing.NeverDealt()
    match game.stock:
        case Stock.WASTE:
            return dealing.ToTheWaste(
                game.draw, None if game.passes == UNLIMITED else game.passes - 1
            )
        case Stock.ROW:
            return dealing.OneEach(_numbered("t", len(game.tableau)))
        case Stock.RESERVE:
            return dealing.OneEach(_numbered("r", len(game.reserve)))
        case Stock.FOUNDATION:
            return dealing.OneEach(("f1",))
        case Stock.CLOSES_UP:
            return dealing.ClosesUp()
    if not game.redeals:
        return base.Dealing()
    by_rows = game.gathers is Gathers.ROW_BY_ROW
    gathering = dealing.GatheringByRows if by_rows else dealing.GatheringByPiles
    return gathering(tableau, None if game.redeals == UNLIMITED else game.redeals)
