from typing import Any

from rest_framework import serializers

from games.play.move_parsing import MAX_SEQ
from solitaire.api.paging import CursorQuery, LimitQuery


class After(LimitQuery):
    after = serializers.IntegerField(min_value=-1, max_value=MAX_SEQ, default=-1)


class GameFilter(serializers.Serializer[Any]):
    status = serializers.ChoiceField(["active", "won", "lost"], required=False)
    variant = serializers.CharField(required=False, help_text="A variant's id.")


class GamesQuery(GameFilter, CursorQuery):
    pass
