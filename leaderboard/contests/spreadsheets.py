"""Tables as CSV that spreadsheets read rightly."""

import csv
import re
from collections.abc import Iterable

from solitaire.api.routes import CsvFile

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_READ_AS_TEXT = re.compile(
    r"\s*[-=+@\uff0b\uff0d\uff1d\uff20]|\d[\d\s.,:/eE%-]*$|(?i:true|false)$"
)


def spreadsheet(name: str, rows: Iterable[Iterable[object]]) -> CsvFile:
    file = CsvFile(name, "\ufeff")  # without it, Excel does not read UTF-8
    csv.writer(file).writerows(map(as_text, row) for row in rows)
    return file


def as_text(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _NOT_READ_AS_TEXT.match(value) else value
