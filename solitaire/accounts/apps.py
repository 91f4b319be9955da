from django.apps import AppConfig
from django.urls import register_converter

from .converters import NameConverter


class AccountsConfig(AppConfig):
    name = "solitaire.accounts"

    def ready(self) -> None:
        register_converter(NameConverter, "name")
