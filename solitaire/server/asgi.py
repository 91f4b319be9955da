import django
from channels.routing import ProtocolTypeRouter, URLRouter

from .environment import load_settings

load_settings()
django.setup(set_prefix=False)

from .asgi_handler import Handler  # noqa: E402  (these need the apps to be loaded)
from .header_limits import with_bounded_headers  # noqa: E402
from .request_queue import queued  # noqa: E402
from .routing import websocket_urlpatterns  # noqa: E402

application = with_bounded_headers(
    ProtocolTypeRouter({"http": queued(Handler()), "websocket": URLRouter(websocket_urlpatterns)})
)
