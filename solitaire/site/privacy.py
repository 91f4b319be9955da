"""What this installation stores, and for how long, as its privacy page tells it.

Each feature declares its sentences in its `personal_data.py`, with the constants that it tidies by.
"""

from collections.abc import Callable
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from django.utils.translation import ngettext


class Section(StrEnum):
    ACCOUNT = "Your account"
    PLAY = "Your games"
    ABUSE = "Fair play and security"
    BROWSER = "Cookies and your browser"
    SERVER = "Logs, backups and other servers"
    CHOICES = "What you can do"


class Disclosure(NamedTuple):
    section: Section
    text: str
    values: dict[str, timedelta | int]
    applies: Callable[[], object]

    def written(self) -> str:
        return self.text.format_map({name: _in_words(each) for name, each in self.values.items()})


DISCLOSURES: list[Disclosure] = []


def disclose(
    section: Section,
    text: str,
    *,
    when: Callable[[], object] = lambda: True,
    first: bool = False,
    **values: timedelta | int,
) -> None:
    """The `values` fill the text's `{names}`. It is shown only `when` the settings make it true.

    A section's sentences are in the order of the features, but for those that must come `first`.
    """
    DISCLOSURES.insert(0 if first else len(DISCLOSURES), Disclosure(section, text, values, when))


def stored_data() -> dict[Section, list[str]]:
    true = [each for each in DISCLOSURES if each.applies()]
    return {
        section: [each.written() for each in true if each.section == section] for section in Section
    }


def _in_words(value: timedelta | int) -> str:
    if isinstance(value, int):
        return f"{value:,}"
    days = -(-value // timedelta(days=1))  # rounded up, so that it never promises too little
    return ngettext("%(days)d day", "%(days)d days", days) % {"days": days}
