"""The parts of a page that are drawn once hold nothing of one reader, page or language."""

import re

from django.test import Client


def test_readers_see_only_their_own_name_and_way_back(read, ada, ben):
    read("/clubs", "ada")
    html = read("/races", "ben").html
    assert 'data-player="ben"' in html
    assert 'name="next" value="/races"' in html
    assert not re.search(r"\bada\b", html)


def test_the_header_marks_each_pages_own_section(read, db):
    for path, marked in ("/races", ["/races"]), ("/clubs", ["/clubs"]), ("/signin", []):
        header = read(path).html.partition("</header>")[0]
        assert re.findall(r'href="([^"]+)" aria-current', header) == marked


def test_each_language_has_its_own_scripts_and_is_the_one_marked(db):
    for language in "en", "uk", "en":
        html = Client().get("/signin", headers={"Accept-Language": language}).text
        assert set(re.findall(r"\?language=([\w-]+)", html)) == {language}
        assert re.findall(r'lang="([\w-]+)" aria-current', html) == [language]
