import os

import django
from channels.routing import ProtocolTypeRouter
from django.conf import settings

from config.web import proxy
from config.web.pages import Pages

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

django.setup(set_prefix=False)

from game.sockets.routing import sockets  # noqa: E402 (it needs the apps loaded)

application = proxy.behind(
    settings.DEPLOYMENT.trusted_proxies, ProtocolTypeRouter({"http": Pages(), "websocket": sockets})
)
