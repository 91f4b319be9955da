"""A lookup or a prepared query finds just what the ORM would."""

from datetime import timedelta

import pytest

from games.models import Game
from leaderboard.models import Board, Daily
from solitaire.accounts.models import Token
from solitaire.api.prepared_queries import Lookup, prepared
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


def test_a_prepared_query_is_built_once_and_follows_its_arguments(rows):
    built = []

    def games(until, variant):
        found = Game.objects.filter(variant=variant, status="active", created_at__lte=until)
        return found.order_by("pk").values_list("pk", "created_at", "sealed")

    run, game = prepared(lambda *slots: built.append(1) or games(*slots)), Game.objects.first()
    late, early = game.created_at, game.created_at - timedelta(days=1)
    assert run(late, game.variant) == list(games(late, game.variant)) != []
    assert run(early, game.variant) == run(late, "chess") == []
    assert built == [1]


def test_a_prepared_query_takes_a_date(rows):
    variants = prepared(lambda day: Daily.objects.filter(day=day).values_list("variant"))
    daily = Daily.objects.first()
    assert (daily.variant,) in variants(daily.day)
    assert variants(daily.day - timedelta(days=400)) == []
