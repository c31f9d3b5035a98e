"""Taking an event from any thread to a room's sockets, without waiting for it.

Those of this process are handed it as it is. Other processes hear by the channel layer. Dots and
votes are most of all events, and go there only once another process has shown that it has sockets
in the room. If its greeting is lost, its next event says the same.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import msgspec
from channels.layers import get_channel_layer
from django.conf import settings

from game.live import events
from game.live.events import Event
from game.live.loops import loop_named, spawn

logger = logging.getLogger(__name__)

PATIENCE = 2.0

Listener = Callable[[Event], Awaitable[None]]

_THIS_PROCESS = secrets.token_hex(8)
_decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)
_subscriptions: dict[int, "Subscription"] = {}
# One loop for the process, the sockets' if it has any: Redis's layer connects anew for each.
_loop: asyncio.AbstractEventLoop | None = None


def deliver(room_id: int, event: Event) -> None:
    if loop := _running_loop():
        loop.call_soon_threadsafe(lambda: spawn(_deliver(room_id, event)))


class Subscription:
    """A process has one for each room in which it has sockets."""

    def __init__(self, room_id: int, listener: Listener) -> None:
        global _loop
        _loop = asyncio.get_running_loop()
        _subscriptions[room_id] = self
        self._room_id, self.listener = room_id, listener
        self.is_shared = False
        self._layer: Any = get_channel_layer()
        self._opening = asyncio.Lock()
        self._relay: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Call before reading the room, or a change between the two would be missed."""
        async with self._opening:
            if settings.FULL_STACK and self._relay is None:
                channel = await self._layer.new_channel()
                await self._layer.group_add(group_of(self._room_id), channel)
                self._relay = spawn(self._relay_from(channel))
                await _publish(self._room_id, events.Greeting())

    def close(self) -> None:
        del _subscriptions[self._room_id]
        if self._relay:
            self._relay.cancel()

    async def _relay_from(self, channel: str) -> None:
        try:
            while True:
                await self._take(await self._layer.receive(channel))
        finally:
            # With Redis down, the layer still forgets the channel before it raises.
            with suppress(Exception):
                await self._layer.group_discard(group_of(self._room_id), channel)

    async def _take(self, message: dict[str, Any]) -> None:
        if message["from"] == _THIS_PROCESS:
            return
        try:
            event = _decoder.decode(message["event"])
        except msgspec.DecodeError:
            return  # From another release, in the middle of an upgrade.
        self.is_shared |= message["has_sockets"]
        if event == events.Greeting():
            await _publish(self._room_id, events.Greeting(is_reply=True))
        await self.listener(event)


def _running_loop() -> asyncio.AbstractEventLoop | None:
    """None when there is nobody to tell: a lone server that has had no socket."""
    if _loop is None and settings.FULL_STACK:
        return loop_named("courier")
    return None if _loop is None or _loop.is_closed() else _loop


async def _deliver(room_id: int, event: Event) -> None:
    here = _subscriptions.get(room_id)
    if here:
        await here.listener(event)
    is_ours_alone = here and not here.is_shared and events.is_minor(event)
    if settings.FULL_STACK and not is_ours_alone:
        await _publish(room_id, event)


async def _publish(room_id: int, event: Event) -> None:
    layer: Any = get_channel_layer()
    message = {
        "type": "event",
        "from": _THIS_PROCESS,
        "has_sockets": room_id in _subscriptions,
        "event": msgspec.json.encode(event),
    }
    try:
        async with asyncio.timeout(PATIENCE):
            await layer.group_send(group_of(room_id), message)
    except Exception as error:
        logger.warning("An update was left to the heartbeat: %r", error)


def group_of(room_id: int) -> str:
    return f"room.{room_id}"
