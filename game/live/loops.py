"""Event loops that last as long as the process, each on a thread of its own."""

import asyncio
import threading

_loops: dict[str, asyncio.AbstractEventLoop] = {}
_starting = threading.Lock()


def loop_named(name: str) -> asyncio.AbstractEventLoop:
    with _starting:
        if name not in _loops:
            _loops[name] = asyncio.new_event_loop()
            threading.Thread(target=_loops[name].run_forever, name=name, daemon=True).start()
    return _loops[name]
