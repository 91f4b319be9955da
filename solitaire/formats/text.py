"""From whatever was saved or pasted to numbered lines of words."""

from typing import NamedTuple

import chardet

from solitaire.engine import BadLayout, RuleError
from solitaire.engine.sentences import Grouped, Sentence

from .errors import BadFile

MOST_LINES = 250_000  # more than a mebibyte of what fc-solve prints, or of one move to a line

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_NOT_TEXT = Sentence("This is not text: save it as plain text, in UTF-8")
_SEPARATORS = dict.fromkeys(",;", " ")
_DASHES = dict.fromkeys("‐‑‒–—−", "-")  # noqa: RUF001
_INVISIBLE = dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\ufe0e\ufe0f", "")
_NARROW = _SEPARATORS | _DASHES | _INVISIBLE
_WIDE = {chr(code + 0xFEE0): _NARROW.get(chr(code), chr(code)) for code in range(0x21, 0x7F)}
_PLAIN = str.maketrans(_NARROW | _WIDE)
_NARROW_ONLY = str.maketrans(
    _DASHES | _INVISIBLE | {wide: chr(ord(wide) - 0xFEE0) for wide in _WIDE}
)
_COMMENTS = ("#", "//", "```")  # the last fences text that is pasted from a chat

Cause = str | Sentence | RuleError  # a string is a sentence's template


class TextLine(NamedTuple):
    number: int
    text: str
    plain: str  # without its comment, with spaces for separators and one kind of dash
    words: list[str]

    @classmethod
    def of(cls, number: int, text: str) -> "TextLine":
        plain = text.translate(_PLAIN).partition("#")[0]
        return cls(number, text, plain, plain.split())

    def says(self, cause: Cause, /, **parameters: object) -> Sentence:
        said = Sentence(cause, **parameters) if isinstance(cause, str) else cause
        # Translators: {cause} is one of the messages that begin with a small letter.
        return Sentence("Line {line}: {cause}", line=self.number, cause=said)

    def refused(self, cause: Cause, /, **parameters: object) -> BadLayout:
        """The error for this line of a board."""
        return BadLayout(self.says(cause, **parameters))


def narrow(text: str) -> str:
    """With plain letters and dashes, but with its separators as they were."""
    return text.translate(_NARROW_ONLY)


def decode(data: bytes | str) -> str:
    """The text, with plain newlines and no byte-order mark. Raises BadFile."""
    text = data if isinstance(data, str) else _from_bytes(data)
    if "\0" in text:
        raise BadFile(_NOT_TEXT)
    # DOS ends a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_lines(
    data: bytes | str, refusal: type[RuleError], most_lines: int = MOST_LINES
) -> list[TextLine]:
    """Every line but those that are only a comment. Blank ones can be empty piles."""
    try:
        text = decode(data).removesuffix("\n")
    except BadFile as error:
        raise refusal(*error.args) from None
    if text.count("\n") >= most_lines:
        raise refusal.saying(
            "This is too long: it may have at most {count} lines", count=Grouped(most_lines)
        )
    numbered = enumerate(text.split("\n"), start=1)
    return [TextLine.of(n, line) for n, line in numbered if not line.lstrip().startswith(_COMMENTS)]


def _from_bytes(data: bytes) -> str:
    # chardet takes valid UTF-8 as UTF-8. charset-normalizer can garble it, and so change a seed.
    sample = data.replace(b"\x1a", b" ")  # DOS's Ctrl-Z would make a short file look binary
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    if (encoding := found["encoding"]) is None:
        raise BadFile(_NOT_TEXT)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise BadFile.saying(
            "This is not {encoding} text: save it as plain text, in UTF-8",
            encoding=encoding.upper(),
        ) from None
