"""The clock inside the web process: it sleeps until a room is due, then wakes that room."""

import asyncio
import logging
import time
from contextlib import suppress

from game.live import alarm, rooms
from game.live.database import in_database

logger = logging.getLogger(__name__)

LONGEST_SLEEP = 1.0


async def run() -> None:
    loop = asyncio.get_running_loop()
    interrupted = asyncio.Event()

    def interrupt(due: float) -> None:
        # A later one is found by the next sweep.
        if due < time.time() + LONGEST_SLEEP:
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
        await in_database(rooms.advance_due, time.time())
        due = await in_database(rooms.next_due)
    except Exception:
        logger.exception("The clock could not read the rooms")
        return LONGEST_SLEEP
    return LONGEST_SLEEP if due is None else min(LONGEST_SLEEP, due - time.time())
