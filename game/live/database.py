"""Running ORM work from the event loop."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection

from game.live import outages

P = ParamSpec("P")
R = TypeVar("R")

OUTAGES = (OperationalError, InterfaceError)
# After a failure, calls fail at once for this long. Otherwise each would wait out the pool.
FAIL_FAST = 0.5

# Threads of the game's own, which keep their connections. Channels' shared thread reconnects
# around every call. SQLite takes one writer, so more would only queue.
_executor = ThreadPoolExecutor(4 if settings.FULL_STACK else 1, thread_name_prefix="game")
_failed_at = float("-inf")
_outage_at = 0.0
_cause = ""


@contextmanager
def noting_outages() -> Iterator[None]:
    """Log an outage's cause, and raise it as one of `OUTAGES`, whatever class it came in."""
    global _outage_at, _cause
    try:
        yield
    except Exception as error:
        cause = outages.cause_of(error)
        if cause is None and not isinstance(error, OUTAGES):
            raise
        _outage_at, _cause = time.time(), str(cause or error)
        outages.log(cause or error)
        connection.close()
        raise OperationalError(_cause) from error


def last_outage() -> float:
    """When this process last found the database gone."""
    return _outage_at


async def in_database(work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_executor, _run, partial(work, *args, **kwargs))


def _run(work: Callable[[], R]) -> R:
    global _failed_at
    if time.monotonic() < _failed_at + FAIL_FAST:
        raise OperationalError(_cause)
    if connection.connection is not None:
        # The kept connection may predate a restart of the server. If so, try a fresh one.
        with suppress(*OUTAGES), noting_outages():
            return work()
    try:
        with noting_outages():
            return work()
    except OUTAGES:
        _failed_at = time.monotonic()
        raise
