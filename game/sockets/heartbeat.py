"""One tick for all the sockets of a process: who is still there, and who missed a change.

The server asks and the page answers, because browsers slow the timers of a hidden tab.
"""

import asyncio
import contextvars
import logging
import time
from collections.abc import Collection
from typing import Protocol

from game.live.database import in_database
from game.live.moments import as_datetime
from game.models import LiveRoom, Presence
from game.rules import timing

logger = logging.getLogger(__name__)

INTERVAL = 2.0


class Socket(Protocol):
    room_id: int
    presence_id: int
    heard_at: float

    async def beat(self, version: int | None) -> None:
        """Ping the page, and have it catch up with this version. None: the room has closed."""

    async def hang_up(self) -> None:
        """Close, in a way that lets the page reconnect."""


_sockets: set[Socket] = set()
_task: asyncio.Task[None] | None = None


def watch(socket: Socket) -> None:
    global _task
    _sockets.add(socket)
    if _task is None:
        # A context of its own: the task outlives the socket that happens to start it.
        _task = asyncio.create_task(_run(), context=contextvars.Context())


def forget(socket: Socket) -> None:
    global _task
    _sockets.discard(socket)
    if _task and not _sockets:
        _task.cancel()
        _task = None


async def tick(since: float, now: float) -> None:
    """`since` is when the last pings went out: whoever spoke after that was there then."""
    sockets = list(_sockets)
    heard = {socket.presence_id for socket in sockets if socket.heard_at >= since}
    versions = await in_database(_stamp_and_read, heard, since, {s.room_id for s in sockets})
    for socket in sockets:
        if now - socket.heard_at >= timing.AWAY_AFTER:
            await socket.hang_up()
        else:
            await socket.beat(versions.get(socket.room_id))


async def _run() -> None:
    since = time.time()
    while True:
        await asyncio.sleep(INTERVAL)
        now = time.time()
        try:
            await tick(since, now)
        except Exception:
            logger.exception("The heartbeat failed")
        since = now


def _stamp_and_read(heard: Collection[int], at: float, rooms: Collection[int]) -> dict[int, int]:
    heard_at = as_datetime(at)
    Presence.objects.filter(pk__in=heard, heard_at__lt=heard_at).update(heard_at=heard_at)
    return dict(LiveRoom.objects.filter(pk__in=rooms).values_list("pk", "version"))
