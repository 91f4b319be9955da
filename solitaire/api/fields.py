"""Serializers' fields that several features use."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.utils.translation import gettext as _
from rest_framework import serializers


class Choices(serializers.ListField):
    """Some of these, each once."""

    def to_internal_value(self, data: Any) -> list[str]:
        if isinstance(data, list) and len(data) > (self.max_length or 0):
            self.fail("max_length", max_length=self.max_length)  # before each is complained of
        return list(dict.fromkeys(super().to_internal_value(data)))


class TimeZoneField(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=64, **options)

    def to_internal_value(self, data: Any) -> str:
        if (name := super().to_internal_value(data)) not in time_zones():
            raise serializers.ValidationError(_("Give a time zone’s name, such as Europe/Berlin."))
        return name


@cache
def time_zones() -> set[str]:
    return available_timezones() - {"localtime"}  # which some systems add, for their own zone
