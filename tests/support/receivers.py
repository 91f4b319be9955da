"""Webhook receivers on loopback, and the only resolver that a test may use. It knows nothing
but the names that a test gives it, so no delivery can leave for anywhere else."""

import json
import os
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

RESOLVER = f"{__name__}.resolve"
NAME, LOOPBACK = "receiver.test", "127.0.0.1"

# A server in another process is told of its receiver through the environment.
names = {(NAME, int(port)): [LOOPBACK] for port in os.environ.get("TEST_RECEIVERS", "").split()}


def resolve(host, port, **options):
    if (host, port) not in names:
        raise socket.gaierror(socket.EAI_NONAME, "Unknown to the tests")
    return [(0, 0, 0, "", (address, port)) for address in names[host, port]]


class Receiver(ThreadingHTTPServer):
    """It answers with `status` and `answer_headers`. Under /slow, it waits until `released`."""

    def __init__(self, tls=None):
        super().__init__((LOOPBACK, 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://{NAME}:{self.server_port}"
        self.status, self.answer_headers, self.released = 204, {}, threading.Event()
        self.requests = []

    def __enter__(self):
        self.stands_at(LOOPBACK)
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        del names[NAME, self.server_port]
        self.released.set()
        self.shutdown()
        self.server_close()

    @property
    def settings(self):
        """For a server whose settings are `tests.schema.settings`."""
        return {"TEST_RECEIVERS": str(self.server_port), "SOLITAIRE_WEBHOOK_NETWORKS": LOOPBACK}

    def stands_at(self, *addresses):
        names[NAME, self.server_port] = addresses

    def heard(self, path="/"):
        return [json.loads(body) for at, _, body in self.requests if at == path]

    def handle_error(self, request, address):
        """A sender that has given up is no fault."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append((self.path, dict(self.headers), body))
        if self.path.startswith("/slow"):
            self.server.released.wait()
        self.send_response(self.server.status)
        for name, value in self.server.answer_headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *arguments):
        pass
