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
from redis import RedisError

from accounts import shared_redis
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


def subscribe_all() -> None:
    """Renew the subscriptions that were dropped, or could not be made."""
    for subscription in list(_subscriptions.values()):
        if not subscription.is_started:
            subscription.start()


async def unsubscribe_all() -> None:
    """For when Redis is down. The layer's connection and its record of channels begin afresh."""
    layer: Any = get_channel_layer()
    await layer.flush()
    for subscription in _subscriptions.values():
        subscription.stop()


class Subscription:
    """A process has one for each room in which it has sockets."""

    def __init__(self, room_id: int, listener: Listener) -> None:
        global _loop
        _loop = asyncio.get_running_loop()
        _subscriptions[room_id] = self
        self._room_id, self.listener = room_id, listener
        self.is_shared = False
        self._layer: Any = get_channel_layer()
        self._was_tried = asyncio.Event()
        self._relay: asyncio.Task[None] | None = None

    @property
    def is_started(self) -> bool:
        return self._relay is not None and not self._relay.done()

    async def open(self) -> None:
        """Call before reading the room, or a change between the two would be missed.

        It does not fail. Without Redis, `game.sockets.standby` brings the changes.
        """
        if shared_redis.is_up():
            if not self.is_started:
                self.start()
            await self._was_tried.wait()

    def start(self) -> None:
        self._was_tried = was_tried = asyncio.Event()
        self._relay = spawn(self._subscribe_and_relay())
        self._relay.add_done_callback(lambda _: was_tried.set())

    def stop(self) -> None:
        if self._relay:
            self._relay.cancel()

    def close(self) -> None:
        del _subscriptions[self._room_id]
        self.stop()

    async def _subscribe_and_relay(self) -> None:
        group, channel = group_of(self._room_id), None
        try:
            async with asyncio.timeout(PATIENCE):
                channel = await self._layer.new_channel()
                await self._layer.group_add(group, channel)
            self._was_tried.set()
            await _publish(self._room_id, events.Greeting())
            while True:
                await self._take(await self._layer.receive(channel))
        except (RedisError, TimeoutError) as error:
            logger.warning("A subscription will be tried again: %r", error)
        finally:
            # With Redis down, the layer still forgets the channel before it raises.
            with suppress(Exception):
                await self._layer.group_discard(group, channel)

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
    if shared_redis.is_up() and not is_ours_alone:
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
