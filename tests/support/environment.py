import os

OURS = ("SOLITAIRE_", "DATABASE_URL", "REDIS_URL", "SECRET_KEY", "DEBUG", "ALLOWED_HOSTS", "PORT")
OURS += ("EMAIL_URL", "EMAIL_FROM")
QUIET = {"SOLITAIRE_MINING": "off", "SOLITAIRE_THROTTLE": "off", "SOLITAIRE_FLAGS": "off"}
# A test that turns these on also brings its own resolver.
QUIET |= {"SOLITAIRE_WEBHOOKS": "off", "SOLITAIRE_PUSH": "off"}
QUIET["SOLITAIRE_BACKUP_MB"] = "0"


def clean_environment(**settings):
    """This process's environment, with none of its own settings for the server."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(OURS)}
    inherited.pop("DJANGO_SETTINGS_MODULE", None)
    return inherited | QUIET | settings
