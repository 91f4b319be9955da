import pytest

from tests.support.deals import stock


@pytest.fixture
def dailies(db, clock, settings):
    """Usk and Klondike are open today, and have deals for the days ahead and for races."""
    settings.DAILY_VARIANTS = ["usk", "klondike"]
    stock("usk", "klondike")


@pytest.fixture
def club(dailies, ada, ben):
    """Ada organises it, and Ben is a member."""
    made = ada.post("/clubs", {"name": "=1+1"}, 201)
    ben.post(f"/invitations/{made['invite']}")
    return f"/clubs/{made['id']}"


@pytest.fixture
def cyd(visitor):
    return visitor().register("cyd")
