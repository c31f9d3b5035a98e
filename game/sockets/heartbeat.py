"""One tick for all the sockets of a process: who is still there, and who missed a change.

The server asks and the page answers, because browsers slow the timers of a hidden tab.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

from game import metrics
from game.live import drafts, rooms
from game.live.background import spawn
from game.live.database import OUTAGES, as_datetime, in_database
from game.live.players import open_sockets
from game.live.store import RoomGone
from game.models import LiveRoom, Presence
from game.rules import timing
from game.screens.view import Dots, RoomView
from game.sockets.audience import audiences, open_here

logger = logging.getLogger(__name__)

INTERVAL = timing.HEARTBEAT
# Pings go out in waves, or commands would queue behind every socket's answer at once.
ROOMS_A_WAVE = 10
WAVES_LAST = 0.8

# For each room that is still open: its view if this process is behind, and its dots.
News = dict[int, tuple[RoomView | None, list[Dots]]]

_task: asyncio.Task[None] | None = None


metrics.SOCKETS.set_function(lambda: len(open_here()))


def keep_beating() -> None:
    global _task
    if _task is None or _task.done():
        _task = spawn(_run())


async def _run() -> None:
    since = time.time()
    while audiences:
        await asyncio.sleep(max(since + INTERVAL - time.time(), INTERVAL / 4))
        now = time.time()
        try:
            await tick(since, now)
        except Exception:
            logger.exception("The heartbeat failed")
        since = now


async def tick(since: float, now: float) -> None:
    """`since` is when the last tick began."""
    held, shown = {socket.open_socket: socket for socket in open_here()}, _versions_shown()
    # Stamping a socket that was cut off would hide the outage from the rules, which pause for it.
    spoke = (s for s in held.values() if s.heard_at >= since and not s.is_cut_off)
    try:
        closed = await in_database(
            _stamp, {s.presence_id: s.heard_at for s in spoke}, list(held), now
        )
        news = await in_database(_read, shown)
    except OUTAGES:
        for socket in open_here():
            await socket.cut_off()
        return
    for row in closed:
        await held[row].hang_up()
    began = time.monotonic()
    for number, room_id in enumerate(shown):
        if number % ROOMS_A_WAVE == 0:
            await asyncio.sleep(began + WAVES_LAST * number / len(shown) - time.monotonic())
        await _beat(room_id, news, now)


async def catch_up() -> None:
    """Show what other processes have changed, without waiting for the next tick."""
    if shown := _versions_shown():
        for room_id, news in (await in_database(_read, shown)).items():
            if audience := audiences.get(room_id):
                await audience.show(*news)


def _versions_shown() -> dict[int, int]:
    return {id: each.shared.view.version for id, each in audiences.items() if each.shared}


async def _beat(room_id: int, news: News, now: float) -> None:
    audience = audiences.get(room_id)
    if audience is None:
        return
    if room_id not in news:
        await audience.end("closed")
        return
    await audience.show(*news[room_id])
    for socket in list(audience.sockets):
        if now - socket.heard_at >= timing.AWAY_AFTER:
            await socket.hang_up()
        elif max(now, time.time()) - socket.heard_at >= timing.PING_AFTER or socket.is_cut_off:
            await socket.ping()


def _stamp(heard: Mapping[int, float], sockets: list[int], now: float) -> set[int]:
    """Store when each presence was heard, to the second. Gives the sockets that must be closed."""
    by_second = defaultdict(list)
    for presence, heard_at in heard.items():
        by_second[as_datetime(min(now, round(heard_at)))].append(presence)
    for second, presences in by_second.items():
        Presence.objects.filter(pk__in=presences, heard_at__lt=second).update(heard_at=second)
    return open_sockets.stamp(sockets, now)


def _read(shown: dict[int, int]) -> News:
    dots = drafts.dots(shown)
    news: News = {}
    for room_id, version in LiveRoom.objects.filter(pk__in=shown).values_list("pk", "version"):
        with suppress(RoomGone):
            view = rooms.snapshot(room_id) if version > shown[room_id] else None
            news[room_id] = view, dots[room_id]
    return news
