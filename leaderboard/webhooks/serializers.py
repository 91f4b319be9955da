from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from games.variants.lookup import find_by_id
from leaderboard.noticeboards.serializers import TextField
from solitaire.api.fields import Choices
from solitaire.engine import VARIANTS
from solitaire.engine.notation import quote

from .models import Topic, Webhook

TOPICS = [topic for topic in Topic if topic != Topic.PING]


class VariantId(serializers.CharField):
    def run_validation(self, data: Any = serializers.empty) -> str:
        if find_by_id(id := super().run_validation(data)):
            return str(id)
        words = _("No game has the id %(id)s. See /variants.")
        raise serializers.ValidationError(words % {"id": quote(id)})


def _variants(**options: Any) -> Choices:
    return Choices(child=VariantId(), max_length=len(VARIANTS), **options)


def _events(**options: Any) -> Choices:
    errors = {"empty": gettext_lazy("Choose at least one event.")}
    topics = [topic.value for topic in TOPICS]
    return Choices(
        child=serializers.ChoiceField(topics),
        max_length=len(topics),
        allow_empty=False,
        error_messages=errors,
        **options,
    )


class NewWebhook(serializers.Serializer[Any]):
    url = serializers.CharField(max_length=500, help_text="A public `https` or `http` address.")
    label = TextField(  # type: ignore[assignment]
        max_length=60, help_text="What you call it. Without one, it is named after its host."
    )
    events = _events()
    format = serializers.ChoiceField(
        Webhook.Format.values,
        required=False,
        allow_null=True,
        help_text="Without it, Discord's and Slack's addresses get their own format.",
    )
    variants = _variants(default=list, help_text="Whose dailies. None means all.")
    public_tournaments = serializers.BooleanField(
        default=True, help_text="With `false`, only your own and your clubs'."
    )


class WebhookChange(serializers.Serializer[Any]):
    label = serializers.CharField(max_length=60, required=False)  # type: ignore[assignment]
    events = _events(required=False)
    variants = _variants(required=False)
    public_tournaments = serializers.BooleanField(required=False)
    active = serializers.BooleanField(required=False)
