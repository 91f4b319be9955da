from typing import Any

from rest_framework import serializers

from solitaire.api.paging import OffsetQuery

from .models import Board


class StandingsQuery(serializers.Serializer[Any]):
    board = serializers.ChoiceField(
        [Board.Name.RANKED.value, Board.Name.BOTS.value],
        default=Board.Name.RANKED.value,
        help_text="With `bots`, the bots alone, ranked among themselves.",
    )


class StandingsPageQuery(StandingsQuery, OffsetQuery):
    pass


def wants_bots(query: dict[str, Any]) -> bool:
    return bool(query["board"] == Board.Name.BOTS)
