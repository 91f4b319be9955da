from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.urls import register_converter
from django.urls.converters import StringConverter


class NameConverter(StringConverter):
    """`<name:name>` in a path: whatever could be a player's name."""

    regex = "[^/]{1,100}"


class AccountsConfig(AppConfig):
    name = "solitaire.accounts"

    def ready(self) -> None:
        register_converter(NameConverter, "name")
        post_migrate.connect(_follow_a_new_secret_key, sender=self)


def _follow_a_new_secret_key(**kwargs: Any) -> None:
    """Every start of the server migrates, before it answers anyone."""
    from .sessions import sign_with_the_present_key

    sign_with_the_present_key()
