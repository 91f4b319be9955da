import os
import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import nullcontext, suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from solitaire.api.limits import MAX_BYTES
from solitaire.server.jobs import running_jobs


class Command(BaseCommand):
    help = "Migrate the database, then serve pages, the API and websockets, and run the jobs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument(
            "--port", type=int, default=os.environ.get("PORT") or "8000", help="or set PORT"
        )
        parser.add_argument(
            "--web-only", action="store_true", help="leave the jobs to Celery's own processes"
        )

    def handle(self, *, host: str, port: int, web_only: bool, **options: Any) -> None:
        # Uvicorn raises the signal again once it has stopped. By default that would skip `finally`.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        with suppress(KeyboardInterrupt), _bind(host, port) as listener:
            call_command("migrate", verbosity=0, interactive=False)
            connection.close()
            server = _server()
            with nullcontext() if web_only else running_jobs():
                name = f"[{host}]" if ":" in host else host
                self.stdout.write(f"Solitaire is at http://{name}:{listener.getsockname()[1]}")
                self.stdout.flush()
                server.run([listener])


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        cause = str(error).partition(" (while")[0]
        raise CommandError(f"Cannot listen on {host}:{port} ({cause}). Set another PORT.") from None


def _server() -> uvicorn.Server:
    config = uvicorn.Config(
        settings.ASGI_APPLICATION.replace(".application", ":application"),
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws_max_size=4 * MAX_BYTES,  # so that a message which is just too large gets an answer
        ws_per_message_deflate=False,  # it would double a socket's memory
        timeout_graceful_shutdown=3,
    )
    config.load()
    return uvicorn.Server(config)
