"""One tick for all the sockets of a process: who is still there, and who missed a change.

The server asks and the page answers, because browsers slow the timers of a hidden tab.
"""

import asyncio
import logging
import time
from collections.abc import Collection
from contextlib import suppress

from game import metrics
from game.live import drafts, open_sockets, rooms
from game.live.database import OUTAGES, in_database
from game.live.loops import spawn
from game.live.moments import as_datetime
from game.live.table import RoomGone
from game.models import LiveRoom, Presence
from game.rules import timing
from game.screens.view import Dots, RoomView
from game.sockets.audience import Socket, audiences

logger = logging.getLogger(__name__)

INTERVAL = timing.HEARTBEAT
# Pings go out in waves, or commands would queue behind every socket's answer at once.
ROOMS_A_WAVE = 10
WAVES_LAST = 1.0

# For each room that is still open: its view if this process is behind, and its dots.
News = dict[int, tuple[RoomView | None, list[Dots]]]

_task: asyncio.Task[None] | None = None


def _sockets() -> list[Socket]:
    return [socket for audience in list(audiences.values()) for socket in list(audience.sockets)]


metrics.SOCKETS.set_function(lambda: len(_sockets()))


def keep_beating() -> None:
    global _task
    if _task is None or _task.done():
        _task = spawn(_run())


async def tick(since: float, now: float) -> None:
    """`since` is when the last pings went out: whoever spoke after that was there then."""
    # Stamping a socket that was cut off would hide the outage from the rules, which pause for it.
    heard = {s.presence_id for s in _sockets() if s.heard_at >= since and not s.is_cut_off}
    shown = _versions_shown()
    held = {socket.open_socket: socket for socket in _sockets()}
    try:
        withdrawn = await in_database(open_sockets.stamp, list(held), now)
        news = await in_database(_stamp_and_read, heard, since, shown)
    except OUTAGES:
        for socket in _sockets():
            await socket.cut_off()
        return
    for row in withdrawn:
        await held[row].hang_up()
    for number, room_id in enumerate(shown):
        if number and number % ROOMS_A_WAVE == 0:
            await asyncio.sleep(WAVES_LAST * ROOMS_A_WAVE / len(shown))
        await _beat(room_id, news, now)


async def catch_up() -> None:
    """Show what other processes have changed, without waiting for the next tick."""
    if shown := _versions_shown():
        for room_id, news in (await in_database(_read, shown)).items():
            if audience := audiences.get(room_id):
                await audience.show(*news)


def _versions_shown() -> dict[int, int]:
    return {id: each.board.view.version for id, each in audiences.items() if each.board}


async def _beat(room_id: int, news: News, now: float) -> None:
    audience = audiences.get(room_id)
    if audience is None:
        return
    if room_id not in news:
        await audience.end("closed")
        return
    await audience.show(*news[room_id])
    for socket in list(audience.sockets):
        await (socket.hang_up() if now - socket.heard_at >= timing.AWAY_AFTER else socket.ping())


async def _run() -> None:
    since = time.time()
    while audiences:
        await asyncio.sleep(max(since + INTERVAL - time.time(), INTERVAL / 2))
        now = time.time()
        try:
            await tick(since, now)
        except Exception:
            logger.exception("The heartbeat failed")
        since = now


def _stamp_and_read(heard: Collection[int], at: float, shown: dict[int, int]) -> News:
    heard_at = as_datetime(at)
    Presence.objects.filter(pk__in=heard, heard_at__lt=heard_at).update(heard_at=heard_at)
    return _read(shown)


def _read(shown: dict[int, int]) -> News:
    dots = drafts.dots(shown)
    news: News = {}
    for room_id, version in LiveRoom.objects.filter(pk__in=shown).values_list("pk", "version"):
        with suppress(RoomGone):
            view = rooms.snapshot(room_id) if version > shown[room_id] else None
            news[room_id] = view, dots[room_id]
    return news
