"""Settings, from the environment. docs/hosting.md lists them.

With neither DATABASE_URL nor REDIS_URL, one process does everything. No module outside this
package knows which mode it runs in.
"""

from pathlib import Path
from typing import Any

import django_stubs_ext
import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_dir

from solitaire.api.limits import MAX_BYTES

from .secret import kept_secret

django_stubs_ext.monkeypatch()
env = environ.Env()

DATA_DIR = Path(env.str("SOLITAIRE_DATA_DIR", "") or user_data_dir("solitaire")).expanduser()
DATABASE_URL = env.str("DATABASE_URL", "")
REDIS_URL = env.str("REDIS_URL", "")
SECRET_KEY = env.str("SECRET_KEY", "")
if not (DATABASE_URL and SECRET_KEY):
    try:
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        SECRET_KEY = SECRET_KEY or kept_secret(DATA_DIR)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Set SOLITAIRE_DATA_DIR to a writable folder: {error}"
        ) from None

DEBUG = env.bool("DEBUG", False)
ALLOWED_HOSTS = env.list("ALLOWED_HOSTS", default=["localhost", "127.0.0.1", "[::1]"])
CSRF_TRUSTED_ORIGINS: list[str] = []

THROTTLE = env.str("SOLITAIRE_THROTTLE", "on") != "off"
MINING = env.str("SOLITAIRE_MINING", "on") != "off"
POOL_CPU = env.float("SOLITAIRE_POOL_CPU", 0.05)
DAILY_VARIANTS = env.list(
    "SOLITAIRE_DAILIES",
    default=[
        "ukrainian",
        "usk",
        "yukonic-plague",
        "queen-victoria",
        "lasker",
        "freecell",
        "klondike",
    ],
)

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "rest_framework",
    "servestatic",
    "solitaire.accounts",
    "games",
    "leaderboard",
    "solitaire.web",
    "solitaire.server",
]
MIDDLEWARE = [
    "solitaire.server.static.StaticFiles",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "solitaire.server.middleware.content_security_policy",
    "solitaire.server.middleware.ignore_trailing_slash",
]
ROOT_URLCONF = "solitaire.server.urls"
ASGI_APPLICATION = "solitaire.server.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
            ]
        },
    }
]
STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True  # straight from the packages, with no collectstatic
TIME_ZONE = "UTC"
USE_I18N = False
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_BYTES

DATABASES: dict[str, dict[str, Any]] = {
    "default": env.db_url_config(DATABASE_URL)
    if DATABASE_URL
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "db.sqlite3"}
}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    SOCKET_THREADS = 1
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",  # or a transaction that reads first fails to get the lock
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
else:
    SOCKET_THREADS = 8
    DATABASES["default"].setdefault("OPTIONS", {}).update(
        pool={"min_size": 1, "max_size": 24, "timeout": 3}, connect_timeout=3
    )

_LOCAL_CACHE = {
    "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
    "OPTIONS": {"MAX_ENTRIES": 100_000},
}
CACHES: dict[str, dict[str, Any]] = {"default": _LOCAL_CACHE, "local": _LOCAL_CACHE}
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {}
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {"polling_interval": 0.05}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_timeout": 0.3, "socket_connect_timeout": 0.3},
    }
    CHANNEL_LAYERS["default"] = {
        # The other Redis layer drops idle listeners, and loses bursts.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
    CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_timeout": 1, "socket_connect_timeout": 1}

AUTH_USER_MODEL = "accounts.Player"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
SESSION_COOKIE_AGE = 365 * 24 * 3600  # a guest has nothing else to come back with

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "solitaire.accounts.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PARSER_CLASSES": ["solitaire.api.bodies.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "solitaire.api.bodies.OneFormat",
    "DEFAULT_THROTTLE_CLASSES": ["solitaire.api.throttle.EveryRequest"],
    "EXCEPTION_HANDLER": "solitaire.api.errors.handle",
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
