"""From whatever was saved or pasted to numbered lines of words."""

import codecs
from typing import NamedTuple

from solitaire.engine import RuleError

from .errors import BadFile

MOST_LINES = 250_000  # more than a mebibyte of what fc-solve prints, or of one move to a line

_MARKS = {  # UTF-32 comes first, because its mark starts with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_SEPARATORS = dict.fromkeys(",;", " ")
_DASHES = dict.fromkeys("‐‑‒–—−", "-")  # noqa: RUF001
_INVISIBLE = dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\ufe0e\ufe0f", "")
_NARROW = _SEPARATORS | _DASHES | _INVISIBLE
_WIDE = {chr(code + 0xFEE0): _NARROW.get(chr(code), chr(code)) for code in range(0x21, 0x7F)}
_PLAIN = str.maketrans(_NARROW | _WIDE)
_COMMENTS = ("#", "//", "```")  # the last fences text that is pasted from a chat


class TextLine(NamedTuple):
    number: int
    text: str
    plain: str  # without its comment, with spaces for separators and one kind of dash
    words: list[str]

    @classmethod
    def of(cls, number: int, text: str) -> "TextLine":
        plain = text.translate(_PLAIN).partition("#")[0]
        return cls(number, text, plain, plain.split())

    def says(self, cause: object) -> str:
        return f"Line {self.number}: {cause}"


def decode(data: bytes | str) -> str:
    """The text, with plain newlines and no byte-order mark. Raises BadFile."""
    text = data if isinstance(data, str) else _from_bytes(data)
    if "\0" in text:
        raise BadFile("This is not text: save it as plain text, in UTF-8")
    # DOS ends a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_lines(
    data: bytes | str, refusal: type[RuleError], most_lines: int = MOST_LINES
) -> list[TextLine]:
    """Every line but those that are only a comment. Blank ones can be empty piles."""
    try:
        text = decode(data).removesuffix("\n")
    except BadFile as error:
        raise refusal(str(error)) from None
    if text.count("\n") >= most_lines:
        raise refusal(f"This is too long: it may have at most {most_lines:,} lines")
    numbered = enumerate(text.split("\n"), start=1)
    return [TextLine.of(n, line) for n, line in numbered if not line.lstrip().startswith(_COMMENTS)]


def _from_bytes(data: bytes) -> str:
    encodings = _likely_encodings(data)
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BadFile(f"This is not {encodings[0].upper()} text: save it as plain text, in UTF-8")


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    # In UTF-16 with no mark, every other byte of Latin text is zero.
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > len(data) / 4:
            return [encoding]
    return ["utf-8", "cp1252"]
