from django.apps import AppConfig
from django.contrib.admin import apps as admin


class ServerConfig(AppConfig):
    name = "solitaire.server"

    def ready(self) -> None:
        from . import celery  # noqa: F401  (so that nudges go to this app's broker)


class AdminConfig(admin.AdminConfig):
    default_site = "solitaire.server.admin_site.Site"
