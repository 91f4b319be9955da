from django.apps import AppConfig


class ServerConfig(AppConfig):
    name = "solitaire.server"

    def ready(self) -> None:
        from . import celery  # noqa: F401  (so that nudges go to this app's broker)
