from typing import Annotated, Any, NotRequired, TypedDict

from rest_framework import serializers

from solitaire.api.paging import CursorQuery, LimitQuery
from solitaire.api.values import Keywords
from solitaire.engine import Variant, find_variant, from_layout
from solitaire.engine.notation import quote
from solitaire.formats import read_board

from .reading import MAX_MOVES_A_REQUEST, MAX_SEQ


class VariantField(serializers.CharField):
    """A variant's id, or its name."""

    def run_validation(self, data: Any = serializers.empty) -> Variant:
        text = super().run_validation(data)
        if variant := find_variant(text):
            return variant
        raise serializers.ValidationError(f"No game is called {quote(text)}. See /variants.")


class LayoutField(serializers.JSONField):
    shape = dict[str, list[str]] | str


class NewGame(serializers.Serializer[Any]):
    variant = VariantField(help_text="An id or a name from `/variants`.")
    seed = serializers.CharField(
        max_length=200, trim_whitespace=False, required=False, allow_null=True
    )
    layout = LayoutField(
        required=False,
        allow_null=True,
        help_text="Piles with the whole pack (`<7H>` is face down), or a board as text.",
    )
    winnable = serializers.BooleanField(
        default=True, help_text="For a deal that the server chooses."
    )
    undo = serializers.BooleanField(default=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if (layout := attrs.get("layout")) is not None:
            if attrs.get("seed") is not None:
                raise serializers.ValidationError("Give a seed or a layout, not both.")
            read = read_board if isinstance(layout, str) else from_layout
            attrs["layout"] = read(attrs["variant"], layout)
        return attrs


class At(serializers.Serializer[Any]):
    at = serializers.IntegerField(min_value=0, max_value=MAX_SEQ, help_text="An event's `seq`.")


class AtQuery(serializers.Serializer[Any]):
    at = serializers.IntegerField(
        min_value=0, max_value=MAX_SEQ, required=False, help_text="An event's `seq`."
    )


class After(LimitQuery):
    after = serializers.IntegerField(min_value=-1, max_value=MAX_SEQ, default=-1)


class GameFilter(serializers.Serializer[Any]):
    status = serializers.ChoiceField(["active", "won", "lost"], required=False)
    variant = serializers.CharField(required=False, help_text="A variant's id.")


class GamesQuery(GameFilter, CursorQuery):
    pass


class Period(serializers.Serializer[Any]):
    since = serializers.DateTimeField(required=False, help_text="Games created then, or later.")
    until = serializers.DateTimeField(required=False, help_text="Games created before then.")


class ExportQuery(GameFilter, Period):
    pass


# These bodies are read by plain code, in `reading` and in the import's parser.


class Line(TypedDict):
    moves: (
        Annotated[list[str], Keywords(minItems=1, maxItems=MAX_MOVES_A_REQUEST)]
        | Annotated[str, "The moves, with spaces, commas or line breaks between them."]
    )


class Moves(Line):
    seq: NotRequired[
        Annotated[int | None, "The last event that you saw.", Keywords(minimum=0, maximum=MAX_SEQ)]
    ]


class FileText(TypedDict):
    text: str
