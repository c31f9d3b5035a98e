"""Publishing a room's events to its sockets, from any thread and without waiting.

This process's sockets are handed an event directly, and other processes get it through Redis.
Delivery is at most once and in any order: views and dots carry numbers by which old ones are
dropped, and the heartbeat fetches whatever was missed.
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
from django.db import transaction
from redis import RedisError

from accounts import shared_redis
from game.live.background import loop_named, spawn
from game.rules.seat import PlayerId
from game.screens.view import Dots, RoomView

logger = logging.getLogger(__name__)

REDIS_TIMEOUT = 2.0
# The reason for closing a socket after which its page should simply connect again.
RECONNECT = "reconnect"


class Tagged(msgspec.Struct, tag=True, frozen=True):
    pass


class RoomChanged(Tagged, frozen=True):
    view: RoomView
    is_minor: bool = False
    """A vote or a challenge, from which nothing else followed."""


class DotsChanged(Tagged, frozen=True):
    dots: Dots


class Reacted(Tagged, frozen=True):
    emoji: str
    name: str


class PlayerLeft(Tagged, frozen=True):
    player: PlayerId


class SocketsClosed(Tagged, frozen=True):
    sockets: list[int]
    why: str


class RoomClosed(Tagged, frozen=True):
    why: str


class Greeting(Tagged, frozen=True):
    """Another process has sockets in the room. If this is lost, its next event says the same."""

    is_reply: bool = False


Event = RoomChanged | DotsChanged | Reacted | PlayerLeft | SocketsClosed | RoomClosed | Greeting


_THIS_PROCESS = secrets.token_hex(8)
_decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)
_subscriptions: dict[int, "Subscription"] = {}
# One loop for the process, the sockets' if it has any: Redis's layer connects anew for each.
_loop: asyncio.AbstractEventLoop | None = None


def after_commit(room_id: int, event: Event) -> None:
    # Robust: the change is saved, so a failure to publish it must not fail the command.
    transaction.on_commit(lambda: publish(room_id, event), robust=True)


def publish(room_id: int, event: Event) -> None:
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

    def __init__(self, room_id: int, listener: Callable[[Event], Awaitable[None]]) -> None:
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
            async with asyncio.timeout(REDIS_TIMEOUT):
                channel = await self._layer.new_channel()
                await self._layer.group_add(group, channel)
            self._was_tried.set()
            await _send_to_redis(self._room_id, Greeting())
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
        if event == Greeting():
            await _send_to_redis(self._room_id, Greeting(is_reply=True))
        await self.listener(event)


def _running_loop() -> asyncio.AbstractEventLoop | None:
    """None when there is nobody to tell: a lone server that has had no socket."""
    if _loop is None and settings.FULL_STACK:
        return loop_named("main")
    return None if _loop is None or _loop.is_closed() else _loop


async def _deliver(room_id: int, event: Event) -> None:
    here = _subscriptions.get(room_id)
    if here:
        await here.listener(event)
    # Most events are dots and votes. They go to Redis only if another process is known to listen.
    is_minor = isinstance(event, DotsChanged) or (isinstance(event, RoomChanged) and event.is_minor)
    if shared_redis.is_up() and not (is_minor and here and not here.is_shared):
        await _send_to_redis(room_id, event)


async def _send_to_redis(room_id: int, event: Event) -> None:
    layer: Any = get_channel_layer()
    message = {
        "type": "event",
        "from": _THIS_PROCESS,
        "has_sockets": room_id in _subscriptions,
        "event": msgspec.json.encode(event),
    }
    try:
        async with asyncio.timeout(REDIS_TIMEOUT):
            await layer.group_send(group_of(room_id), message)
    except Exception as error:
        logger.warning("An update was left to the heartbeat: %r", error)


def group_of(room_id: int) -> str:
    return f"room.{room_id}"
