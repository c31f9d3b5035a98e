"""Event loops and tasks that outlast whoever starts them."""

import asyncio
import contextvars
import threading
from collections.abc import Coroutine
from typing import Any

_loops: dict[str, asyncio.AbstractEventLoop] = {}
_starting = threading.Lock()
# A loop holds its tasks only weakly.
_tasks: set[asyncio.Task[None]] = set()


def loop_named(name: str) -> asyncio.AbstractEventLoop:
    """It runs on a thread of its own, for as long as the process."""
    with _starting:
        if name not in _loops:
            _loops[name] = asyncio.new_event_loop()
            threading.Thread(target=_loops[name].run_forever, name=name, daemon=True).start()
    return _loops[name]


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """In a context of its own, so that it keeps nothing of the socket or request that starts it."""
    task = asyncio.create_task(work, context=contextvars.Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task
