from datetime import UTC, datetime, timedelta

import pytest
from websockets.exceptions import ConnectionClosed

from solitaire.client import Client
from tests.support.waiting import eventually


def test_a_started_tournament_is_renamed_ended_or_cancelled(server):
    now = datetime.now(UTC)
    with Client(server.url, server.player().token) as ada:
        ended, cancelled = (
            ada.organise("Cup", now, now + timedelta(hours=1), ["usk"]) for _ in "ab"
        )
        assert ada.rename_tournament(ended, "Short Cup")["name"] == "Short Cup"
        assert ada.end_tournament(ended)["status"] in ("closed", "final")
        ada.cancel_tournament(cancelled)
        assert [each["id"] for each in ada.tournaments(mine=True)] == [ended["id"]]
        eventually(lambda: ada.tournament(ended["id"])["status"] == "final")
        assert "Short Cup" in ada.record(ended)


def test_a_series_is_set_up_changed_and_ended_and_its_notice_is_pushed(server):
    start, organiser = datetime.now(UTC) + timedelta(hours=1), server.player()
    with Client(server.url, organiser.token) as ada:
        times = start, start + timedelta(hours=1)
        series = ada.organise_series("Cup", *times, ["usk"], every="week", time_zone="Asia/Tokyo")
        with organiser.socket(f"/tournaments/{series['tournaments'][0]}/notice") as socket:
            assert socket.receive() == {"type": "notice", "notice": ""}
            ada.change_series(series, notice="Late", starts_at=start + timedelta(minutes=10))
            assert socket.receive()["notice"] == "Late"
        ada.end_series(series)
        assert list(ada.my_series()) == [ada.series(series)]
        assert list(ada.league(series)) == []


def test_a_clubs_notices_reach_only_its_present_members(server):
    ben, cyd = server.player(), server.player()
    with Client(server.url, server.player().token) as ada:
        club = ada.new_club("Club")
        path = f"/clubs/{club['id']}/notice"
        ben.post(f"/invitations/{club['invite']}")
        with cyd.socket(path) as outsider:
            assert outsider.close_code() == 4404
        with ben.socket(path) as member:
            member.receive()
            ada.change_club(club, notice="Cake")
            assert member.receive()["notice"] == "Cake"
            ada.remove_member(club, ben.name)
            ada.change_club(club, notice="Secret")
            with pytest.raises(ConnectionClosed, match="4404"):
                member.receive()
