from datetime import datetime
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from leaderboard.series.recurrence import starts

BERLIN = "Europe/Berlin"


@pytest.mark.parametrize(
    ("first", "every", "following"),
    [
        ("2030-03-22 19:00", "week", ["03-29 19:00 CET", "04-05 19:00 CEST"]),
        ("2030-03-30 02:30", "day", ["03-31 03:30 CEST", "04-01 02:30 CEST"]),
        ("2030-10-26 02:30", "day", ["10-27 02:30 CEST", "10-28 02:30 CET"]),
        ("2030-01-31 19:00", "month", ["02-28 19:00 CET", "03-31 19:00 CEST", "04-30 19:00 CEST"]),
        ("2032-01-30 00:15", "month", ["02-29 00:15 CET", "03-30 00:15 CEST"]),
        ("2030-01-01 00:15", "month", ["02-01 00:15 CET"]),
    ],
)
def test_events_keep_their_local_time_and_day(first, every, following):
    zone = ZoneInfo(BERLIN)
    found = starts(datetime.fromisoformat(first).replace(tzinfo=zone), every, BERLIN)
    shown = [f"{each.astimezone(zone):%m-%d %H:%M %Z}" for each in islice(found, 1, 4)]
    assert shown[: len(following)] == following
