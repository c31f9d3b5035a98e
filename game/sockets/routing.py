from typing import Any

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.urls import re_path

from game.sockets.big_screen import BigScreenConsumer
from game.sockets.consumer import RoomConsumer
from game.sockets.origin import is_same_origin
from game.sockets.search import SearchConsumer
from wordlists.alphabets import ALPHABETS

_routes: Any = [
    re_path(r"^ws/r/(?P<code>\w+)/$", RoomConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path(r"^ws/r/(?P<code>\w+)/screen/$", BigScreenConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path(rf"^ws/random/(?P<language>{'|'.join(ALPHABETS)})/$", SearchConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path(r"", WebsocketDenier.as_asgi()),  # type: ignore[arg-type]
]
_rooms = CookieMiddleware(URLRouter(_routes))


async def sockets(scope: Any, receive: Any, send: Any) -> None:
    application: Any = _rooms if is_same_origin(scope["headers"]) else WebsocketDenier.as_asgi()
    await application(scope, receive, send)
