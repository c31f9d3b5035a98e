"""One tick for all the sockets of a process: who is still there, and who missed a change.

The server asks and the page answers, because browsers slow the timers of a hidden tab.
"""

import asyncio
import contextvars
import logging
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from game import metrics
from game.live import drafts
from game.live.database import OUTAGES, in_database
from game.live.moments import as_datetime
from game.models import LiveRoom, Presence
from game.rules import timing
from game.screens.view import Dots

logger = logging.getLogger(__name__)

INTERVAL = 2.0


@dataclass(frozen=True, slots=True)
class Latest:
    """What the database holds of a room."""

    version: int
    dots: list[Dots]


class Socket(Protocol):
    room_id: int
    presence_id: int
    heard_at: float
    is_cut_off: bool

    async def beat(self, latest: Latest | None) -> None:
        """Ping the page, and have it catch up. None: the room has closed."""

    async def cut_off(self) -> None:
        """Tell the page that the database is out of reach."""

    async def hang_up(self) -> None:
        """Close, in a way that lets the page reconnect."""


_sockets: set[Socket] = set()
_task: asyncio.Task[None] | None = None

metrics.SOCKETS.set_function(lambda: len(_sockets))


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
    # Stamping a socket that was cut off would hide the outage from the rules, which pause for it.
    heard = {s.presence_id for s in sockets if s.heard_at >= since and not s.is_cut_off}
    try:
        latest = await in_database(_stamp_and_read, heard, since, {s.room_id for s in sockets})
    except OUTAGES as error:
        logger.warning("The database is out of reach: %s", error)
        for socket in sockets:
            await socket.cut_off()
        return
    for socket in sockets:
        if now - socket.heard_at >= timing.AWAY_AFTER:
            await socket.hang_up()
        else:
            await socket.beat(latest.get(socket.room_id))


async def _run() -> None:
    since = time.time()
    while True:
        await asyncio.sleep(INTERVAL)
        try:
            await tick(since, now := time.time())
        except Exception:
            logger.exception("The heartbeat failed")
        since = now


def _stamp_and_read(heard: Collection[int], at: float, rooms: Collection[int]) -> dict[int, Latest]:
    heard_at = as_datetime(at)
    Presence.objects.filter(pk__in=heard, heard_at__lt=heard_at).update(heard_at=heard_at)
    dots = drafts.dots(rooms)
    versions = LiveRoom.objects.filter(pk__in=rooms).values_list("pk", "version")
    return {room: Latest(version, dots[room]) for room, version in versions}
