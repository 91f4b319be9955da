from typing import Any

from rest_framework import serializers

from .models import MOST_USES


class NewSiteInvitation(serializers.Serializer[Any]):
    label = serializers.CharField(max_length=60, help_text="Whom it is for.")  # type: ignore[assignment]
    most_uses = serializers.IntegerField(
        min_value=1, max_value=MOST_USES, allow_null=True, default=None, help_text="Null is any."
    )
    last_day = serializers.DateField(
        allow_null=True, required=False, help_text="In 30 days, unless given. Null is no end."
    )
