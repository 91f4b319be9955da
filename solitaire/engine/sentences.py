"""What the engine says, as a template and its parameters. It becomes text only at the edge.

So a sentence can be kept, or sent from a child process, and each reader gets their own language.
`make messages` extracts the templates given to `Sentence`, `Reason`, `Term`, `N_` and the
refusals' helpers, such as `RuleError.saying`. One that has `{count}` gets plural forms. No
parameter is inflected: where grammar needs that, write each sentence out whole.
"""

from gettext import NullTranslations
from typing import Any, Protocol


class Translations(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_ENGLISH = NullTranslations()
_translations: Translations = _ENGLISH


def use_translations(translations: Translations) -> None:
    """A server gives one that follows each request's language. Without it, all is in English."""
    global _translations
    _translations = translations


def N_(template: str) -> str:
    """Marks a template that is made into a sentence elsewhere."""
    return template


class Sentence:
    __slots__ = ("parameters", "template")

    def __init__(self, template: str, /, **parameters: object) -> None:
        self.template, self.parameters = template, parameters

    def __str__(self) -> str:
        return self.worded(_translations)

    def worded(self, translations: Translations) -> str:
        template, count = self.template, self.parameters.get("count")
        if isinstance(count, int) and "{count}" in template:
            local = translations.ngettext(template, template, count)
        else:
            local = translations.gettext(template)
        return local.format_map({k: _text(v, translations) for k, v in self.parameters.items()})


class Reason(Sentence):
    """Why a move is illegal. Programs act on its `code`, and it names no face-down card."""

    __slots__ = ("code",)

    def __init__(self, code: str, template: str, /, **parameters: object) -> None:
        self.code, self.template, self.parameters = code, template, parameters


class Term(Sentence):
    """A word or a name, with the context that tells a translator which sense is meant."""

    __slots__ = ("context",)

    def __init__(self, context: str, text: str, /) -> None:
        self.context, self.template, self.parameters = context, text, {}

    def worded(self, translations: Translations) -> str:
        return translations.pgettext(self.context, self.template)


class Grouped(int):
    """A parameter that is written with its thousands apart."""


def in_english(value: object) -> str:
    """For a choice between sentences, which must not depend on who will read them."""
    return _text(value, _ENGLISH)


_THOUSANDS = Term("between a number's thousands", ",")
_COMMA = Term("between the items of a list", ", ")


def _text(value: object, translations: Translations) -> str:
    match value:
        case Sentence():
            return value.worded(translations)
        case Exception(args=[message]):
            return _text(message, translations)
        case Grouped():
            return f"{value:,}".replace(",", _THOUSANDS.worded(translations))
        case tuple():
            *most, last = (_text(each, translations) for each in value)
            items = _COMMA.worded(translations).join(most)
            # Translators: the end of a list, as in “1, 2 and 3”.
            whole = Sentence("{items} and {last}", items=items, last=last)
            return whole.worded(translations) if most else last
    return str(value)


def to_json(value: object) -> Any:
    """A sentence as it is stored, so that it can be worded for a later reader."""
    match value:
        case Term():
            return {"context": value.context, "template": value.template}
        case Sentence():
            parameters = {name: to_json(each) for name, each in value.parameters.items()}
            return {"template": value.template, "parameters": parameters}
        case Exception(args=[message]):
            return to_json(message)
        case Grouped():
            return {"grouped": int(value)}
        case tuple():
            return [*map(to_json, value)]
    return value if isinstance(value, int) else str(value)


def from_json(stored: Any) -> object:
    match stored:
        case {"context": context, "template": template}:
            return Term(context, template)
        case {"template": template, "parameters": parameters}:
            return Sentence(template, **{k: from_json(v) for k, v in parameters.items()})
        case {"grouped": number}:
            return Grouped(number)
        case list():
            return tuple(map(from_json, stored))
    return stored
