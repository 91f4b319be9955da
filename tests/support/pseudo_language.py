"""A language in which every marked word is Greek letters, so that any Latin word was not marked."""

import re
from html.parser import HTMLParser
from string import ascii_letters

from django.utils.translation.trans_real import DjangoTranslation

CARRIER = "ja"  # the code that it goes by
HEADERS = {"Accept-Language": CARRIER}

_GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωϝχυζ" * 2)
_KEPT = re.compile(r"(%\(\w+\)[.\d]*[a-z]|%[sd]|\{[^{}]*\}|<[^<>]*>|&\w+;)")
_SPOKEN = (
    "alt",
    "aria-label",
    "aria-description",
    "placeholder",
    "title",
    "data-confirm",
    "data-stay",
)
_NOT_PROSE = ("script", "style", "code", "kbd", "pre", "textarea")


def pseudo(message):
    parts = _KEPT.split(message.rpartition("\x04")[2])  # without its context
    return "".join(
        part if place % 2 else part.translate(_GREEK) for place, part in enumerate(parts)
    )


def install(monkeypatch):
    gettext, ngettext = DjangoTranslation.gettext, DjangoTranslation.ngettext

    def one(catalogue, message):
        is_format = message.isupper() and "_" in message  # the name of one of Django's
        is_pseudo = catalogue.language() == CARRIER and not is_format
        return pseudo(message) if is_pseudo else gettext(catalogue, message)

    def many(catalogue, singular, plural, count):
        if catalogue.language() == CARRIER:
            return pseudo(plural)
        return ngettext(catalogue, singular, plural, count)

    monkeypatch.setattr(DjangoTranslation, "gettext", one)
    monkeypatch.setattr(DjangoTranslation, "ngettext", many)


def latin_words(text, allowed=()):
    """`allowed` is what people typed, such as their names."""
    text = re.sub(r"https?://\S+", " ", text)  # first, since a token in one may spell a name
    for each in sorted(allowed, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(each)}(?![A-Za-z])", " ", text)
    return re.findall(r"[A-Za-z]{2,}", text)


def unmarked(html, allowed=()):
    """The texts of a page that have Latin words. `translate="no"` exempts an element."""
    reader = _Reader()
    reader.feed(html)
    return [text.strip() for text in reader.texts if latin_words(text, allowed)]


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self.exempt = [], []

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        is_exempt = given.get("translate") == "no"
        if not (self.exempt or is_exempt):
            self.texts += filter(None, map(given.get, _SPOKEN))
            if tag == "meta" and re.search(
                "title|description|alt", given.get("name") or given.get("property") or ""
            ):
                self.texts.append(given["content"])
        is_void = tag in ("br", "hr", "img", "input", "link", "meta")
        if not is_void and (self.exempt or is_exempt or tag in _NOT_PROSE):
            self.exempt.append(tag)

    def handle_endtag(self, tag):
        if self.exempt and self.exempt[-1] == tag:
            self.exempt.pop()

    def handle_data(self, data):
        if not self.exempt:
            self.texts.append(data)
