"""Scripts, styles and pictures lie beside code and templates, which must not be served."""

from pathlib import Path

from django.contrib.staticfiles import finders

from solitaire.server.static import version


def test_no_code_or_template_is_a_static_file():
    suffixes = {Path(name).suffix for each in finders.get_finders() for name, _ in each.list([])}
    assert ".js" in suffixes
    assert not suffixes & {".py", ".pyc"}
    assert finders.find("board/assets/main.js")
    assert not finders.find("board/views.py")
    assert not finders.find("board/templates/board/game.html")


def test_the_version_follows_a_file_whose_name_another_area_uses_too(monkeypatch):
    before, read = version.__wrapped__(), Path.read_bytes
    edited = Path(finders.find("board/assets/main.js"))
    monkeypatch.setattr(Path, "read_bytes", lambda path: b"" if path == edited else read(path))
    assert version.__wrapped__() != before
