"""What a pasted board would start, before any game is made."""

from typing import Annotated, TypedDict

from solitaire.api.throttle import Caller, spend
from solitaire.engine import Variant
from solitaire.formats.boards import Way
from solitaire.formats.variant_detection import Fit, fits


class FitDocument(TypedDict):
    variant: str
    likely: Annotated[bool, "No other game fits the board better."]
    way: Annotated[Way, "How it was read: as a deal's number, or a pile to a line or to a column."]
    turned_down: Annotated[bool, "Its cards were unmarked, and now lie as they are dealt."]
    number: int | None
    layout: Annotated[dict[str, list[str]], "As `POST /games` takes it."]
    redeals_left: Annotated[int, "A layout cannot say this: to keep it, start from the text."]


class PreviewDocument(TypedDict):
    fits: Annotated[list[FitDocument], "A variant's first is how `POST /games` reads the text."]


def preview(by: Caller, text: str, variant: Variant | None = None) -> list[Fit]:
    spend("previews", by.player_id or by.address)
    return fits(text, variant)


def fit_document(fit: Fit) -> FitDocument:
    return {
        "variant": fit.position.variant.id,
        "likely": fit.likely,
        "way": fit.way,
        "turned_down": fit.turned_down,
        "number": fit.number,
        "layout": fit.position.layout(),
        "redeals_left": fit.position.redeals_left,
    }
