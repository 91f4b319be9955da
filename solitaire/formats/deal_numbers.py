"""The number of one of Microsoft's FreeCell deals, as people write it."""

import re

from solitaire.engine import BadLayout
from solitaire.engine.deals import LAST_NUMBERED_DEAL
from solitaire.engine.sentences import Grouped

from .text import narrow

_NUMBER = re.compile(
    r"(?:(?:microsoft|ms|free\s?cell|game|deal|number|no|№)[\s:.-]*+)*+#?\s*+"
    r"(?P<digits>-?[0-9]{1,3}(?:[,.' \xa0\u202f][0-9]{3})++|-?[0-9]++)",
    re.IGNORECASE,
)
_HEADING = re.compile(
    rf"(?![0-9-]|#\s){_NUMBER.pattern}(?:[\s:,-]++(?:by\s++)?(?P<name>.*+))?", re.IGNORECASE
)


def read_number(text: str) -> int | None:
    """617 from `617`, `#617` or `MS 617`; None if it is no number. Raises BadLayout."""
    if not (match := _NUMBER.fullmatch(narrow(text).strip())):
        return None
    digits = re.sub("[^0-9-]", "", match["digits"]).lstrip("0") or "0"
    if len(digits) > len(str(LAST_NUMBERED_DEAL)) or not 1 <= int(digits) <= LAST_NUMBERED_DEAL:
        raise BadLayout.saying(
            "FreeCell's deals are numbered from 1 to {last}", last=Grouped(LAST_NUMBERED_DEAL)
        )
    return int(digits)


def read_heading(line: str) -> tuple[str, str] | None:
    """The number and the name in `#617 Ada` or `Game 617 by Ada`, above a catalogue's solution."""
    match = _HEADING.fullmatch(narrow(line).strip())
    return (match["digits"], match["name"] or "") if match else None
