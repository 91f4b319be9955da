import pytest

from tests.support.fairplay import appoint


@pytest.fixture(autouse=True)
def flags(dailies, settings):
    settings.FLAGS = True


@pytest.fixture
def moderator(visitor):
    return appoint(visitor().register("mod"))
