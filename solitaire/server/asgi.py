from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

from solitaire.api.limits import MAX_BYTES

from .environment import load_settings

load_settings()
django = get_asgi_application()

from .routing import websocket_urlpatterns  # noqa: E402  (needs the apps to be loaded)


async def http(scope: Any, receive: Any, send: Any) -> None:
    """Django stores a whole body before it looks at it. Give it just enough to refuse one."""
    received = 0

    async def receive_a_bounded_body() -> Any:
        nonlocal received
        while (message := await receive())["type"] == "http.request" and received > MAX_BYTES:
            pass
        received += len(message.get("body", b""))
        return message | {"more_body": False} if received > MAX_BYTES else message

    await django(scope, receive_a_bounded_body, send)


application = ProtocolTypeRouter({"http": http, "websocket": URLRouter(websocket_urlpatterns)})
