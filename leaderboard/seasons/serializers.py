from datetime import date
from typing import Any

from django.utils.translation import ngettext
from rest_framework import serializers

from games.variants.serializers import VariantField

LONGEST_SEASON = 366


class SeasonTerms(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=60)
    first_day = serializers.DateField()
    last_day = serializers.DateField()
    variants = serializers.ListField(
        child=VariantField(), max_length=50, default=list, help_text="Empty for every daily."
    )
    best_days = serializers.IntegerField(
        min_value=1, max_value=LONGEST_SEASON, allow_null=True, default=None
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        first, last = attrs["first_day"], attrs["last_day"]
        if not 0 <= (last - first).days < LONGEST_SEASON or last == date.max:
            reason = ngettext(
                "A season lasts from 1 to %(count)s day.",
                "A season lasts from 1 to %(count)s days.",
                LONGEST_SEASON,
            ) % {"count": LONGEST_SEASON}
            raise serializers.ValidationError({"last_day": reason})
        return attrs | {"variants": list(dict.fromkeys(each.id for each in attrs["variants"]))}
