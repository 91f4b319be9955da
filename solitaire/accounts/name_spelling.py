"""What a name may be made of, and when two names are the same or look it (RFC 8265, UTS #39)."""

import re
import unicodedata
from functools import cache

from confusable_homoglyphs.categories import alias
from confusable_homoglyphs.confusables import confusables_data
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from precis_i18n import get_profile

_AS_WRITTEN = get_profile("UsernameCasePreserved")
_IN_ANY_CASE = get_profile("UsernameCaseMapped:CaseFold")

LONGEST_TYPED = 100  # beyond which nothing is a name. Some of PRECIS's rules take quadratic time.

_APOSTROPHE, _LONG_VOWEL = "\N{MODIFIER LETTER APOSTROPHE}", "ー"
# Keyboards differ in their apostrophe, which is a letter in Ukrainian.
_APOSTROPHES = str.maketrans("'’", _APOSTROPHE * 2)
# Over Unicode's general categories: a letter or digit first, and at most four marks in a row.
_SHAPE = re.compile(r"[LN](?:[LNP]|M(?!M{4})){1,29}")
# The mixtures of the "highly restrictive" level.
_GO_TOGETHER = (
    {"LATIN", "HAN", "HIRAGANA", "KATAKANA"},
    {"LATIN", "HAN", "BOPOMOFO"},
    {"LATIN", "HAN", "HANGUL"},
)
_HOW_TO_SPELL = gettext_lazy(
    "Use 2 to 30 letters, digits, dots, hyphens or underscores, starting with a letter or digit."
)


def normalised(text: str) -> str:
    """The name as it is stored and shown. Raises ValidationError if it cannot be one."""
    try:
        name: str = _AS_WRITTEN.enforce(text.translate(_APOSTROPHES))
    except UnicodeError as error:
        mixed = "bidi_rule" in str(error)
        cause = _("Write the name in one direction, starting with a letter.")
        raise ValidationError(cause if mixed else _HOW_TO_SPELL) from None
    if name[0] == _APOSTROPHE or not _SHAPE.fullmatch("".join(map(_category, name))):
        raise ValidationError(_HOW_TO_SPELL)
    if not folded(name):  # a mark can fold to a letter of another direction
        raise ValidationError(_HOW_TO_SPELL)
    scripts = {_script(letter) for letter in name} - {"COMMON", "INHERITED"}
    if len(scripts) > 1 and not any(scripts <= each for each in _GO_TOGETHER):
        raise ValidationError(_("That name mixes alphabets. Write all of it in one."))
    return name


def valid_name(text: str) -> None:
    normalised(text)


def folded(text: str) -> str:
    """The same however a name is typed, and empty for what cannot be a name."""
    if len(text) > LONGEST_TYPED:
        return ""
    try:
        key: str = _IN_ANY_CASE.enforce(text.translate(_APOSTROPHES))
    except UnicodeError:
        return ""
    # Turkish pairs I with ı and İ with i, so the four must be one letter to ignore case everywhere.
    return key.replace("i\N{COMBINING DOT ABOVE}", "i").replace("ı", "i")


def skeletons(name: str) -> set[str]:
    """A name passes for any that shares one of these. `Ian` has two, being `ian` and like `lan`."""
    return {skeleton(folded(name)), skeleton(skeleton(name).lower())}


def skeleton(text: str) -> str:
    """The same for texts that look the same."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_prototypes()))


def _category(letter: str) -> str:
    if letter in "_.-":
        return "P"
    category = unicodedata.category(letter)[0]
    # The other letters of no script are stray accents and primes.
    is_stray = category == "L" and _script(letter) == "COMMON" and letter != _APOSTROPHE
    return category if category in "LNM" and not is_stray else "?"


def _script(letter: str) -> str:
    return "KATAKANA" if letter == _LONG_VOWEL else str(alias(letter))


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each likeness both ways. A prototype is the side that has more of them."""
    likes = {
        text.strip("\N{LEFT-TO-RIGHT MARK}"): [
            other["c"].strip("\N{LEFT-TO-RIGHT MARK}") for other in others
        ]
        for text, others in confusables_data.items()
    }
    return {
        ord(letter): max(letter, *others, key=lambda each: (len(likes[each]), len(each), each))
        for letter, others in likes.items()
        if len(letter) == 1
    }
