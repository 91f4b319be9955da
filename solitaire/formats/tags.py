"""The head of a game file: `[Variant "usk"]`, or `Variant: usk` when it is typed."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from solitaire.engine.notation import quote

from .errors import BadFile
from .line_labels import label_of
from .text import Cause, TextLine

VERSION = 2  # it adds Name and Rules. A file without those is still written as version 1.
NAMES = (
    "Version",
    "Variant",
    "Name",
    "Rules",
    "Seed",
    "Number",
    "Redeals",
    "Player",
    "Date",
    "Undo",
    "Assisted",
    "Hidden",
    "Result",
)

_VALUE = (
    r"""(?:(?P<json>"(?:[^"\\]|\\.)*+")|[“”„'‘](?P<quoted>[^“”'’]*+)[“”'’]|(?P<bare>[^]#"]*+))"""  # noqa: RUF001
)
_BRACKETED = re.compile(rf"\[\s*+(?P<name>\w++)[\s:=]*+{_VALUE}\s*+\]\s*+(?:#.*)?")
_TYPED = re.compile(rf"(?P<name>[^:]++):\s*+{_VALUE}\s*+(?:#.*)?")
_TYPED_RULES = re.compile(r"rules\s*+:\s*+(?P<object>\{.*)", re.IGNORECASE)
_FLAGS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


class Tag(NamedTuple):
    name: str
    value: str
    line: TextLine

    def refused(self, cause: Cause, /, **parameters: object) -> BadFile:
        return BadFile(self.line.says(cause, **parameters))

    def flag(self) -> bool:
        if (word := self.value.strip().lower()) not in _FLAGS:
            raise self.refused(
                "{tag} is yes or no, not {text}", tag=self.name, text=quote(self.value)
            )
        return _FLAGS[word]

    def number(self, most: int) -> int:
        if (digits := self.value.strip()) not in map(str, range(most + 1)):
            raise self.refused(
                "{tag} is from 0 to {most} here, not {text}",
                tag=self.name,
                most=most,
                text=quote(self.value),
            )
        return int(digits)

    def moment(self) -> datetime:
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(self.value.strip().upper())
            moment = moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
            if 1900 <= moment.year < 9000:  # with room to add the times of the moves
                return moment
        raise self.refused(
            "{text} is not a date: write 2026-03-31 or 2026-03-31T18:30:00Z", text=quote(self.value)
        )


def write_tags(values: Mapping[str, str | None]) -> str:
    version = VERSION if values.get("Rules") else 1
    return "".join(
        f"[{name} {json.dumps(value, ensure_ascii=not value.isprintable())}]\n"
        for name, value in {"Version": str(version), **values}.items()
        if value is not None
    )


def read_tags(lines: list[TextLine]) -> tuple[dict[str, Tag], list[TextLine]]:
    """The tags by name, and the other lines."""
    tags: dict[str, Tag] = {}
    rest = []
    for line in lines:
        if not _is_tag(line):
            rest.append(line)
            continue
        tag = _read_tag(line)
        if tag.name == "Version":
            _check_version(tag)
        if tag.name in tags:
            raise tag.refused("{tag} is given twice, and a file holds one game", tag=tag.name)
        tags[tag.name] = tag
    # Unknown tags are refused after the version is checked, since a newer version may add tags.
    for name, tag in tags.items():
        if name not in NAMES:
            raise tag.refused(
                "{text} is not one of the tags: {choices}",
                text=quote(name),
                choices=", ".join(NAMES),
            )
    return tags, rest


def _is_tag(line: TextLine) -> bool:
    return line.plain.lstrip().startswith("[") or (label_of(line) or "").capitalize() in NAMES


def _read_tag(line: TextLine) -> Tag:
    text = line.text.strip().strip("\ufeff\u200b")
    if match := _TYPED_RULES.fullmatch(text):
        return Tag("Rules", match["object"], line)
    if match := _BRACKETED.fullmatch(text) or _TYPED.fullmatch(text):
        with suppress(ValueError):
            value = json.loads(match["json"]) if match["json"] else match["quoted"] or ""
            value = value or (match["bare"] or "").strip()
            if b"\0" not in value.encode():  # the database refuses NUL and lone surrogates
                return Tag(match["name"].strip().capitalize(), value, line)
    raise BadFile(
        line.says('{text} is not a tag: write one to a line, as [Seed "4"]', text=quote(text))
    )


def _check_version(tag: Tag) -> None:
    number = re.fullmatch(r"\s*([0-9]{1,9})(?:\.0)?\s*", tag.value)
    if number and int(number[1]) > VERSION:
        raise tag.refused(
            "this file is in a newer format, version {version}, and this program reads up to "
            "version {latest}: update it",
            version=number[1],
            latest=VERSION,
        )
    if not number or int(number[1]) < 1:
        raise tag.refused("{text} is not a version of this format", text=quote(tag.value))
