"""The addresses of the sockets, which only the site's own pages may open."""

from collections.abc import Iterable
from typing import Any

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import re_path

from game.sockets.big_screen import BigScreenConsumer
from game.sockets.consumer import RoomConsumer
from game.sockets.search import SearchConsumer
from wordlists.languages.alphabets import ALPHABETS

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


def is_same_origin(headers: Iterable[tuple[bytes, bytes]]) -> bool:
    """Stricter than Channels' validator, which would let in a page on any other local port."""
    values = {name: value.decode("latin-1").lower() for name, value in headers}
    host = values.get(b"host", "")
    is_our_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return is_our_host and values.get(b"origin") in (f"http://{host}", f"https://{host}")
