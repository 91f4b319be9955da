"""What this installation stores, and for how long, as its privacy page tells it.

Each feature declares its sentences in its `personal_data.py`, with the constants that it tidies by.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.formats import number_format
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy, ngettext


class Section(TextChoices):
    ACCOUNT = "account", gettext_lazy("Your account")
    PLAY = "play", gettext_lazy("Your games")
    ABUSE = "abuse", gettext_lazy("Fair play and security")
    BROWSER = "browser", gettext_lazy("Cookies and your browser")
    SERVER = "server", gettext_lazy("Logs, backups and other servers")
    CHOICES = "choices", gettext_lazy("What you can do")


class Disclosure(NamedTuple):
    section: Section
    text: str | Promise
    values: dict[str, timedelta | int]
    applies: Callable[[], object]

    def written(self) -> str:
        return str(self.text).format_map(
            {name: _in_words(each) for name, each in self.values.items()}
        )


DISCLOSURES: list[Disclosure] = []


def disclose(
    section: Section,
    text: str | Promise,
    *,
    when: Callable[[], object] = lambda: True,
    first: bool = False,
    **values: timedelta | int,
) -> None:
    """The `values` fill the text's `{names}`. It is shown only `when` the settings make it true.

    A section's sentences are in the order of the features, but for those that must come `first`.
    """
    DISCLOSURES.insert(0 if first else len(DISCLOSURES), Disclosure(section, text, values, when))


def stored_data() -> dict[str, list[str]]:
    true = [each for each in DISCLOSURES if each.applies()]
    return {
        str(section.label): [each.written() for each in true if each.section == section]
        for section in Section
    }


def _in_words(value: timedelta | int) -> str:
    if isinstance(value, int):
        return number_format(value, force_grouping=True)
    days = -(-value // timedelta(days=1))  # rounded up, so that it never promises too little
    return ngettext("%(count)s day", "%(count)s days", days) % {"count": days}
