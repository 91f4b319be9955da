"""What a line of a board is: a labelled pile, a title, or part of the tableau."""

import re

from .card_spellings import spelled_by
from .text import TextLine

LABELS = {
    "foundations": "Foundations",
    "foundation": "Foundations",
    "founds": "Foundations",
    "hole": "Foundations",
    "freecells": "Freecells",
    "cells": "Freecells",
    "fc": "Freecells",
    "reserve": "Reserve",
    "talon": "Talon",
    "stock": "Talon",
    "waste": "Waste",
    "redeals": "Redeals",
}
# Any other label before a colon may say something of the position, and so is not skipped.
_TITLE_LABELS = ("game", "deal", "title", "variant", "freecell")
_BARE_LABEL = re.compile(rf"\s*({'|'.join(LABELS)})(?=\s|$)", re.IGNORECASE | re.ASCII)
_WORDS_OR_NUMBER = re.compile(r"[^\W\d_]{3}|[0-9]{3}|===|sep=")


def label_of(line: TextLine) -> str | None:
    """What stands before the line's colon, in lower case; None if it has no colon."""
    label, colon, _ = line.plain.partition(":")
    return "".join(label.lower().split()) if colon else None


def content_of(line: TextLine) -> str:
    return line.plain.split(":", 1)[-1]


def with_colon(line: TextLine) -> TextLine:
    """`Stock 3C 6S`, as a spreadsheet has it, is `Stock: 3C 6S`."""
    if ":" in line.plain or not (bare := _BARE_LABEL.match(line.plain)):
        return line
    return TextLine.of(line.number, f"{bare[1]}:{line.plain[bare.end() :]}")


def is_prose(line: TextLine) -> bool:
    """Words about the board. Skipping them can lose no card, since the pack must be whole."""
    label = label_of(line)
    if label == "" or label in LABELS or line.plain.lstrip().startswith("["):
        return False
    if label and content_of(line).split() and not label.startswith(_TITLE_LABELS):
        return False
    others = [word for word in line.words if not spelled_by(word)]
    is_mostly_words = 2 * len(others) > len(line.words)
    return is_mostly_words and any(map(_WORDS_OR_NUMBER.search, others))
