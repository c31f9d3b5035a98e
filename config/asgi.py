import os
import warnings

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
# WhiteNoise streams files synchronously. Django then reads them whole, which suits small files.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

pages = get_asgi_application()

from game.sockets.routing import sockets  # noqa: E402 (it needs the apps loaded)

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
