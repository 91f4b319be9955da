from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter

from .environment import load_settings

load_settings()
django.setup(set_prefix=False)

from .doorway import doorway  # noqa: E402  (these need the apps to be loaded)
from .headers import with_bounded_headers  # noqa: E402
from .routing import websocket_urlpatterns  # noqa: E402
from .starts import Starts, starts_an_attempt  # noqa: E402
from .static import WithStaticFiles  # noqa: E402

_starts, _the_rest = Starts(), WithStaticFiles()


async def _http(scope: Any, receive: Any, send: Any) -> None:
    await (_starts if starts_an_attempt(scope) else _the_rest)(scope, receive, send)


application = with_bounded_headers(
    ProtocolTypeRouter({"http": doorway(_http), "websocket": URLRouter(websocket_urlpatterns)})
)
