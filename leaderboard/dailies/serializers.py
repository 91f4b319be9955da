from typing import Any

from rest_framework import serializers

from leaderboard.boards.models import Board
from solitaire.api.paging import BAD_CURSOR, LimitQuery


class BoardQuery(serializers.Serializer[Any]):
    board = serializers.ChoiceField(Board.Name.values, default=Board.Name.FAIR)
    club = serializers.SlugField(required=False, help_text="Show only this club's members.")
    following = serializers.BooleanField(
        default=False, help_text="Show only you and those whom you follow."
    )


class BoardPageQuery(BoardQuery, LimitQuery):
    cursor = serializers.RegexField(
        r"^[0-9]{1,50}$",
        required=False,
        help_text="As the last page's `next` gives it.",
        error_messages={"invalid": BAD_CURSOR},
    )
