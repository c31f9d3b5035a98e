"""The clock inside the web process: it sleeps until a room is due, then wakes that room."""

import asyncio
import logging
import time
from contextlib import suppress

from game.live import alarm, court, summons, sweep, tidying
from game.live.database import OUTAGES, in_database

logger = logging.getLogger(__name__)

TIDY_EVERY = 3600.0


async def run() -> None:
    summons.listeners.append(court.answer_summons)
    try:
        await asyncio.gather(keep_time(), _keep_tidy())
    finally:
        summons.listeners.remove(court.answer_summons)


async def _keep_tidy() -> None:
    while True:
        try:
            with suppress(*OUTAGES):
                await in_database(tidying.tidy, time.time())
        except Exception:
            logger.exception("The tidying failed")
        await asyncio.sleep(TIDY_EVERY)


async def keep_time() -> None:
    loop = asyncio.get_running_loop()
    interrupted = asyncio.Event()

    def interrupt(room_id: int, due: float) -> None:
        # A later one is found by the next sweep.
        if due < time.time() + sweep.INTERVAL:
            loop.call_soon_threadsafe(interrupted.set)

    alarm.listeners.append(interrupt)
    try:
        while True:
            interrupted.clear()
            sleep = await _sweep()
            with suppress(TimeoutError):
                async with asyncio.timeout(sleep):
                    await interrupted.wait()
    finally:
        alarm.listeners.remove(interrupt)


async def _sweep() -> float:
    """Advance the due rooms, and say how long to sleep."""
    try:
        await in_database(sweep.wake_all_due, time.time())
        due = await in_database(sweep.next_due)
    except OUTAGES:
        return sweep.INTERVAL
    except Exception:
        logger.exception("The clock could not read the rooms")
        return sweep.INTERVAL
    return sweep.INTERVAL if due is None else min(sweep.INTERVAL, due - time.time())
