from typing import Any, get_args

from django.utils.formats import number_format
from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from games.log.events import PauseCause
from games.variants.lookup import has_proven_deals
from games.variants.serializers import VariantField
from solitaire.engine.deals import LAST_NUMBERED_DEAL
from solitaire.formats import read_board, read_layout
from solitaire.solver.deals.grades import Grade

from .move_parsing import MAX_SEQ

_NO_SUCH_DEAL = format_lazy(
    gettext_lazy("Give a whole number from 1 to {last}."),
    last=lazy(number_format, str)(LAST_NUMBERED_DEAL, force_grouping=True),
)
_NOT_BOTH = {
    ("difficulty", "seed"): gettext_lazy("Give a difficulty or a seed, not both."),
    ("difficulty", "number"): gettext_lazy("Give a difficulty or a number, not both."),
    ("difficulty", "layout"): gettext_lazy("Give a difficulty or a layout, not both."),
    ("number", "seed"): gettext_lazy("Give a number or a seed, not both."),
    ("number", "layout"): gettext_lazy("Give a number or a layout, not both."),
}


class LayoutField(serializers.JSONField):
    shape = dict[str, list[str]] | str


class NewGame(serializers.Serializer[Any]):
    variant = VariantField(help_text="An id or a name from `/variants`.")
    seed = serializers.CharField(
        max_length=200, trim_whitespace=False, required=False, allow_null=True
    )
    number = serializers.IntegerField(
        min_value=1,
        max_value=LAST_NUMBERED_DEAL,
        required=False,
        allow_null=True,
        help_text="For FreeCell: Microsoft's number of a deal.",
        error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), _NO_SUCH_DEAL),
    )
    layout = LayoutField(
        required=False,
        allow_null=True,
        help_text="Piles with the whole pack (`<7H>` is face down), or a board as text.",
    )
    winnable = serializers.BooleanField(
        default=True, help_text="For a deal that the server chooses, in a game that is `proven`."
    )
    difficulty = serializers.ChoiceField(
        list(map(str, Grade)),
        required=False,
        allow_null=True,
        help_text="For a winnable deal that the server chooses. Without it, a first game is easy.",
        error_messages={"invalid_choice": gettext_lazy("Choose easy, medium, hard or expert.")},
    )
    undo = serializers.BooleanField(default=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("difficulty"):
            for other in ("seed", "number", "layout"):
                if attrs.get(other) is not None:
                    raise serializers.ValidationError(_NOT_BOTH["difficulty", other])
            if not attrs["winnable"]:
                raise serializers.ValidationError(_("Only a winnable deal has a difficulty."))
            if not has_proven_deals((variant := attrs["variant"]).id):
                cause = _("%(game)s is dealt at random, so its deals have no difficulty.") % {
                    "game": variant.local_name
                }
                raise serializers.ValidationError({"difficulty": cause})
        if attrs.get("number"):
            if not (variant := attrs["variant"]).microsoft_deals:
                raise serializers.ValidationError(
                    {"number": _("%(game)s has no numbered deals.") % {"game": variant.local_name}}
                )
            for other in ("seed", "layout"):
                if attrs.get(other) is not None:
                    raise serializers.ValidationError(_NOT_BOTH["number", other])
        if (layout := attrs.get("layout")) is not None:
            if attrs.get("seed") is not None:
                raise serializers.ValidationError(_("Give a seed or a layout, not both."))
            read = read_board if isinstance(layout, str) else read_layout
            attrs["layout"] = read(attrs["variant"], layout)
        return attrs


class Pause(serializers.Serializer[Any]):
    cause = serializers.ChoiceField(
        get_args(PauseCause),
        default="asked",
        help_text="`hidden` if the game has only gone out of sight. Whatever still shows it to its "
        "player should then resume it.",
        error_messages={"invalid_choice": gettext_lazy("Choose asked or hidden.")},
    )


class At(serializers.Serializer[Any]):
    at = serializers.IntegerField(min_value=0, max_value=MAX_SEQ, help_text="An event's `seq`.")


class AtQuery(serializers.Serializer[Any]):
    at = serializers.IntegerField(
        min_value=0, max_value=MAX_SEQ, required=False, help_text="An event's `seq`."
    )
