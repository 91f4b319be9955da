from django.apps import AppConfig


class WebConfig(AppConfig):
    name = "solitaire.web"
