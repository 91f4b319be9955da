from datetime import UTC, datetime, timedelta

from solitaire.client import Client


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
