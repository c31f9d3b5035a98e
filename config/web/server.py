"""daphne, as `pensdown serve` runs it. Importing this installs its event loop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partialmethod

with suppress(ImportError):  # There is none for Windows.
    import uvloop

    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())

from daphne.http_protocol import WebRequest
from daphne.server import Server, twisted_loop
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.urls import reverse

from config import startup
from config.asgi import application
from config.web.socket_protocol import SocketProtocol
from game.live import timers
from game.sockets import standby

# Django parses forms, on a thread. Twisted would parse them too, needlessly, on the event loop,
# where a large upload would stop every match.
WebRequest.__init__ = partialmethod(WebRequest.__init__, parsePOSTFormSubmission=False)


def run(interface: str, port: int, when_ready: Callable[[], None]) -> None:
    """Until Ctrl-C."""
    clocks: list[asyncio.Task[None]] = []  # The loop holds its tasks only weakly.

    def begin() -> None:
        server.ws_factory.protocol = SocketProtocol
        keep_time = standby.run if settings.FULL_STACK else timers.run_without_celery
        clocks.append(twisted_loop.create_task(keep_time()))
        # Once the loop runs, since a Ctrl-C that comes before its handler is in place can be lost.
        twisted_loop.call_soon(when_ready)

    server = Server(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog=1024"],
        # No limits here: `SocketProtocol` has its own, which counts an oversized frame as a flood.
        websocket_max_message_size=0,
        websocket_max_frame_size=0,
        ready_callable=begin,
    )
    reverse("home")  # Imports every view, which the first visitor would otherwise wait for.
    startup.shorten_pauses()
    server.run()
    if server.abort_start:
        raise ImproperlyConfigured(f"Port {port} cannot be opened. Choose another with --port.")
    _finish_tasks(twisted_loop)


def _finish_tasks(loop: asyncio.AbstractEventLoop) -> None:
    """daphne stops its loop with tasks still pending, and Python would complain of each."""
    tasks = asyncio.all_tasks(loop)
    for task in tasks:
        task.cancel()
    loop.run_until_complete(asyncio.gather(*tasks, return_exceptions=True))
