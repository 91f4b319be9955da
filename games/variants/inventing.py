"""Making a game of one's own."""

import json
import unicodedata
from dataclasses import asdict
from hashlib import sha256

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from solitaire.accounts import players
from solitaire.accounts.models import Player
from solitaire.api.problems import Forbidden, Invalid
from solitaire.api.throttle import Caller, spend_storage, spend_work
from solitaire.engine import (
    BadDefinition,
    Variant,
    custom_variant,
    definition_of,
    same_rules,
)

from .lookup import find_invention
from .models import LONGEST_NAME, Invention, new_invention_id
from .review_queue import ask_for_review, require_room_for_a_review

MOST_EACH = 200
COUNTS_AS_MOVES = 5_000  # against the day's allowance, for the wins that its review stores
_TURN_THE_TEXT = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def invent(
    player: Player, by: Caller, name: str, definition: object, based_on: Variant | None = None
) -> tuple[Invention, bool]:
    """The game, and whether it is new. The same name and rules again give the same game."""
    if player.is_guest:
        raise Forbidden(_("Register first: a game that you invent has your name on it."))
    try:
        rules = custom_variant(definition)
    except BadDefinition as error:
        # Only the detail says how the field is spelt in JSON, which a form's user need not know.
        raise Invalid(str(error), fields={error.field: error.cause}) from None
    return _store(player, by, name, rules, based_on=based_on)


def adopt(player: Player, by: Caller, carried: Variant, id: str) -> Variant:
    """This site's game for the rules that an imported file carries.

    A file can say anything, so its id counts only if the game that has it here has those rules.
    """
    known = find_invention(id)
    if known and _spelt_out(known.variant) == _spelt_out(carried):
        return known.variant
    name = plain_name(carried.name)[:LONGEST_NAME]
    invention, _is_new = _store(player, by, name, carried, imported=True)
    return invention.variant


def plain_name(text: str) -> str:
    """On one line, and with nothing that could disturb the words around it."""
    kept = (
        letter
        for letter in " ".join(text.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _TURN_THE_TEXT
    )
    name = "".join(kept).strip()
    return name if any(letter.isprintable() and letter != " " for letter in name) else ""


def _store(
    player: Player,
    by: Caller,
    name: str,
    rules: Variant,
    *,
    based_on: Variant | None = None,
    imported: bool = False,
) -> tuple[Invention, bool]:
    digest = sha256(json.dumps([name, _spelt_out(rules)]).encode()).hexdigest()
    twin, id = same_rules(rules), new_invention_id()
    with transaction.atomic():
        players.lock(player)  # for the limits
        if known := player.inventions.filter(digest=digest).first():
            return known, False
        if player.inventions.count() >= MOST_EACH:
            raise Invalid(
                ngettext(
                    "You have %(count)s game of your own, which is the most allowed.",
                    "You have %(count)s games of your own, which is the most allowed.",
                    MOST_EACH,
                )
                % {"count": MOST_EACH}
            )
        require_room_for_a_review(player)
        spend_work("new variants", by, 1)
        spend_storage(by, COUNTS_AS_MOVES)
        invention = player.inventions.create(
            id=id,
            name=name,
            definition=definition_of(rules),
            imported=imported,
            digest=digest,
            based_on=based_on.id if based_on else "",
            same_as=twin.id if twin else "",
            baseline=ask_for_review(based_on.id, player) if based_on else None,
            review=ask_for_review(id, player),
        )
    return invention, True


def _spelt_out(variant: Variant) -> str:
    """The same text whatever the order of the fields, and whichever defaults were written."""
    scoring = variant.scoring.name if variant.scoring else None
    return json.dumps([asdict(variant.definition), variant.look, scoring], sort_keys=True)
