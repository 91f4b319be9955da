"""A pasted board, shown before it is played."""

import json
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.files.previews import preview
from games.files.serializers import LONGEST_PREVIEW, Pasted
from solitaire.api.throttle import caller
from solitaire.engine import BadLayout, Variant
from solitaire.formats import write_board
from solitaire.formats.boards import Way
from solitaire.formats.variant_detection import Fit
from solitaire.web.shell.pages import page

OFFERED, OTHERS = 3, 6  # a board can fit dozens of games, and the picker has the rest


@dataclass
class Offer:
    """One position, and the games that it can be played as."""

    fit: Fit
    variants: list[Variant] = field(default_factory=list)

    @property
    def layout(self) -> str:
        """JSON is the same for every game, but only board text can count redeals."""
        position = self.fit.position
        if position.redeals_left < position.variant.redeals:
            return write_board(position)
        return json.dumps(position.layout())

    @property
    def in_columns(self) -> bool:
        return self.fit.way is Way.COLUMNS


@page
def paste(request: HttpRequest) -> HttpResponse:
    text = request.GET.get("text", "")
    context = {"text": text, "longest": LONGEST_PREVIEW}
    if text.strip():
        context |= _previewed(request)
    return render(request, "paste/paste.html", context)


def _previewed(request: HttpRequest) -> dict[str, Any]:
    """A refusal is shown beside the text, so that it can be put right."""
    pasted = Pasted(data={name: value for name, value in request.GET.items() if value})
    if not pasted.is_valid():
        return {"fault": pasted.errors.get("text", [_("Choose a game from the list.")])[0]}
    try:
        found = preview(caller(request), **pasted.validated_data)
    except BadLayout as refusal:
        return {"fault": str(refusal), "is_file": "Variant" in request.GET["text"]}
    games = list(dict.fromkeys(fit.position.variant for fit in found))
    offered = list(dict.fromkeys(fit.position.variant for fit in found if fit.likely))[:OFFERED]
    offers: dict[str, Offer] = {}
    for fit in found:
        if fit.position.variant in offered:
            offer = Offer(fit)
            offers.setdefault(offer.layout, offer).variants.append(fit.position.variant)
    return {
        "offers": list(offers.values()),
        "is_unmarked": any(offer.fit.turned_down for offer in offers.values()),
        "two_ways": len({offer.fit.way for offer in offers.values()}) > 1,
        "others": games[len(offered) :][:OTHERS],
    }
