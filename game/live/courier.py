"""Getting an event from a database thread onto the channel layer."""

import asyncio
import logging
import threading
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings

logger = logging.getLogger(__name__)

PATIENCE = 2.0

# Redis's layer keeps a connection for each event loop, so there is one loop for the whole process.
_loop = asyncio.new_event_loop()
_thread = threading.Thread(target=_loop.run_forever, name="courier", daemon=True)
_starting = threading.Lock()


def deliver(group: str, event: dict[str, Any]) -> None:
    if not settings.FULL_STACK:
        # The in-memory layer works on the server's own loop only, which this finds.
        async_to_sync(_send)(group, event)
        return
    with _starting:
        if not _thread.is_alive():
            _thread.start()
    # Not waited for: a slow Redis must not hold up a command.
    asyncio.run_coroutine_threadsafe(_send(group, event), _loop)


async def _send(group: str, event: dict[str, Any]) -> None:
    layer: Any = get_channel_layer()
    try:
        async with asyncio.timeout(PATIENCE):
            await layer.group_send(group, event)
    except Exception as error:
        logger.warning("An update was left to the heartbeat: %r", error)
