from datetime import date, timedelta

import pytest

from solitaire.concurrency.child import Child, Interrupted
from solitaire.server import daily_backups
from solitaire.server.jobs import back_up_daily
from tests.support.server import Server, copy_blank_sqlite
from tests.support.sql import query

DAYS = [date(2030, 3, 13) - timedelta(days=back) for back in range(9)]
LOGO_AND_BACKUP = """
from solitaire.server.jobs import back_up_daily
from solitaire.site.models import Icon
Icon.objects.create(name="logo", png=bytes([137, 0, 255]))
back_up_daily()
"""


@pytest.fixture
def folder(settings, tmp_path):
    """With nine earlier backups of 100 bytes each."""
    settings.DATA_DIR, settings.BACKUP_BYTES = tmp_path, 1_000
    daily_backups.folder().mkdir()
    for day in DAYS:
        daily_backups.file_of(day).write_bytes(bytes(100))
    return daily_backups.folder()


@pytest.mark.parametrize(("limit", "left"), [(1_000, 7), (300, 3), (50, 1)])
def test_the_oldest_make_room(folder, settings, limit, left):
    settings.BACKUP_BYTES = limit
    (own := folder / "monday.jsonl.gz").touch()
    daily_backups.drop_the_oldest()
    assert set(folder.iterdir()) == {own, *map(daily_backups.file_of, DAYS[:left])}


def test_one_that_is_cut_short_replaces_nothing_and_waits_an_hour(folder, db, clock, monkeypatch):
    def die(child, write, file):
        assert not file.exists()
        file.write_bytes(b"half")
        raise Interrupted

    monkeypatch.setattr(Child, "call", die)
    monkeypatch.setattr(daily_backups, "are_on", lambda: True)  # on PostgreSQL too
    for _ in range(2):
        with pytest.raises(Interrupted):
            back_up_daily()
        back_up_daily()
        assert daily_backups.kept() == [*map(daily_backups.file_of, DAYS)]
        clock.shift(3601)


def test_none_is_made_on_a_full_disk_or_when_switched_off(folder, db, settings, monkeypatch):
    monkeypatch.setattr(daily_backups, "SPARE_BYTES", 10**18)
    daily_backups.back_up(date(2030, 3, 14))
    monkeypatch.undo()
    settings.BACKUP_BYTES = 0
    back_up_daily()
    assert len(list(folder.iterdir())) == len(DAYS)


@pytest.mark.long
def test_by_default_a_child_writes_one_that_restores(tmp_path):
    site = Server(tmp_path / "site", DATABASE_URL="", SOLITAIRE_BACKUP_MB="")
    restored = Server(tmp_path / "restored", DATABASE_URL="")
    for server in site, restored:
        copy_blank_sqlite(server.folder / "db.sqlite3")
    site.shell(LOGO_AND_BACKUP)
    [file] = (site.folder / "backups").iterdir()
    assert file.stat().st_mode & 0o077 == 0
    assert query(site, "SELECT backed_up_at IS NOT NULL FROM site_site") == [(1,)]
    restored.manage("restore", str(file))
    assert query(restored, "SELECT png FROM site_icon") == [(bytes([137, 0, 255]),)]
