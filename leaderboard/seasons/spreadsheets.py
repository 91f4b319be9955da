"""A season's table as CSV."""

import csv
import re
from typing import Any

from solitaire.accounts.names import shown_name

from .models import Season

COLUMNS = ("rank", "player", "points", "days", "wins", "season", "club")

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_READ_AS_TEXT = re.compile(
    r"\s*[-=+@\uff0b\uff0d\uff1d\uff20]|\d[\d\s.,:/eE%-]*$|(?i:true|false)$"
)


def write_standings(season: Season, file: Any) -> None:
    file.write("\ufeff")  # without it, Excel does not read UTF-8
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    names = [as_text(season.name), as_text(season.club.name if season.club else "")]
    table = season.standings.order_by("rank", "player")
    for rank, name, *figures in table.values_list("rank", "player__username", *COLUMNS[2:5]):
        writer.writerow([rank, as_text(shown_name(name)), *figures, *names])


def as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_READ_AS_TEXT.match(cell) else cell
