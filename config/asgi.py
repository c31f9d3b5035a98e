import os
import warnings

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

from config import proxy

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
# WhiteNoise streams files synchronously. Django then reads them whole, which suits small files.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

pages = get_asgi_application()

from game.sockets.routing import sockets  # noqa: E402 (it needs the apps loaded)

application = proxy.behind(
    settings.DEPLOYMENT.trusted_proxies, ProtocolTypeRouter({"http": pages, "websocket": sockets})
)
