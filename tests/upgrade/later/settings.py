from solitaire.server.settings import *  # noqa: F403
from solitaire.server.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.upgrade.later"]
