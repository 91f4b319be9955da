"""The games, in groups of similar ones. A rule set stands behind its game, not beside it."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from games.variants.lookup import listed_inventions
from games.variants.models import is_invented
from solitaire.engine import VARIANTS, Variant
from solitaire.engine.sentences import Sentence
from solitaire.site.models import HOUSE_GAMES


@dataclass(frozen=True, eq=False)
class Shelf:
    id: str
    title: str | Promise | Sentence
    line: str | Promise


def _family(id: str, line: str | Promise) -> Shelf:
    return Shelf(id, VARIANTS[id].local_name, line)


HOUSE = Shelf(
    "house", gettext_lazy("House games"), gettext_lazy("The five that this site began with.")
)
INVENTED = Shelf(
    "invented",
    gettext_lazy("Invented here"),
    gettext_lazy("Games that players made by changing the rules."),
)
OTHERS = Shelf(
    "others", gettext_lazy("Other games"), gettext_lazy("Games that stand on no other shelf.")
)
SHELVES = (
    HOUSE,
    _family(
        "klondike", gettext_lazy("The game that most people mean by solitaire, and its cousins.")
    ),
    _family("freecell", gettext_lazy("Every card shows, and a few cells give you room to think.")),
    _family(
        "spider", gettext_lazy("Build a whole suit from King to Ace, and it leaves the table.")
    ),
    _family("pyramid", gettext_lazy("Nothing is built. The cards leave in pairs.")),
    _family(
        "golf", gettext_lazy("One rank up or one rank down, for as long as you can keep it going.")
    ),
    _family("yukon", gettext_lazy("Any face-up card moves, and takes all that lies on it along.")),
    _family("forty-thieves", gettext_lazy("Long, strict games, where an empty pile is precious.")),
    _family("canfield", gettext_lazy("Few piles, and foundations that seldom start from an Ace.")),
    _family("gypsy", gettext_lazy("Each deal drops a new card on every pile, ready or not.")),
    _family(
        "king-albert", gettext_lazy("No stock will come to help, so plan from the first move.")
    ),
    _family(
        "beleaguered-castle",
        gettext_lazy("Every card shows, and there is hardly room to move."),
    ),
    _family("bakers-dozen", gettext_lazy("Many short piles, to be unpicked a card at a time.")),
    _family("fan", gettext_lazy("Little fans of three, of which only the top card plays.")),
    _family("sir-tommy", gettext_lazy("Suits do not matter, and a card stays where it is put.")),
    _family("aces-up", gettext_lazy("A few minutes, four piles and a lot of luck.")),
    _family("gaps", gettext_lazy("Slide cards into the gaps until four rows are in order.")),
    OTHERS,
    INVENTED,
)

_BY_ID = {shelf.id: shelf for shelf in SHELVES}
_BY_FAMILY = _BY_ID | dict.fromkeys(HOUSE_GAMES, HOUSE) | {"russian": _BY_ID["yukon"]}


def catalogue() -> list[Variant]:
    """The shipped games, and the invented ones that the host has listed."""
    return [*VARIANTS.values(), *(each.variant for each in listed_inventions())]


def shelf_of(variant: Variant) -> Shelf:
    return INVENTED if is_invented(variant.id) else _BY_FAMILY.get(variant.family, OTHERS)


def shelved(variants: Iterable[Variant]) -> dict[Shelf, list[Variant]]:
    """In the shelves' order, and without those that would be empty."""
    found: dict[Shelf, list[Variant]] = {shelf: [] for shelf in SHELVES}
    for variant in variants:
        found[shelf_of(variant)].append(variant)
    return {shelf: standing for shelf, standing in found.items() if standing}


def main_games() -> list[Variant]:
    """Those that are not a rule set of another."""
    return [variant for variant in catalogue() if not variant.rule_set_of]


def main_game(variant: Variant) -> Variant:
    return VARIANTS[variant.rule_set_of] if variant.rule_set_of else variant


def rule_sets(game: Variant) -> list[Variant]:
    return [variant for variant in VARIANTS.values() if variant.rule_set_of == game.id]


def similar_games(variant: Variant, most: int) -> list[Variant]:
    """The games that follow it on its shelf, going on from the last to the first."""
    game = main_game(variant)
    shelf = shelved(main_games()).get(shelf_of(game), [])
    if game not in shelf:
        return []
    place = shelf.index(game)
    return (shelf[place + 1 :] + shelf[:place])[:most]
