from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from solitaire.engine import Variant
from solitaire.engine.notation import quote
from solitaire.engine.sentences import N_, Sentence

from .inventing import plain_name
from .lookup import find_by_name, find_invention, has_proven_deals
from .models import ENOUGH_PROVEN, LONGEST_NAME


class VariantField(serializers.CharField):
    """A variant's id, or a shipped one's name."""

    def run_validation(self, data: Any = serializers.empty) -> Variant | None:
        if (text := super().run_validation(data)) is None:
            return None
        if variant := find_by_name(text):
            return variant
        raise serializers.ValidationError(
            _("No game is called %(name)s. See /variants.") % {"name": quote(text)}
        )


class ContestVariantField(VariantField):
    """A game that has proven deals. A contest of any other would wait for its deal for ever."""

    def run_validation(self, data: Any = serializers.empty) -> Variant | None:
        variant = super().run_validation(data)
        if variant and not has_proven_deals(variant.id):
            raise serializers.ValidationError(_why_no_contests(variant))
        return variant


def _why_no_contests(variant: Variant) -> str:
    game = variant.local_name
    if (invention := find_invention(variant.id)) is None:
        return _("%(game)s has no deals that are proven winnable, so it has no contests.") % {
            "game": game
        }
    review = invention.review
    text = N_(
        "{game} has no contests yet: they need {count} deals that are proven winnable, and its "
        "review has found {found} so far."
    )
    if review.finished:
        text = N_(
            "{game} has no contests: they need {count} deals that are proven winnable, and its "
            "review found {found} among {tried}."
        )
    found, tried = len(review.lengths), review.deals
    return str(Sentence(text, game=game, count=ENOUGH_PROVEN, found=found, tried=tried))


class DefinitionField(serializers.JSONField):
    shape = dict[str, Any]


class NewVariant(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=LONGEST_NAME)
    definition = DefinitionField(help_text="Its rule fields, as in any game's `definition`.")
    based_on = VariantField(
        required=False, allow_null=True, help_text="The id of the game that it came from."
    )

    def validate_name(self, text: str) -> str:
        if name := plain_name(text):
            return name
        raise serializers.ValidationError(_("Give the game a name."))
