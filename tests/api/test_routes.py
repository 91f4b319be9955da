"""A route enforces what it declares, so that it cannot drift from the schema."""

import pytest
from rest_framework import serializers
from rest_framework.test import APIRequestFactory, force_authenticate
from rest_framework.views import APIView

from solitaire.accounts.models import Player
from solitaire.api.paging import OffsetQuery
from solitaire.api.problems import NotFound, Unauthenticated
from solitaire.api.routes import route
from tests.support.throttles import set_limit


class Count(serializers.Serializer):
    cards = serializers.IntegerField(max_value=52)


def find_pile(id, player):
    if id != "t1":
        raise NotFound("There is no such pile")
    return f"{player.username}'s {id}"


class PileView(APIView):
    @route("fill_pile", spends="exports", pile=find_pile, query=OffsetQuery, body=Count)
    def post(self, pile, query, body):
        return [pile, query, body]


def post(body, query="", id="t1", player=Player(pk=1, username="ada")):  # noqa: B008
    request = APIRequestFactory().post(f"/?{query}", body, format="json")
    force_authenticate(request, player)
    return PileView.as_view()(request, id=id)


def test_the_view_is_given_checked_values():
    assert post({"cards": "3"}, "offset=2").data == ["ada's t1", {"offset": 2}, {"cards": 3}]


def test_asking_for_the_player_is_what_tells_the_schema():
    assert Unauthenticated in PileView.post.route.problems
    assert post({"cards": 3}, player=None).status_code == 401


def test_what_is_not_there_comes_before_what_is_wrong():
    assert post({"cards": 53}, id="t2").status_code == 404
    assert post({"cards": 53}).status_code == 400
    assert post({"cards": 3}, "offset=-1").status_code == 400


def test_its_throttle_is_charged(settings, monkeypatch, clock):
    settings.THROTTLE = True
    set_limit(monkeypatch, "exports", 1)
    player = Player(pk=2**40, username="ben")
    assert [post({"cards": 3}, player=player).status_code for _ in "ab"] == [200, 429]


def test_a_body_that_nothing_would_check_cannot_be_declared():
    with pytest.raises(TypeError, match="needs a serializer or a reader"):
        route("fill_pile", body=dict)
