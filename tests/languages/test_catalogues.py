"""Each translation is whole. `.ci/run` checks that the files have every message of the source."""

import re
from collections import Counter
from datetime import date
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.utils import dateformat
from django.utils.translation import gettext, override, to_locale

FILES = [
    Path(settings.LOCALE_PATHS[0], to_locale(code), "LC_MESSAGES", f"{domain}.po")
    for code, _ in settings.LANGUAGES
    if code != settings.LANGUAGE_CODE
    for domain in ("django", "djangojs")
]


def parameters(text):
    """Without the form of a word that a translation may ask for, as in `{card:accusative}`."""
    return set(re.findall(r"%\(\w+\)[.\d]*[a-z]|%%|\{\w+", text))


def markup(text):
    return Counter(re.findall(r"<[^<>]*>", text))


def faults(entry, plurals):
    forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
    source = entry.msgid_plural or entry.msgid
    if entry.fuzzy or not all(forms) or len(forms) != (plurals if entry.msgid_plural else 1):
        yield "missing or fuzzy"
    for place, form in enumerate(forms):
        # English may say "a move", and so may a language whose first form is only for one.
        is_for_one = place == 0 and plurals == 2 and parameters(form) == parameters(entry.msgid)
        if parameters(form) != parameters(source) and not is_for_one:
            yield "other parameters"
        if markup(form) != markup(source):
            yield "other markup"
        if "python-format" in entry.flags and "%" in re.sub(r"%\(\w+\)|%%", "", form):
            yield "a bare %"
        if '"' in re.sub(r"<[^<>]*>", "", form) and '"' not in source:
            yield "a straight quote, which would end an attribute"


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parts[-3]}-{file.stem}")
def test_every_message_is_translated_with_its_parameters(file):
    catalogue = polib.pofile(str(file))
    plurals = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    assert len(catalogue) > 50
    assert [(each.msgid, fault) for each in catalogue for fault in faults(each, plurals)] == []


def test_portuguese_writes_its_months_small_though_djangos_own_catalogue_does_not(
    settings, tmp_path
):
    (folder := tmp_path / "pt_BR/LC_MESSAGES").mkdir(parents=True)
    ours = Path(settings.LOCALE_PATHS[0], "pt_BR/LC_MESSAGES/django.po")
    polib.pofile(str(ours)).save_as_mofile(str(folder / "django.mo"))
    settings.LOCALE_PATHS = [tmp_path]
    with override("pt-br"):
        dates = [dateformat.format(date(2031, n, 3), gettext("j F Y")) for n in range(1, 13)]
    assert dates[2] == "3 de março de 2031"
    assert all(map(str.islower, dates))


@pytest.mark.parametrize(
    "fields",
    [
        {"msgstr": ""},
        {"msgstr": "Hallo %(name)s", "flags": ["fuzzy"]},
        {"msgstr": "Hallo %(nom)s"},
        {"msgstr": "<b>Hallo %(name)s"},
        {"msgstr": "5 % %(name)s", "flags": ["python-format"]},
    ],
)
def test_a_faulty_translation_is_noticed(fields):
    assert list(faults(polib.POEntry(msgid="Hello %(name)s", **fields), 2))
