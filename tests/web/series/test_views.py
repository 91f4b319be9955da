import html
import re
from datetime import timedelta

import icalendar
import pytest

from leaderboard.series.jobs import advance_series
from tests.support.site import MARKUP
from tests.support.tournaments import events, organise, repeat

pytestmark = pytest.mark.usefixtures("clock")


def entries(page):
    found = icalendar.Calendar.from_ical(page.response.text).walk("VEVENT")
    return [(str(each["uid"]), f"{each['dtstart'].dt:%m-%d %H:%M}") for each in found]


def test_one_link_leads_to_the_next_event_and_users_text_stays_text(read, ada):
    texts = dict.fromkeys(("name", "description", "notice"), MARKUP)
    club = ada.post("/clubs", texts)
    series = repeat(ada, club=club["id"], **texts)
    (event,) = events(ada, series)
    assert "Every Thursday at 13:01 (Europe/Berlin)" in read(series, "ada").text
    for path in series, f"/clubs/{club['id']}", event:
        page = read(path, "ada")
        assert page.text.count(MARKUP) >= 3
        assert MARKUP not in page.html
        assert {series, event} - {path} <= set(page.links)
    for path in f"{series}/manage", f"{event}/manage", f"/clubs/join/{club['invite']}":
        assert MARKUP not in read(path, None if "join" in path else "ada").html
    assert series in read("/tournaments", "ada").links


def test_the_feed_keeps_each_entry_as_its_event_is_made(read, ada, clock):
    feed = f"{repeat(ada, count=4)}/calendar.ics"
    before = entries(read(feed))
    assert [at for _, at in before] == ["03-14 12:01", "03-21 12:01", "03-28 12:01", "04-04 11:01"]
    clock.shift(60)
    advance_series()
    assert entries(read(feed)) == before


def test_a_members_feed_works_with_no_session_until_they_leave(read, ada, ben):
    club = ada.post("/clubs", {"name": "Club"})
    ben.post(f"/invitations/{club['invite']}")
    series = repeat(ada, club=club["id"])
    feed = html.unescape(re.search(r'data-copy="http://\w+([^"]+)', read(series, "ben").html)[1])
    assert len(entries(read(feed))) == 13
    for path in series, f"{series}/qr.svg", f"{series}/calendar.ics", f"{feed}0", f"{feed}é%00":
        read(path, status=404)
    read(f"{series}/manage", "ben", 403)
    ben.delete(f"/clubs/{club['id']}/members/ben")
    read(feed, status=404)


def test_a_pause_is_told_to_its_organiser(read, ada, ben, clock):
    series = repeat(ada, every="day", starts_in=0)
    for hours in 24, 24, 1:
        clock.shift(timedelta(hours=hours))
        advance_series()
    assert series in read("/", "ada").links
    assert "Resume the series" in read(series, "ada").text
    assert "Nobody played three events" in read(series, "ben").text
    assert "Resume the series" not in read(series, "ben").text
    ada.delete(series)
    assert series not in read("/", "ada").links
    assert "It has ended" in read(f"{series}/manage", "ada").text


@pytest.mark.parametrize("starts_in", [0, 60])
def test_a_tournaments_texts_change_at_any_time(read, ada, starts_in):
    cup = organise(ada, starts_in=starts_in)
    ada.patch(cup, {"notice": "Late tonight", "description": "See https://example.org/rules"})
    assert "Late tonight" in read(f"{cup}/screen").text
    assert "https://example.org/rules" in read(cup).links
    changed = ada.patch(cup, {"notice": None})
    assert (changed["notice"], changed["description"][:3]) == ("", "See")


def test_a_link_to_a_series_has_a_preview_unless_it_is_a_clubs(read, client, ada):
    series = repeat(ada)
    (event,) = events(ada, series)
    assert f'og:url" content="http://testserver{series}"' in read(series).html
    preview = client.get("/oembed", {"url": f"http://testserver{series}"}).json()
    assert preview["thumbnail_url"] == f"http://testserver{event}/picture.png"
    ada.patch(series, {"club": ada.post("/clubs", {"name": "Club"})["id"]})
    assert "og:title" not in read(series, "ada").html
    assert client.get("/oembed", {"url": f"http://testserver{series}"}).status_code == 404
