import pytest

from tests.support.inventions import invent, review_all, shorten_reviews


@pytest.fixture(autouse=True)
def short_reviews(monkeypatch):
    shorten_reviews(monkeypatch)


@pytest.fixture
def proven(ada):
    """The id of a game of hers that has been reviewed."""
    id = invent(ada)["id"]
    review_all()
    return id
