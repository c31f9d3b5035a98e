"""The floor: what the players sent, played again to a Channels consumer that only echoes it."""

import asyncio
import sys
import time
from pathlib import Path

import websockets

from tests.load.site import cpu_seconds
from tests.support.server import Process, environment, free_port

DAPHNE = Path(sys.executable).with_name("daphne")


async def cpu_to_echo(traffic):
    """`traffic` holds, for each socket, when it opened and when it sent each frame."""
    port = free_port()
    command = [DAPHNE, "--port", port, "--access-log", "/dev/null", "tests.load.echo:application"]
    with Process(command, environment(), "Listening on") as echo:
        delay = time.time() - min(opened_at for opened_at, _ in traffic)
        before = cpu_seconds(echo)
        await asyncio.gather(*(_replay(port, delay, *socket) for socket in traffic))
        return cpu_seconds(echo) - before


async def _replay(port, delay, opened_at, frames):
    await asyncio.sleep(opened_at + delay - time.time())
    url = f"ws://127.0.0.1:{port}/"
    async with websockets.connect(url, proxy=None, ping_interval=None) as socket:
        for sent_at, frame in frames:
            await asyncio.sleep(sent_at + delay - time.time())
            await socket.send(frame)
            assert await socket.recv() == frame
