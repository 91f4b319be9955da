import pytest

from tests.support.deals import stock


@pytest.fixture
def dailies(db, clock, settings):
    """Usk and Klondike are open today, and have deals for the days ahead and for races."""
    settings.DAILY_VARIANTS = ["usk", "klondike"]
    stock("usk", "klondike")
