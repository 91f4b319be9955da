from importlib import import_module

from django.apps import AppConfig
from django.contrib.admin import apps as admin
from django.utils import translation


class ServerConfig(AppConfig):
    name = "solitaire.server"

    def ready(self) -> None:
        from solitaire.engine.sentences import use_translations
        from solitaire.jobs.registry import JOBS

        from . import celery, features

        use_translations(translation)
        for name in "kind", "receivers", "jobs", "admin", "personal_data":
            list(features.modules(name))  # importing them registers what they declare
        for name in "jobs", "personal_data":  # the server's own
            import_module(f"{self.name}.{name}")
        celery.schedule(JOBS)


class AdminConfig(admin.AdminConfig):
    default_site = "solitaire.server.admin_site.Site"
