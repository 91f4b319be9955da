"""Clients that misuse their sockets. Each sends a bounded amount."""

import json
import socket
import threading
from contextlib import suppress

from websockets.frames import Frame, Opcode

from tests.support.waiting import TIMEOUT

MOST = 128 * 2**20  # bytes


def frames(opcode, payload, times=1):
    return Frame(opcode, payload).serialize(mask=True) * times


def pings(padding, times):
    return frames(Opcode.TEXT, json.dumps({"type": "ping", "id": "x" * padding}).encode(), times)


class Pest:
    """Sends `noise` over and over, as fast as the server takes it."""

    def __init__(self, port, path, noise, *, reads):
        self.sent, self.cut_off = 0, False
        self.socket = socket.create_connection(("127.0.0.1", port), TIMEOUT)
        self.socket.sendall(
            f"GET /ws/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert self.socket.recv(12) == b"HTTP/1.1 101"
        self.socket.settimeout(None)
        self._threads = [threading.Thread(target=self._send, args=[noise])]
        self._threads += [threading.Thread(target=self._read)] if reads else []

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *error):
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        for thread in self._threads:
            thread.join()
        self.socket.close()

    def _send(self, noise):
        try:
            while self.sent < MOST:
                self.socket.sendall(noise)
                self.sent += len(noise)
        except OSError:
            self.cut_off = True

    def _read(self):
        with suppress(OSError):
            while self.socket.recv(65536):
                pass
