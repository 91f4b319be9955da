"""Settings, from the environment. docs/hosting.md lists them.

With neither DATABASE_URL nor REDIS_URL, one process does everything. No module outside this
package knows which mode it runs in.
"""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from platformdirs import user_data_dir

from solitaire.api.size_limits import MAX_BYTES
from solitaire.solver.deals.shipped import proven_games
from solitaire.web import ASSET_DIRS, TEMPLATE_DIRS

from . import environment as env
from .secret_key import WEAK, is_weak, kept_secret

django_stubs_ext.monkeypatch()

DATA_DIR = Path(env.text("SOLITAIRE_DATA_DIR") or user_data_dir("solitaire")).expanduser()
DATABASE_URL = env.text("DATABASE_URL")
REDIS_URL = env.redis_url("REDIS_URL")
SECRET_KEY = env.text("SECRET_KEY")
SECRET_KEY_FALLBACKS = env.words("SECRET_KEY_FALLBACKS")
if not (DATABASE_URL.startswith("postgres") and SECRET_KEY):  # SQLite's backups go there too
    try:
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        SECRET_KEY = SECRET_KEY or kept_secret(DATA_DIR)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Set SOLITAIRE_DATA_DIR to a writable folder: {error}"
        ) from None

DEBUG = env.switch("DEBUG", False)
PUBLIC_URL = env.origin("SOLITAIRE_URL")
PROXIES = env.networks("SOLITAIRE_PROXIES")
HTTPS = PUBLIC_URL.startswith("https:")
if PUBLIC_URL and is_weak(SECRET_KEY):
    raise ImproperlyConfigured(WEAK)
if HTTPS and DEBUG:
    raise ImproperlyConfigured("Unset DEBUG: it would show a public site's secrets to anyone.")
if HTTPS and not PROXIES:
    raise ImproperlyConfigured(
        "Set SOLITAIRE_PROXIES to the address of the proxy that serves HTTPS, such as 127.0.0.1."
    )

LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = [*LOCAL_HOSTS, *env.hosts("ALLOWED_HOSTS")]
CSRF_TRUSTED_ORIGINS: list[str] = []
# These warn of the toolkit's own views and tokens, and `accounts.oauth` uses neither.
SILENCED_SYSTEM_CHECKS = [f"oauth2_provider.W00{number}" for number in range(1, 9)]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(PUBLIC_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS.append(PUBLIC_URL)
if HTTPS:
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # HSTS for subdomains, and preloading, bind names that are not this site's to bind.
    SILENCED_SYSTEM_CHECKS += ["security.W005", "security.W021"]

_MAIL_SERVER = env.mail_server("EMAIL_URL")
SENDS_EMAIL = bool(_MAIL_SERVER)
if SENDS_EMAIL and not PUBLIC_URL:
    raise ImproperlyConfigured("Set SOLITAIRE_URL too: the links in emails are made from it.")
vars().update(_MAIL_SERVER)  # Django's EMAIL_HOST and the like
DEFAULT_FROM_EMAIL = env.sender("EMAIL_FROM") or f"solitaire@{urlsplit(PUBLIC_URL).hostname}"
EMAIL_TIMEOUT = 10
PASSWORD_RESET_TIMEOUT = 24 * 3600

METRICS_TOKEN = env.text("SOLITAIRE_METRICS_TOKEN")
HEARTBEAT_FILE = env.text("SOLITAIRE_HEARTBEAT_FILE")
THROTTLE = env.switch("SOLITAIRE_THROTTLE", True)
FLAGS = env.switch("SOLITAIRE_FLAGS", True)
MINING = env.switch("SOLITAIRE_MINING", True)
POOL_CPU = env.share("SOLITAIRE_POOL_CPU", 0.05)
PUSH = env.switch("SOLITAIRE_PUSH", True)
WEBHOOKS = env.switch("SOLITAIRE_WEBHOOKS", True)
WEBHOOK_NETWORKS = env.networks("SOLITAIRE_WEBHOOK_NETWORKS")
WEBHOOK_RESOLVER = "socket.getaddrinfo"
WEBHOOK_TIMEOUT = 10
SITE_ZONE = env.zone("SOLITAIRE_TIME_ZONE")  # of the dailies' days; Django itself stays in UTC
FIRST_GAME = "klondike"  # offered to a newcomer, who most likely knows it as Solitaire
# Unless it is set, the host chooses in the admin.
DAILY_VARIANTS = env.several("SOLITAIRE_DAILIES", proven_games()) or None
BACKUP_BYTES = env.number("SOLITAIRE_BACKUP_MB", 1000, least=0) * 1_000_000

INSTALLED_APPS = [
    "solitaire.server.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "oauth2_provider",
    "rest_framework",
    "servestatic",
    "solitaire.api.schema",
    "solitaire.jobs",
    "solitaire.site",
    "solitaire.accounts",
    "games",
    "leaderboard",
    "solitaire.web.shell",
    "solitaire.server.apps.ServerConfig",
]
MIDDLEWARE = [
    "solitaire.server.middleware.probes",
    "solitaire.server.middleware.observe",
    "solitaire.server.middleware.ContentSecurityPolicy",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "leaderboard.fairplay.browser_cookie.mark_browsers",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "solitaire.server.middleware.NoLengthWithoutABody",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "solitaire.accounts.sessions.RenewSessions",
    "solitaire.web.languages.middleware.choose_language",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "solitaire.server.middleware.ReadChunkedBodies",
    "solitaire.server.middleware.IgnoreTrailingSlash",
]
ROOT_URLCONF = "solitaire.server.urls"
ASGI_APPLICATION = "solitaire.server.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": TEMPLATE_DIRS,
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "solitaire.site.current.for_templates",
            ]
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = ASSET_DIRS
STORAGES = {"staticfiles": {"BACKEND": "solitaire.server.static.VersionedStorage"}}
SERVESTATIC_USE_FINDERS = True  # straight from the packages, with no collectstatic
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [  # each by its own name
    ("en", "English"),
    ("uk", "Українська"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("es", "Español"),
    ("pt-br", "Português (Brasil)"),
    ("ja", "日本語"),
]
LOCALE_PATHS = [Path(__file__).parents[1] / "locale"]
LANGUAGE_COOKIE_NAME, LANGUAGE_COOKIE_AGE = "language", 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE, LANGUAGE_COOKIE_HTTPONLY, LANGUAGE_COOKIE_SECURE = "Lax", True, HTTPS
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_BYTES

# Threads for moves and searches keep their connections, so fewer would leave none for requests.
_CONNECTIONS = env.number("SOLITAIRE_DATABASE_CONNECTIONS", 24, least=10)
DATABASES: dict[str, dict[str, Any]] = {
    "default": env.database("DATABASE_URL")
    if DATABASE_URL
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "db.sqlite3"}
}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    SOCKET_THREADS, ROUTE_THREADS = 1, 16
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",  # or a transaction that reads first fails to get the lock
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
        "PRAGMA journal_size_limit=4194304",
    }
else:
    SOCKET_THREADS, ROUTE_THREADS = min(8, _CONNECTIONS // 4), min(8, _CONNECTIONS // 6)
    DATABASES["default"]["ENGINE"] = "solitaire.server.postgresql"
    DATABASES["default"]["OPTIONS"] = {
        # The pool gives up soon, since its pauses double: the next request makes it try again.
        "pool": {"min_size": 1, "max_size": _CONNECTIONS, "timeout": 5, "reconnect_timeout": 1},
        "connect_timeout": 3,
        "keepalives_idle": 10,  # these two notice a database whose machine has gone
        "tcp_user_timeout": 15_000,
        **DATABASES["default"].get("OPTIONS", {}),
    }

_LOCAL_CACHE = {
    "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
    "OPTIONS": {"MAX_ENTRIES": 100_000},
}
CACHES: dict[str, dict[str, Any]] = {
    "default": _LOCAL_CACHE,
    "local": _LOCAL_CACHE,
    # For `{% cache %}`. A fragment that never expires is kept under all that it shows.
    "template_fragments": _LOCAL_CACHE | {"LOCATION": "pages", "OPTIONS": {"MAX_ENTRIES": 1_000}},
}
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
        # With a timeout, redis-py on Python 3.11 can swallow a cancellation, and so keep a server
        # from stopping. The relay sets its own for sending.
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": None}]},
    }
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "socket_timeout": 1,
        "socket_connect_timeout": 1,
        "max_retries": 0,
        # A message is only a hint, so Redis need keep no copy of one that a worker holds. With
        # copies, a worker that loses Redis while it holds a message dies putting it back.
        "ack_emulation": False,
    }

