import calendar
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.commands import makemessages
from django.utils.translation import to_locale

from solitaire.engine import VARIANTS
from solitaire.engine.variant import GAME_NAME

# The engine imports no Django, and marks its words in a way of its own.
ENGINE_KEYWORDS = ["Sentence:1", "Reason:2", "Term:1c,2", "N_:1"]
ENGINE_KEYWORDS += ["saying:1", "in_pile:2", "_conflict:2", "says:1", "refused:1"]  # its refusals
NOT_THE_PRODUCT = ["benchmarks", "docs", "examples", "node_modules", "tests", "build", "dist"]

_COUNTED = re.compile(r'^msgid (?=.*\{count\})(".*")\nmsgstr ""$', re.MULTILINE)
_PLURAL = r'msgid \1\nmsgid_plural \1\nmsgstr[0] ""\nmsgstr[1] ""'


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

    def build_potfiles(self) -> list[str]:
        """With what xgettext cannot find: the engine's plurals and games, and the months."""
        files: list[str] = super().build_potfiles()
        if self.domain != "django":
            return files
        for file in {Path(name).resolve() for name in files}:  # Django lists ours twice
            extracted = _COUNTED.sub(_PLURAL, file.read_text("utf-8"))
            file.write_text(extracted + "".join(dict.fromkeys(_catalogue())), "utf-8")
        return files


def _catalogue() -> Iterator[str]:
    for game in VARIANTS.values():
        yield _entry(game.name, "Use the name by which players know it.", GAME_NAME)
        for alias in game.also_called:
            yield _entry(alias, f"Another name for {game.name}, which search finds.", GAME_NAME)
        yield from (_entry(note, "A note on a game's rules.") for note in game.notes)
    for month in calendar.month_name[1:]:  # Django's own have capitals in Portuguese
        yield _entry(month, "A month, as the letter F writes it in a date.")


def _entry(text: str, comment: str, context: str = "") -> str:
    lines = [
        f"#. Translators: {comment}",
        "#: solitaire/engine/catalogue",
        *([f'msgctxt "{context}"'] if context else []),
        f"msgid {json.dumps(text, ensure_ascii=False)}",
        'msgstr ""',
    ]
    return "\n" + "\n".join(lines) + "\n"
