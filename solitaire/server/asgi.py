from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

from .environment import load_settings

load_settings()
django = get_asgi_application()

from .doorway import doorway  # noqa: E402  (these need the apps to be loaded)
from .headers import with_bounded_headers  # noqa: E402
from .routing import websocket_urlpatterns  # noqa: E402

application = with_bounded_headers(
    ProtocolTypeRouter({"http": doorway(django), "websocket": URLRouter(websocket_urlpatterns)})
)
