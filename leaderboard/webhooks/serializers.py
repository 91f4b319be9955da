from typing import Any

from rest_framework import serializers

from solitaire.engine import VARIANTS

from .models import Topic, Webhook

TOPICS = [topic for topic in Topic if topic != Topic.PING]


class Choices(serializers.ListField):
    """Some of these, each once."""

    def __init__(self, choices: list[str], **options: Any) -> None:
        super().__init__(child=serializers.ChoiceField(choices), max_length=len(choices), **options)

    def to_internal_value(self, data: Any) -> list[str]:
        if isinstance(data, list) and len(data) > (self.max_length or 0):
            self.fail("max_length", max_length=self.max_length)  # before each is complained of
        return list(dict.fromkeys(super().to_internal_value(data)))


def _events(**options: Any) -> Choices:
    errors = {"empty": "Choose at least one event."}
    topics = [topic.value for topic in TOPICS]
    return Choices(topics, allow_empty=False, error_messages=errors, **options)


class NewWebhook(serializers.Serializer[Any]):
    url = serializers.CharField(max_length=500, help_text="A public `https` or `http` address.")
    label = serializers.CharField(  # type: ignore[assignment]
        max_length=60,
        required=False,
        allow_blank=True,
        allow_null=True,
        help_text="What you call it. Without one, it is named after its host.",
    )
    events = _events()
    format = serializers.ChoiceField(
        Webhook.Format.values,
        required=False,
        allow_null=True,
        help_text="Without it, Discord's and Slack's addresses get their own format.",
    )
    variants = Choices(list(VARIANTS), default=list, help_text="Whose dailies. None means all.")
    public_tournaments = serializers.BooleanField(
        default=True, help_text="With `false`, only your own and your clubs'."
    )


class WebhookChange(serializers.Serializer[Any]):
    label = serializers.CharField(max_length=60, required=False)  # type: ignore[assignment]
    events = _events(required=False)
    variants = Choices(list(VARIANTS), required=False)
    public_tournaments = serializers.BooleanField(required=False)
    active = serializers.BooleanField(required=False)
