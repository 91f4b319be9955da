"""Users of the API, in this process or over the network."""

import json
import ssl
from io import BytesIO
from zipfile import ZipFile

import httpx
from asgiref.sync import async_to_sync
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from .waiting import TIMEOUT

PASSWORD = "correct horse battery"
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # spares each client loading the certificates


@async_to_sync
async def chunks_of(response):
    return [chunk async for chunk in response.streaming_content]


def unzipped(content):
    """The text of all the files in a ZIP."""
    archive = ZipFile(BytesIO(content))
    return "".join(archive.read(name).decode() for name in archive.namelist())


class Visitor:
    """`get`, `post` and the rest check the status, and return the JSON."""

    token = name = None

    def send(self, method, path, content, headers):
        raise NotImplementedError

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method, path, body=None, headers=None):
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
        if path.startswith("http"):
            path = path.partition("/api/v1")[2]
        return self.send(method, f"/api/v1{path}", content, self.headers | (headers or {}))

    def call(self, method, path, body=None, status=None):
        response = self.request(method, path, body)
        expected = [status] if status else range(200, 300)
        assert response.status_code in expected, (response.status_code, response.content)
        return response.json() if response.content else None

    def get(self, path, status=None):
        return self.call("GET", path, None, status)

    def post(self, path, body=None, status=None):
        return self.call("POST", path, body, status)

    def patch(self, path, body, status=None):
        return self.call("PATCH", path, body, status)

    def delete(self, path, body=None, status=None):
        return self.call("DELETE", path, body, status)

    def every(self, path):
        """The results of all of a list's pages."""
        results = []
        while path:
            page = self.get(path)
            results, path = results + page["results"], page["next"]
        return results

    def sign_up(self, **fields):
        answer = self.post("/players", fields, 201)
        self.token, self.name = answer["token"], answer["player"]["name"]
        return self

    def register(self, name, **fields):
        return self.sign_up(username=name, password=PASSWORD, **fields)

    def new_game(self, variant="usk", **options):
        return self.post("/games", {"variant": variant, **options}, 201)

    def move(self, game, *moves, status=None, **fields):
        return self.post(f"/games/{game['id']}/moves", {"moves": moves, **fields}, status)


class LocalVisitor(Visitor):
    def __init__(self, client):
        self.client = client

    def send(self, method, path, content, headers):
        return self.client.generic(method, path, content, "application/json", headers=headers)


class RemoteVisitor(Visitor):
    def __init__(self, url):
        self.url = url
        self.client = httpx.Client(base_url=url, timeout=TIMEOUT, verify=_NO_TLS, trust_env=False)

    def send(self, method, path, content, headers):
        return self.client.request(method, path, content=content, headers=headers)

    def socket(self, path, headers=None, **options):
        address = f"{self.url.replace('http', 'ws')}/ws/v1{path}"
        return Socket(address, self.headers | (headers or {}), **options)


class Socket:
    def __init__(self, address, headers, **options):
        self._opening = connect(
            address,
            additional_headers=headers,
            open_timeout=TIMEOUT,
            proxy=None,
            max_queue=None,
            **options,
        )

    def __enter__(self):
        self.connection = self._opening.__enter__()
        return self

    def __exit__(self, *error):
        self._opening.__exit__(None, None, None)

    def receive(self):
        return json.loads(self.connection.recv(TIMEOUT))

    def until(self, wanted):
        while not wanted(message := self.receive()):
            pass
        return message

    def ask(self, message):
        """Send a message, and return its answer."""
        self.connection.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.until(lambda answer: "reply_to" in answer)

    def close_code(self):
        try:
            self.until(lambda message: False)
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code
