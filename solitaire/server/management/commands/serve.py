import gc
import signal
import socket
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from errno import EACCES, EADDRINUSE
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from solitaire.api.size_limits import MAX_BYTES
from solitaire.server import environment, secret_key
from solitaire.server.embedded_worker import running_jobs
from solitaire.server.health import redis_trouble
from solitaire.server.uvicorn_protocols import BoundedSocket, PlainHttp

MAX_HEAD_BYTES = 128 * 1024  # of a request's address and headers, while more are awaited


class Command(BaseCommand):
    help = "Migrate the database, then serve pages, the API and websockets, and run the jobs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        host = environment.text("SOLITAIRE_HOST") or "127.0.0.1"
        parser.add_argument("--host", default=host, help="the address to listen on")
        parser.add_argument("--port", default=environment.text("PORT") or 8000, help="or set PORT")
        parser.add_argument(
            "--web-only", action="store_true", help="leave the jobs to Celery's own processes"
        )

    def handle(self, *, host: str, port: str, web_only: bool, **options: Any) -> None:
        # Uvicorn raises the signal again once it has stopped. By default that would skip `finally`.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        with suppress(KeyboardInterrupt), _bind(host, port) as listener:
            call_command("migrate", verbosity=0, interactive=False)
            connection.close()
            for advice in _advice(host, web_only):
                self.stderr.write(advice, self.style.WARNING)
            server = _server()
            gc.freeze()  # or each full collection stalls every socket to look through Django itself
            # Or, while another thread is busy, a move waits 5 ms for its turn after each query.
            sys.setswitchinterval(0.001)
            with nullcontext() if web_only else running_jobs():
                name = f"[{host}]" if ":" in host else host
                self.stdout.write(f"Solitaire is at http://{name}:{listener.getsockname()[1]}")
                self.stdout.flush()
                server.run([listener])


def _bind(host: str, port: str) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, int(port)), family=family, backlog=2048)
    except (ValueError, OverflowError):
        raise CommandError(f"Set PORT to a number up to 65535, not {port!r}.") from None
    except OSError as error:
        cause = str(error).partition(" (while")[0]
        remedy = (
            "Set another PORT" if error.errno in (EADDRINUSE, EACCES) else "Give another --host"
        )
        raise CommandError(f"Cannot listen on {host}:{port} ({cause}). {remedy}.") from None


def _advice(host: str, web_only: bool) -> Iterator[str]:
    """On what is probably a mistake, but no reason not to serve."""
    named = settings.PUBLIC_URL or settings.ALLOWED_HOSTS != settings.LOCAL_HOSTS
    if host not in ("localhost", "127.0.0.1", "::1") and not named:
        yield (
            "Other devices will be refused until you set ALLOWED_HOSTS to the name or address that "
            "they know this machine by, such as ALLOWED_HOSTS=192.168.1.20."
        )
    if settings.DATABASE_URL and secret_key.is_weak(settings.SECRET_KEY):
        yield secret_key.WEAK
    if web_only and not settings.REDIS_URL:
        yield "No worker will hear of this process's jobs. Set REDIS_URL, or leave out --web-only."
    if trouble := redis_trouble():
        yield f"Redis does not answer ({trouble}). Start it, or mend REDIS_URL. Jobs will wait."


def _server() -> uvicorn.Server:
    config = uvicorn.Config(
        settings.ASGI_APPLICATION.replace(".application", ":application"),
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.PROXIES),
        forwarded_allow_ips=settings.PROXIES,
        http=PlainHttp,
        h11_max_incomplete_event_size=MAX_HEAD_BYTES,
        ws=BoundedSocket,
        ws_max_size=4 * MAX_BYTES,  # so that a message which is just too large gets an answer
        ws_per_message_deflate=False,  # it would double a socket's memory
        # Longer than clients and proxies keep an idle connection, so none reuses one as it closes.
        timeout_keep_alive=130,
        timeout_graceful_shutdown=3,
    )
    config.load()
    return uvicorn.Server(config)
