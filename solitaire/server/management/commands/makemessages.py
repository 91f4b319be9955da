from typing import Any

from django.conf import settings
from django.core.management.commands import makemessages
from django.utils.translation import to_locale

# The engine imports no Django, and marks its words in a way of its own.
ENGINE_KEYWORDS = ["Sentence:1", "Reason:2"]
NOT_THE_PRODUCT = ["benchmarks", "docs", "examples", "node_modules", "tests", "build", "dist"]


class Command(makemessages.Command):
    help = "Bring every language's .po files up to date with the source. It needs GNU gettext."

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        *(f"--keyword={keyword}" for keyword in ENGINE_KEYWORDS),
    ]
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def handle(self, *args: Any, **options: Any) -> None:
        translated = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
        options |= {
            "locale": options["locale"] or [*map(to_locale, translated)],
            "ignore_patterns": NOT_THE_PRODUCT,
            "add_location": "file",
            "no_obsolete": True,
            "no_wrap": True,
        }
        for domain in "django", "djangojs":
            super().handle(*args, **options | {"domain": domain})
