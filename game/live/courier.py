"""Getting an event from any thread onto the channel layer, without waiting for it."""

import asyncio
import logging
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings

from game.live.loops import loop_named

logger = logging.getLogger(__name__)

PATIENCE = 2.0

# One loop for the process: Redis's layer connects anew for each, and the in-memory layer works on
# the sockets' loop only.
_loop: asyncio.AbstractEventLoop | None = None


def use_loop(loop: asyncio.AbstractEventLoop) -> None:
    global _loop
    _loop = loop


def deliver(group: str, event: dict[str, Any]) -> None:
    if loop := _running_loop():
        asyncio.run_coroutine_threadsafe(_send(group, event), loop)


def _running_loop() -> asyncio.AbstractEventLoop | None:
    """None when there is nobody to tell: a lone server that has had no socket."""
    if _loop is None and settings.FULL_STACK:
        return loop_named("courier")
    return None if _loop is None or _loop.is_closed() else _loop


async def _send(group: str, event: dict[str, Any]) -> None:
    layer: Any = get_channel_layer()
    try:
        async with asyncio.timeout(PATIENCE):
            await layer.group_send(group, event)
    except Exception as error:
        logger.warning("An update was left to the heartbeat: %r", error)
