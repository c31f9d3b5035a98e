"""Running ORM work from the event loop."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from asgiref.sync import sync_to_async

P = ParamSpec("P")
R = TypeVar("R")

# A thread of the game's own, which keeps its connection. Channels' shared one also loads sessions,
# and reconnects around every call. SQLite takes one writer at a time, so more would only queue.
executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="game")


async def in_database(work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    return await sync_to_async(work, thread_sensitive=False, executor=executor)(*args, **kwargs)
