"""Waking rooms when they fall due: by a countdown, which is exact, or by the sweep, which is sure.

Either may come late, early or twice without harm, since `advance` applies only what is due.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.core.cache import cache
from django.db import transaction

from accounts import browsers
from accounts.identity import forget_old_guests
from game import metrics
from game.live import store
from game.live.background import loop_named
from game.live.database import OUTAGES, as_datetime, in_database, noting_outages
from game.live.players import open_sockets
from game.live.refereeing import judge_tasks
from game.live.solo import sheets
from game.models import LiveRoom
from game.rules import presence
from game.rules.advance import next_move

logger = logging.getLogger(__name__)

SWEEP_EVERY = 1.0
TIDY_EVERY = 3600.0
RETRY_FAILED_ROOM = 5.0
FALLING_BEHIND = 5.0
LAST_SWEEP = "last-sweep"


async def run_without_celery() -> None:
    store.deadline_set.connect(set_countdown)
    store.judge_needed.connect(judge_tasks.start)
    await asyncio.gather(repeat(sweep, SWEEP_EVERY), repeat(tidy, TIDY_EVERY))


async def repeat(job: Callable[[float], None], seconds: float) -> None:
    while True:
        try:
            with suppress(*OUTAGES):
                await in_database(job, time.time())
        except Exception:
            logger.exception("%s failed", job.__name__)
        await asyncio.sleep(seconds)


def set_countdown(room_id: int, due: float, **signal: Any) -> None:
    """It is kept in memory, so if this process dies the room waits for the sweep."""

    async def count_down() -> None:
        await asyncio.sleep(due - time.time())
        with suppress(*OUTAGES):
            await in_database(lambda: wake(room_id, max(time.time(), due)))

    asyncio.run_coroutine_threadsafe(count_down(), loop_named("main"))


def sweep(now: float) -> None:
    for room_id in store.due_rooms(now):
        # Whoever holds a room's lock is advancing it already.
        wake(room_id, now, wait=False)
    cache.set(LAST_SWEEP, now)


def wake(room_id: int, now: float, *, wait: bool = True) -> None:
    with _sparing_other_rooms(room_id, now), transaction.atomic():
        if table := store.lock(room_id, now, if_due=True, wait=wait):
            before = table.room
            table.play(before)
            table.save()
            if (due := next_move(before)) and due <= now and table.room != before:
                metrics.TIMER_LATENESS.observe(time.time() - due)


def is_keeping_up(now: float) -> bool:
    lately = now - FALLING_BEHIND
    return cache.get(LAST_SWEEP, 0.0) > lately and not store.due_rooms(lately)


def disconnect_everyone(now: float) -> None:
    """Pause every match. For the start of a lone server, to which nobody can be connected."""
    for room_id in LiveRoom.objects.values_list("pk", flat=True):
        with _sparing_other_rooms(room_id, now), transaction.atomic():
            if table := store.lock(room_id, now):
                # Before any advance, which would end the phases that ran out meanwhile.
                table.play(presence.disconnect_everyone(table.room, table.world))
                table.save()


def tidy(now: float) -> None:
    """Delete what nobody needs any more."""
    forget_old_guests(as_datetime(now))
    browsers.forget_old(as_datetime(now))
    open_sockets.forget_dead(now)
    sheets.forget_voices(now)


@contextmanager
def _sparing_other_rooms(room_id: int, now: float) -> Iterator[None]:
    try:
        with noting_outages():
            yield
    except OUTAGES:
        raise
    except Exception:
        room = LiveRoom.objects.filter(pk=room_id)
        logger.exception("Room %s could not advance", room.first())
        room.update(next_due_at=as_datetime(now + RETRY_FAILED_ROOM), away_before=as_datetime(now))
