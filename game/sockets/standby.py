"""What a web process of the full stack does while Redis is down.

Celery gets no tasks then, so the process sweeps for due rooms itself. Nor do other processes'
events reach it, so it reads their changes from the database.
"""

import asyncio
import logging
import time
from contextlib import suppress

from accounts import shared_redis
from game.live import publisher, timers
from game.live.database import OUTAGES
from game.sockets import heartbeat

logger = logging.getLogger(__name__)

INTERVAL = 0.25
# After Redis returns, the worker and the other web processes need a moment to find it.
HANDOVER = 3.0


async def run() -> None:
    while True:
        try:
            if _is_needed():
                await _stand_in()
            publisher.subscribe_all()
        except Exception:
            logger.exception("Standing in for Redis failed")
        await asyncio.sleep(INTERVAL)


def _is_needed() -> bool:
    return not shared_redis.is_up() or time.time() < shared_redis.came_back_at() + HANDOVER


async def _stand_in() -> None:
    async with asyncio.TaskGroup() as tasks:
        jobs = timers.repeat(timers.sweep, INTERVAL), _read_changes()
        helpers = [tasks.create_task(job) for job in jobs]
        while _is_needed():
            if shared_redis.is_up():
                publisher.subscribe_all()
            else:
                await publisher.unsubscribe_all()
            await asyncio.sleep(INTERVAL)
        for helper in helpers:
            helper.cancel()


async def _read_changes() -> None:
    while True:
        with suppress(*OUTAGES):  # The heartbeat tells the pages.
            await heartbeat.catch_up()
        await asyncio.sleep(INTERVAL)
