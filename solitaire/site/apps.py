from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "solitaire.site"
    verbose_name = "Your site"
