from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer

from solitaire.server import asgi


class Echo(AsyncWebsocketConsumer):
    channel_layer_alias = "none"

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.send(text_data, bytes_data)


async def application(scope: Any, receive: Any, send: Any) -> None:
    serve = Echo.as_asgi() if scope["path"] == "/ws/v1/echo" else asgi.application
    await serve(scope, receive, send)
