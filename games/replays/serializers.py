from typing import Any

from rest_framework import serializers

from games.play.move_parsing import MAX_SEQ
from solitaire.api.paging import CursorQuery, LimitQuery

from .history import KINDS


class After(LimitQuery):
    after = serializers.IntegerField(min_value=-1, max_value=MAX_SEQ, default=-1)


class Period(serializers.Serializer[Any]):
    since = serializers.DateTimeField(required=False, help_text="Games created then, or later.")
    until = serializers.DateTimeField(required=False, help_text="Games created before then.")


class GameFilter(Period):
    status = serializers.ChoiceField(["active", "won", "lost"], required=False)
    variant = serializers.CharField(required=False, help_text="A variant's id.")
    kind = serializers.ChoiceField(
        list(KINDS), required=False, help_text="A game's `kind`, or an attempt's kind of contest."
    )


class GamesQuery(GameFilter, CursorQuery):
    pass