AUTH_USER_MODEL = "accounts.Player"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
] + [{"NAME": "solitaire.accounts.password_validators.BlankPasswordValidator"}]
SESSION_ENGINE = "solitaire.accounts.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 3600  # a guest has nothing else to come back with

OAUTH2_PROVIDER_APPLICATION_MODEL = "oauth2_provider.Application"
OAUTH2_PROVIDER_ACCESS_TOKEN_MODEL = "oauth2_provider.AccessToken"
OAUTH2_PROVIDER_ID_TOKEN_MODEL = "oauth2_provider.IDToken"
OAUTH2_PROVIDER_REFRESH_TOKEN_MODEL = "oauth2_provider.RefreshToken"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "solitaire.accounts.authentication.BearerAuthentication",
        "solitaire.accounts.authentication.BrowserAuthentication",
    ],
    "DEFAULT_PARSER_CLASSES": ["solitaire.api.bodies.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "solitaire.api.bodies.OneFormat",
    "DEFAULT_THROTTLE_CLASSES": ["solitaire.api.throttle.EveryRequest"],
    "EXCEPTION_HANDLER": "solitaire.api.errors.handle",
    "DEFAULT_SCHEMA_CLASS": "solitaire.api.schema.operations.RouteSchema",
}
SPECTACULAR_SETTINGS = {
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SCHEMA_PATH_PREFIX_TRIM": True,
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "SORT_OPERATIONS": False,
    "SORT_OPERATION_PARAMETERS": False,
    "POSTPROCESSING_HOOKS": ["solitaire.api.schema.handwritten.add_to"],
}

# Any site may call with a token. Credentials are never allowed, so none can call with our cookies.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/(api/v1/(?!session(/|$))|oauth/(token|revoke)|\.well-known/oauth)"
CORS_ALLOW_HEADERS = ["Authorization", "Content-Type", "If-None-Match"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "ETag", "Ignored-Fields", "Retry-After"]

_LOG_FORMAT = env.choice("SOLITAIRE_LOG", ("plain", "json"), "json" if DATABASE_URL else "plain")
_LOG_LEVEL = env.choice("SOLITAIRE_LOG_LEVEL", ("info", "warning", "error"), "warning").upper()
LOGS_REQUESTS = _LOG_LEVEL == "INFO"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "lines": {
            "()": "solitaire.server.logs.RedactingFormatter",
            "as_json": _LOG_FORMAT == "json",
            "secrets": [
                SECRET_KEY,
                *SECRET_KEY_FALLBACKS,
                METRICS_TOKEN,
                _MAIL_SERVER.get("EMAIL_HOST_PASSWORD", ""),
            ],
        }
    },
    "filters": {"no_repeats": {"()": "solitaire.server.logs.NoRepeats"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "lines",
            "filters": ["no_repeats"],
            "level": _LOG_LEVEL,
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "solitaire": {"level": _LOG_LEVEL},
        "django": {"handlers": [], "level": "ERROR"},
        # These two quote paths. `errors.py` logs what went wrong on our side.
        "django.request": {"level": "ERROR" if DEBUG else "CRITICAL"},
        "django.security": {"level": "CRITICAL"},
    },
}
