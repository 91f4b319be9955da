"""A lookup finds just what the ORM would."""

import pytest

from games.models import Game
from leaderboard.models import Board, Daily
from solitaire.accounts.models import Token
from solitaire.api.lookups import Lookup
from tests.support.deals import stock


def whole(row):
    return row and (type(row), {f.attname: getattr(row, f.attname) for f in row._meta.fields})


@pytest.fixture
def rows(ada, clock):
    stock("usk")
    ada.post("/tokens", {"scopes": ["play"]})
    ada.new_game(seed="no proven deal")
    ada.new_game()


@pytest.mark.parametrize(
    ("model", "keys", "related"),
    [
        (Token, ["digest"], ["player"]),
        (Game, ["id"], ["owner", "deal"]),
        (Daily, ["path"], ["deal"]),
        (Board, ["name", "contest_id"], []),
    ],
)
def test_it_reads_the_same_rows_in_one_query(rows, model, keys, related, django_assert_num_queries):
    find, expected = Lookup(model, *keys, related=related), model.objects.select_related(*related)
    assert len(expected) > 1
    for row in expected[:8]:
        with django_assert_num_queries(1):
            found = find(*(getattr(row, key) for key in keys))
            assert whole(found) == whole(row)
            for name in related:
                assert whole(getattr(found, name)) == whole(getattr(row, name))


@pytest.mark.parametrize("id", ["", "%", "' OR ''='", "%s"])
def test_a_key_is_only_ever_a_value(rows, id):
    assert Lookup(Game, "id")(id) is None
