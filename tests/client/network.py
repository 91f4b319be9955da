"""A relay to the test's own server, which fails as networks do."""

import socket
import threading
from contextlib import suppress


class Network:
    def __init__(self, port):
        self.server = ("127.0.0.1", port)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.links, self.silent = [], set()
        self.doomed, self.canned, self.lost = None, [], 0

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        _shut(self.listener)
        self.cut()

    def cut(self):
        for link in self.links:
            _shut(*link)

    def fall_silent(self):
        """The present connections stay open, and carry nothing more."""
        self.silent.update(self.links)

    def lose_answer(self, holding):
        """Cut the connection on which the server next sends these bytes."""
        self.doomed = holding

    def answer_instead(self, status, *headers):
        """As a proxy would, on the next connection."""
        lines = [f"HTTP/1.1 {status}", "Content-Length: 0", "Connection: close", *headers, "", ""]
        self.canned.append("\r\n".join(lines).encode())
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                if self.canned:
                    near.recv(65536)
                    near.sendall(self.canned.pop(0))
                    self.links.append((near,))
                    continue
                far = socket.create_connection(self.server)
                self.links.append(link := (near, far))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=(link, *ends), daemon=True).start()

    def _carry(self, link, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source is link[1] and self.doomed and self.doomed in data:
                    self.doomed, self.lost = None, self.lost + 1
                    break
                if link not in self.silent:
                    sink.sendall(data)
        if link not in self.silent:
            _shut(*link)


def _shut(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
